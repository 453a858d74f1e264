// A score sheet with a slip, in Open a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, embed } from "../support/browser.mjs";
import { chooseFiles, expectAccessible, leave, pgnOf, textFile } from "../support/panels.mjs";

const GAME = "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 a6 c1 b1";
const SHEET = GAME.replace("e3", "e2");
const MEND = /^Move 15 may be e3, not e2/;

test("a slip is mended only by the player's choice, alone or in a list", async (t) => {
  const { game, page } = await embed(t, "", PHONE);
  async function opens(moves) {
    await game.element.locator("[data-screen=study] .place").waitFor({ state: "attached" });
    assert.equal(await game.run((it) => it.export("moves")), moves.replaceAll(" ", ""));
  }

  await game.run((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, SHEET);
  await game.sees("Move 16, a6, flips nothing for White.");
  await expectAccessible(page, "offers");
  await game.press(MEND);
  await opens(GAME);
  await leave(game);
  const box = game.element.getByRole("textbox");
  await box.fill(SHEET);
  await game.press("Open game");
  await game.press(/^Open only up to move 15/);
  await opens(SHEET.slice(0, 15 * 3));
  await leave(game);
  assert.equal(await box.inputValue(), SHEET);

  const file = pgnOf("Ada", "Bo", "2022", "f5") + pgnOf("Cy", "Di", "2022", SHEET);
  await chooseFiles(page, textFile("club.pgn", file));
  await game.press(/^2\. Cy – Di/);
  await game.press(MEND);
  await opens(GAME);
  await game.sees("Game 2 of 2");
  assert.match(await game.run((it) => it.export("pgn")), /\[Black "Cy"\]/);
});
