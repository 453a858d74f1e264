// What a visitor wrote, set up or played is kept as it was, met by clicks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, WIPE_OUT, embed, ownPage } from "../support/browser.mjs";
import {
  download,
  historyOf,
  openMyGames,
  leave,
  openRecord,
  playOut,
  review,
  showTab,
} from "../support/panels.mjs";

const commentBox = (game) => game.element.getByRole("textbox", { name: /Your comment/ });

test("a draft outlasts Escape and a reload, stays with its game, and is in sight once saved", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await openRecord(game, "f5d6");
  await game.press("Add a comment…");
  await commentBox(game).fill("Half a thought");
  await page.keyboard.press("Escape");
  const address = page.url();
  await leave(game);
  await openRecord(game, "f5d6c3");
  await game.press("Back");
  await game.press("Add a comment…");
  assert.equal(await commentBox(game).inputValue(), "");
  await page.goto(address);
  await game.reload();
  await game.press("Your draft…");
  await game.press("Save");
  const isInSight = await game.element.locator("[part=comment]").evaluate((comment) => {
    const { left, top, width, height } = comment.getBoundingClientRect();
    return comment.getRootNode().elementFromPoint(left + width / 2, top + height / 2) === comment;
  });
  assert.ok(isInSight);
});

test("notes on a link's page are among the visitor's studies, and its editor starts a game", async (t) => {
  const { game, page, host } = await ownPage(t);
  await page.goto(`${host.url}/#v=1&game=f5d6c3&ply=3`);
  await game.press("Add a comment…");
  await commentBox(game).fill("Mine");
  await game.press("Save");
  await game.press("More");
  await game.press("Set up a position");
  await game.click("a1");
  await game.press("Play");
  const { position } = await game.state();
  assert.equal(new URL(page.url()).hash, "");
  await game.reload();
  assert.equal((await game.state()).position, position);
  await openMyGames(game);
  await showTab(game, "Studies");
  await game.button(/3 moves/).waitFor();
});

test("a write that fails blocks no other, and Delete makes room and can be undone", async (t) => {
  const { game, page } = await ownPage(t);
  await game.run((element) => element.load(`f5 d6 {${"x".repeat(5_600_000)}}`));
  await game.sees(/storage is full/);
  await game.press("New game");
  await playOut(game);
  await game.press("Play again");
  await game.reload();
  const games = await historyOf(game);
  assert.equal(games.length, 1);
  const used = () => page.evaluate(() => JSON.stringify(localStorage).length);
  const before = await used();
  await game.press("Delete");
  assert.ok((await used()) < before);
  assert.deepEqual(await historyOf(game), []);
  await game.element.getByRole("alert").getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await historyOf(game), games);
});

test("the backup is named by the visitor's own date", async (t) => {
  const { game, page } = await ownPage(t, { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime("2026-03-01T20:00:00Z");
  await game.expectReply();
  await game.openMenu("History");
  const named = page.waitForEvent("download");
  await download(page, () => game.press("Save to a file"));
  assert.equal((await named).suggestedFilename(), "outflank-history-2026-03-02.json");
});

test("the ply property follows the game, and setting the same value goes back there", async (t) => {
  const { game } = await embed(t, `mode="replay" game="${WIPE_OUT}" ply="3"`);
  const seen = await game.run((element) => {
    element.goTo(6);
    const moved = element.ply;
    element.ply = 3;
    return [moved, element.state.ply];
  });
  assert.deepEqual(seen, [6, 3]);
});

test("a double tap on Next mistake stays in practice", async (t) => {
  const { game } = await embed(t, 'level="hard"', PHONE);
  await playOut(game);
  await review(game);
  await game.press(/^Practise my mistakes/);
  await game.click((await game.state()).legal[0]);
  await game.button(/^Next mistake/).dblclick();
  assert.match(await game.status(), /^Find the best move/);
});
