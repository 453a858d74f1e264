// Files that take a while to read: in Open a game, in the archive and by `src`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { WIPE_OUT, embed } from "../support/browser.mjs";
import { chooseFiles, goToOpen, leaveAll, pgnOf, showTab, textFile } from "../support/panels.mjs";
import { holdWorkers } from "../support/slow-workers.mjs";
import { until } from "../support/tabs.mjs";

const manyGames = (count, comment = "") =>
  Array.from({ length: count }, (_, at) =>
    pgnOf(`No. ${at}`, "Bo", "2022", WIPE_OUT + comment),
  ).join("");
const LARGE = textFile("large.pgn", manyGames(1200));
const SMALL = textFile("small.pgn", pgnOf("Ada", "Bo", "2022", "f5"));
const STUDY = 'mode="replay" storage-key="club"';
const AN_HOUR = 3_600_000;

const seesProgress = (game, text) => game.element.locator(".reading", { hasText: text }).waitFor();
const noWorkerIsLeft = (page) => until(() => page.workers().length === 0, "no worker");

async function toArchive(game) {
  await showTab(game, "Games");
  await game.sees(/^Add files of games/);
}

for (const [place, attributes, goThere, outcome] of [
  ["Open a game", "", goToOpen, /^1,?200 games$/],
  ["the archive", STUDY, toArchive, /^1,?200 games were added/],
]) {
  test(`${place} counts the games as it reads, and waits for a slow device`, async (t) => {
    const { game, page, host } = await embed(t, attributes);
    await goThere(game);
    const resume = await holdWorkers(page);
    await page.clock.install();
    await chooseFiles(page, LARGE);
    await seesProgress(game, "Reading… 500 games");
    await page.clock.fastForward(AN_HOUR);
    await seesProgress(game, "Reading… 500 games");
    await resume();
    await game.sees(outcome);
    assert.deepEqual([await game.heard("error"), host.fetched(/weights/)], [[], []]);
  });
}

test("Cancel or leaving ends a listing, and the file can be chosen again", async (t) => {
  const { game, page } = await embed(t);
  await goToOpen(game);
  for (const callOff of [
    () => game.press("Cancel"),
    () => leaveAll(game).then(() => goToOpen(game)),
  ]) {
    const resume = await holdWorkers(page);
    await chooseFiles(page, LARGE);
    await seesProgress(game, "500 games");
    await callOff();
    await noWorkerIsLeft(page);
    await resume();
    assert.equal(await game.element.locator(".reading, .record-list").count(), 0);
  }
  await chooseFiles(page, LARGE);
  await game.sees(/^1,?200 games$/);
  await noWorkerIsLeft(page);
  assert.deepEqual(await game.heard("error"), []);
});

test("if the worker fails, the file is not read on the page, and Retry reads it", async (t) => {
  const { game, page } = await embed(t, "", { allowErrors: /Failed to load resource/ });
  await page.route(/engine-.*wasm/, (route) => route.abort());
  await goToOpen(game);
  await chooseFiles(page, LARGE);
  await game.button("Retry").waitFor();
  assert.equal(await game.element.locator(".reading, .record-list").count(), 0);
  await page.unroute(/engine-.*wasm/);
  await game.press("Retry");
  await game.sees(/^1,?200 games$/);
});

test("in the archive, Cancel keeps the files that were whole and nothing of the rest", async (t) => {
  const { game, page } = await embed(t, STUDY);
  await toArchive(game);
  const resume = await holdWorkers(page);
  await chooseFiles(page, [SMALL, LARGE]);
  await seesProgress(game, "500 games");
  await game.press("Cancel");
  await resume();
  await game.sees("1 game from here");
  await chooseFiles(page, LARGE);
  await game.sees(/^1,?201 games from here/);

  const resumeAgain = await holdWorkers(page);
  // An element that has been out of the page reads the stored files again.
  await game.run(async (element) => {
    await element.remove();
    document.body.append(element);
  });
  await seesProgress(game, "Reading the archive…");
  await game.press("Cancel");
  await game.sees("The archive has not been read");
  await noWorkerIsLeft(page);
  await resumeAgain();
  await game.press("Read it again");
  await game.sees(/^1,?201 games from here/);
  assert.deepEqual(await game.heard("error"), []);
});

test("a long src shows its first game at once, and a worker lists the others", async (t) => {
  const { game, page, host } = await embed(t, 'mode="replay"');
  host.pages["/long.pgn"] = manyGames(1200, ` {${"Well played. ".repeat(40)}}`);
  const resume = await holdWorkers(page, "list");
  await game.run((element) => (element.src = "/long.pgn"));
  await game.element.locator("[part=score]", { hasText: "No. 0" }).waitFor();
  await until(() => page.workers().length === 1, "a worker");
  assert.equal(await game.button(/^There are/).count(), 0);
  await resume();
  await game.press(/^There are 1,?200 games/);
  await game.press(/^2\. No\. 1 – Bo/);
  await game.sees(/^Game 2 of 1,?200/);
});
