// What survives a reload, another tab and a killed tab, and what is said when storage fails.
import assert from "node:assert/strict";
import { test } from "node:test";
import { WIPE_OUT, embed, ownPage, visit } from "../support/browser.mjs";
import { chooseOpponent, download, openMyGames, playOut } from "../support/panels.mjs";
import {
  DATABASE,
  backUp,
  entriesOf,
  holdDatabase,
  listed,
  localValues,
  restore,
  resultsOf,
  sample,
  untilStored,
  withFaults,
} from "../support/storage.mjs";
import { until } from "../support/tabs.mjs";

const TWO_PLAYERS = 'storage-key="outflank" opponent="human"';

const anotherTab = async (page) => visit(await page.context().newPage(), page.url());

async function blankTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(new URL("/blank.html", page.url()).href);
  return tab;
}

const movesOf = async (game) => (await game.state()).moves;
const notice = (game) => game.element.locator(".notice");

/** The main line of each game in a backup. */
const linesIn = ({ values }) => values.flatMap(({ game }) => game?.record.lines[0] ?? []).sort();

const finishGames = (game, count) =>
  game.run(
    (element, [moves, count]) => {
      for (let round = 0; round < count; round++) {
        element.load(moves.slice(0, -2));
        element.play(moves.slice(-2));
      }
    },
    [WIPE_OUT, count],
  );

test("the game, its redo line and the settings survive a reload", async (t) => {
  const { game } = await ownPage(t);
  await chooseOpponent(game, "Two players");
  await game.clickAll("f5d6c3");
  await game.press("Undo");
  await game.reload();
  assert.deepEqual(await game.run(({ opponent, state }) => [opponent, state.moves]), [
    "human",
    "f5d6",
  ]);
  await game.press("Redo");
  assert.equal(await movesOf(game), "f5d6c3");
});

test("a reload in the computer's turn still gets the reply", async (t) => {
  const { game } = await ownPage(t);
  await game.run((element) =>
    Object.assign(element, { replyDelay: 10_000, level: "master" }).play("f5"),
  );
  await game.reload();
  assert.match((await game.until(({ ply }) => ply === 2)).moves, /^f5/);
});

test("a page that names another game shows that one", async (t) => {
  const { game, host } = await embed(t, 'storage-key="k" opponent="human" game="f5"');
  await game.click("d6");
  await game.reload();
  assert.equal(await movesOf(game), "f5d6");
  host.pages["/host.html"] = host.pages["/host.html"].replace('"f5"', '"d3"');
  await game.reload();
  assert.equal(await movesOf(game), "d3");
});

test("each storage-key has its own game, and ready waits for it", async (t) => {
  const { game } = await embed(t, TWO_PLAYERS);
  const movesUnder = (key) =>
    game.run(async (element, key) => {
      element.storageKey = key;
      if (!element.shadowRoot.querySelector("[data-square]")) return "the board has gone";
      await element.ready;
      return element.state.moves;
    }, key);
  await game.clickAll("f5d6");
  assert.equal(await movesUnder("other"), "");
  await game.click("d3");
  assert.deepEqual([await movesUnder("outflank"), await movesUnder("other")], ["f5d6", "d3"]);
});

test("tabs on one game follow each other, and only the one that moved gets the reply", async (t) => {
  const { game, page } = await embed(t, 'storage-key="outflank"');
  await game.expectReply();
  const other = await anotherTab(page);
  for (const [mover, follower, ply] of [
    [other, game, 4],
    [game, other, 6],
  ]) {
    await mover.click((await mover.state()).legal[0]);
    const { moves } = await mover.until((state) => state.ply === ply);
    await follower.until((state) => state.moves === moves);
  }
  assert.deepEqual(linesIn(await backUp(game)), [await movesOf(other)]);
});

test("a reloaded tab gets its own game back, and a new tab the latest", async (t) => {
  const { game, page } = await embed(t, TWO_PLAYERS);
  await game.clickAll("f5d6");
  const other = await anotherTab(page);
  await other.press("New game");
  await other.clickAll("d3c3");
  assert.equal(await movesOf(await anotherTab(page)), "d3c3");
  await game.reload();
  assert.equal(await movesOf(game), "f5d6");
  await game.click("c3");
  assert.equal(await movesOf(await anotherTab(page)), "f5d6c3");
  await other.reload();
  assert.equal(await movesOf(other), "d3c3");
});

test("when two tabs move in one game at once, both games are kept", async (t) => {
  const { game, page } = await embed(t, TWO_PLAYERS);
  await game.clickAll("f5d6");
  await untilStored(page, "f5d6");
  const other = await anotherTab(page);
  const letGo = await holdDatabase(await blankTab(page));
  await game.click("c3");
  await other.click("c5");
  await letGo();
  for (const moves of ["f5d6c3", "f5d6c5"]) await untilStored(page, moves);
  await other.click("f4");
  await untilStored(page, "f5d6c5f4");
  for (const tab of [game, other]) await tab.reload();
  assert.deepEqual([await movesOf(game), await movesOf(other)], ["f5d6c3", "f5d6c5f4"]);
  assert.deepEqual(linesIn(await backUp(game)), ["f5d6c3", "f5d6c5f4"]);
});

test("a tab that is killed before its write has been made loses no move", async (t) => {
  const { game, page } = await embed(t, TWO_PLAYERS);
  await game.click("f5");
  await untilStored(page, "f5");
  const [url, survivor] = [page.url(), await blankTab(page)];
  const letGo = await holdDatabase(survivor);
  await game.clickAll("d6c3");
  await page.close();
  await letGo();
  assert.doesNotMatch(JSON.stringify(await entriesOf(survivor)), /f5d6/);
  const next = await visit(survivor, url);
  assert.equal(await movesOf(next), "f5d6c3");
  assert.deepEqual(linesIn(await backUp(next)), ["f5d6c3"]);
});

test("a removed element still saves, lets go of the database, and catches up later", async (t) => {
  const { game, page } = await embed(t, TWO_PLAYERS);
  await game.click("f5");
  const other = await anotherTab(page);
  const away = await game.element.elementHandle();
  await away.evaluate(async (element) => {
    const { close } = IDBDatabase.prototype;
    element.remove();
    await null;
    await new Promise((closed) => {
      IDBDatabase.prototype.close = function () {
        closed(close.call(this));
      };
      element.play("d6");
    });
  });
  await other.until(({ moves }) => moves === "f5d6");
  await other.click("c3");
  await untilStored(other.page, "f5d6c3");
  assert.equal(await away.evaluate(({ state }) => state.moves), "f5d6");
  await away.evaluate((element) => document.body.append(element));
  await game.until(({ moves }) => moves === "f5d6c3");
});

test("no game is ever dropped, all count, and localStorage stays under 50 KB", async (t) => {
  const { game, page } = await ownPage(t);
  const other = await anotherTab(page);
  const results = { black: 0, white: 0, draw: 0 };
  results[(await playOut(other)).winner]++;
  await game.until(({ over }) => over);
  await game.run((element) => element.newGame());
  results[(await playOut(game)).winner]++;
  const localBytes = async () => 2 * JSON.stringify(await localValues(page)).length;

  const letGo = await holdDatabase(await blankTab(page));
  // As these were loaded, they do not count.
  await finishGames(game, 250);
  assert.ok((await localBytes()) < 50_000, `${await localBytes()} bytes while writes wait`);
  await letGo();
  assert.deepEqual(await resultsOf(game, "Easy"), Object.values(results));
  await game.press("Backup");
  await game.press("For other programs");
  const file = String(await download(page, () => game.press("Download all games")));
  assert.equal(file.match(/\[Result "/g).length, 252);
  assert.ok((await localBytes()) < 5000, `${await localBytes()} bytes`);
});

test("a backup is named by its day, and one over 16 MB is restored", async (t) => {
  const { game, page } = await embed(t, TWO_PLAYERS, { timezoneId: "Asia/Tokyo" });
  await page.clock.setFixedTime("2027-03-01T00:05+09:00");
  const { backup } = sample("v4");
  assert.match(await restore(game, { padding: " ".repeat(17 << 20), ...backup }), /\d games/);
  await game.press("Backup");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await download(page, () => game.press("Save to a file"));
  await game.press("For other programs");
  await download(page, () => game.press("Download all games"));
  assert.deepEqual(names, ["outflank-backup-2027-03-01.json", "reversi-games.pgn"]);
});

/** An element whose storage can be given faults. */
async function embedWithFaults(t) {
  const { game, page } = await embed(t, TWO_PLAYERS);
  const setFaults = await withFaults(page);
  await game.reload();
  return { game, page, setFaults };
}

test("a full disk is told, play goes on, and the notice goes once all is saved", async (t) => {
  const { game, page } = await embed(t, TWO_PLAYERS);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await game.clickAll("f5d6");
  await game.sees(/storage is full/);
  assert.deepEqual([await movesOf(game), await entriesOf(page)], ["f5d6", []]);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await game.click("c3");
  await notice(game).waitFor({ state: "detached" });
  await untilStored(page, "f5d6c3");
});

test("a restore that finds the disk full says what was not written", async (t) => {
  const { game, page, setFaults } = await embedWithFaults(t);
  await setFaults("full database");
  const said = await restore(game, sample("v4").backup);
  assert.match(said, /could not be/);
  assert.doesNotMatch(said, /\d games/);
  assert.deepEqual([await listed(game), await entriesOf(page)], [[], []]);
});

test("a full localStorage is told, costs no game, and the notice goes with it", async (t) => {
  const { game, page, setFaults } = await embedWithFaults(t);
  await setFaults("full localStorage");
  await game.clickAll("f5d6");
  await notice(game).waitFor();
  await untilStored(page, "f5d6");
  await setFaults();
  await game.click("c3");
  await notice(game).waitFor({ state: "detached" });
  assert.equal(await movesOf(await anotherTab(page)), "f5d6c3");
});

for (const fault of ["no database", "silent database"]) {
  test(`with ${fault} My games is not shown as empty, and Retry brings all back`, async (t) => {
    const { game, page, setFaults } = await embedWithFaults(t);
    await finishGames(game, 1);
    await untilStored(page, WIPE_OUT);
    await setFaults(fault);
    await page.addInitScript(() => {
      const { setTimeout: wait } = window;
      window.setTimeout = (action, ms, ...rest) => wait(action, ms === 8000 ? 1000 : ms, ...rest);
    });
    await game.reload();
    await game.sees(/could not be read/);
    await openMyGames(game);
    await game.sees(/some may be missing/);
    assert.equal(await game.element.getByText("will be kept here").count(), 0);
    await setFaults();
    // An attempt to open that began earlier may be still to fail.
    await until(async () => {
      await game.button("Retry").evaluateAll(([retry]) => retry?.click());
      return game.element.locator(".games-list .row").count();
    });
    await notice(game).waitFor({ state: "detached" });
    await game.press("Back to Game");
    await until(async () => (await movesOf(game)) === WIPE_OUT);
  });
}

test("a later release may upgrade the database, and the old tab then says so", async (t) => {
  const { game, page } = await embed(t, TWO_PLAYERS);
  await game.click("f5");
  await untilStored(page, "f5");
  const later = await blankTab(page);
  await later.evaluate(
    (name) => new Promise((upgraded) => (indexedDB.open(name, 5).onsuccess = () => upgraded())),
    DATABASE,
  );
  await game.click("d6");
  await game.sees(/newer version/);
  assert.equal(await movesOf(game), "f5d6");
});
