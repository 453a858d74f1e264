// A line that may be a move or a note, in Open a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, embed } from "../support/browser.mjs";
import { goToOpen, leave } from "../support/panels.mjs";

test("the player is shown the line, and chooses how it is read", async (t) => {
  const { game, page } = await embed(t, "", PHONE);
  async function exported(format) {
    await game.element.locator("[data-screen=study] .place").waitFor({ state: "attached" });
    return game.run((it, format) => it.export(format, { whole: true }), format);
  }

  await goToOpen(game);
  await page.getByRole("textbox").fill("1. f5\n2. d6\n3. c3\n4. d3 wäre besser");
  await game.press("Open game");
  await game.sees('Line 4: "4. d3 wäre besser" may be a move or a note');
  if (process.env.SHOT) await page.screenshot({ path: process.env.SHOT });
  await game.press(/^Keep it as a note/);
  assert.match(await exported("pgn"), /2\. c3 \{4\. d3 wäre besser\} \*/);
  await leave(game);
  await game.press(/^Play "4\. d3 wäre besser"/);
  assert.equal(await exported("moves"), "f5d6c3d3");
});
