// What a visitor wrote, set up or played is kept as it was, met by clicks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, WIPE_OUT, embed, ownPage } from "../support/browser.mjs";
import {
  download,
  historyOf,
  openMyGames,
  leaveAll,
  openRecord,
  playOut,
  pressInMore,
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
  await leaveAll(game);
  await openRecord(game, "f5d6c3");
  await game.element.locator("[part=controls]").getByRole("button", { name: "Back" }).click();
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

test("a write that fails blocks no other, and Delete can be undone", async (t) => {
  const { game, page } = await ownPage(t);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (JSON.stringify(value).length > 1e5) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await game.run((element) => element.load(`f5 d6 {${"x".repeat(200_000)}}`));
  await game.sees(/storage is full/);
  await game.press("New game");
  await playOut(game);
  await game.run((element) => element.newGame());
  const games = await historyOf(game);
  const rows = game.element.locator(".games-list [data-standing=finished]");
  await game.reload();
  await rows.waitFor();
  const finished = await rows.textContent();
  assert.ok(games.includes(finished));
  await game.button("Options").first().click();
  await game.press("Delete");
  await rows.waitFor({ state: "detached" });
  await game.element.locator(".notice").getByRole("button", { name: "Undo" }).click();
  assert.equal(await rows.textContent(), finished);
});

test("the backup is named by the visitor's own date", async (t) => {
  const { game, page } = await ownPage(t, { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime("2026-03-01T20:00:00Z");
  await game.expectReply();
  await openMyGames(game);
  await game.press("Backup");
  const named = page.waitForEvent("download");
  await download(page, () => game.press("Save to a file"));
  assert.equal((await named).suggestedFilename(), "outflank-backup-2026-03-02.json");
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

test("a double tap in practice neither leaves it nor gives the next answer away", async (t) => {
  const { game } = await embed(t, 'level="hard" storage-key="k"', PHONE);
  await playOut(game);
  await review(game);
  await leaveAll(game);
  await pressInMore(game, "Practice");
  await game.press("Show the answer");
  await game.button("Next").dblclick();
  await game.sees(/^2 of \d/);
  await game.button("Show the answer").waitFor();
});
