// No tap loses a game, a result is a fact about its game, and My games finds each again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL_DRAW, PHONE, WIPE_OUT, embed, newPage, ownPage, visit } from "../support/browser.mjs";
import {
  chooseFile,
  chooseOpponent,
  download,
  expectAccessible,
  historyOf,
  leaveAll,
  openMyGames,
  openRecord,
  playOut,
  pressInMore,
  pressInSheet,
} from "../support/panels.mjs";

const TWO_HUMANS = 'storage-key="k" opponent="human"';
const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

const movesOf = async (game) => (await game.state()).moves;
const namesOf = (game) => game.element.locator("[part=score]").textContent();
const rowsOf = (game) => game.element.locator(".saved .row");
const showTab = (game, name) => game.element.getByRole("tab", { name }).click();

/** Each level with its wins, losses and draws, while My games is open. */
async function tallyOf(game) {
  await showTab(game, "Progress");
  await game.sees("Levels beaten");
  const details = game.button("Progress in detail");
  if (await details.count()) await details.click();
  const rows = await game.element
    .locator(".tally tbody tr")
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((it) => it.textContent.trim())));
  if (await details.count()) await pressInSheet(game, "Close");
  await showTab(game, "Games");
  return rows;
}

/** Finds the unfinished game of these moves in My games, and goes on with it. */
async function resume(game, moves) {
  await historyOf(game);
  const folded = game.button(/left early/);
  if (await folded.count()) await folded.click();
  await game.press(new RegExp(`unfinished.* · ${moves.length / 2} moves`, "i"));
  await game.until((state) => state.moves === moves);
  await game.button("New game").waitFor();
}

/** Plays games between two people, the first of `length` moves and each next one a move longer. */
const playGames = (game, count, length) =>
  game.run(
    (element, [moves, count, length]) => {
      for (let index = 0; index < count; index++) {
        element.newGame();
        for (const square of moves.match(/../g).slice(0, length + index)) element.play(square);
      }
      element.newGame();
    },
    [FULL_DRAW, count, length],
  );

/** Starts a game from the Opponent sheet with these options, by their labels. */
async function startWith(game, options) {
  await game.press(/^Opponent/);
  await game.press(/handicap|corner/);
  for (const [label, value] of Object.entries(options))
    await game.page.getByRole("combobox", { name: label }).selectOption(value);
  await game.press(/^Play (?!again)/);
}

const REPLACEMENTS = {
  "New game and a move": async (game) => {
    await game.press("New game");
    await game.button("Resume").waitFor();
    await game.click("d3");
  },
  "Play from here in an opened record": async (game) => {
    await openRecord(game, "c4e3");
    await pressInMore(game, "Play from here");
    await game.button("Resume").waitFor();
  },
  "the method load": (game) => game.run((element) => element.load("c4e3")),
  "a changed attribute": (game) => game.run((element) => (element.game = "c4e3")),
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`${name} leaves the game in My games, to be resumed`, async (t) => {
    const { game } = await embed(t, TWO_HUMANS);
    await game.clickAll("f5d6c3");
    await replace(game);
    assert.notEqual(await movesOf(game), "f5d6c3");
    await resume(game, "f5d6c3");
  });
}

test("Play from here on a saved game keeps that game and the one in progress", async (t) => {
  const { game } = await embed(t, TWO_HUMANS);
  await game.clickAll(WIPE_OUT);
  await game.press("Play again");
  await game.clickAll("f5d6c3");
  await openMyGames(game);
  await game.press(/13–0/);
  await game.press("Back");
  await pressInMore(game, "Play from here");
  await game.reload();
  await resume(game, "f5d6c3");
  assert.equal((await historyOf(game)).filter((text) => text.includes("13–0")).length, 1);
});

test("an idle tab catches up, and changing a setting in it costs no move", async (t) => {
  const { game, page, host } = await embed(t, TWO_HUMANS);
  const idle = await visit(await page.context().newPage(), `${host.url}/host.html`);
  await game.clickAll("f5d6c3d3c4f4");
  await idle.until(({ ply }) => ply === 6);
  await idle.press("More");
  await idle.page.getByLabel("Legal moves").selectOption("cells");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("cells"));
  await game.reload();
  assert.equal(await movesOf(game), "f5d6c3d3c4f4");
  assert.equal(await game.run(({ markers }) => markers), "cells");
});

test("a replay with the same storage key leaves the visitor's game alone", async (t) => {
  const { game, page, host } = await embed(t, TWO_HUMANS);
  await game.clickAll("f5d6c3");
  host.pages["/replay.html"] = host.pages["/host.html"].replace(
    'opponent="human"',
    'mode="replay" game="d3c3"',
  );
  await visit(page, `${host.url}/replay.html`);
  await game.press("Back");
  await game.click("c5");
  await visit(page, `${host.url}/host.html`);
  assert.equal(await movesOf(game), "f5d6c3");
});

test("changing the storage key gives each player their own game", async (t) => {
  const { game } = await embed(t, 'storage-key="alice" opponent="human"');
  const useKey = (key) => game.run((element, key) => void (element.storageKey = key), key);
  await game.clickAll("f5d6c3");
  await useKey("bob");
  await game.until(({ moves }) => moves === "");
  await game.click("d3");
  assert.equal((await historyOf(game)).length, 1);
  await useKey("alice");
  await game.until(({ moves }) => moves === "f5d6c3");
});

test("another color starts a new game, and keeps the one that was being played", async (t) => {
  const { game } = await embed(t, 'storage-key="k" reply-delay="0"');
  await game.click("f5");
  const { moves } = await game.until(({ ply }) => ply === 2);
  await startWith(game, { "You play": "white" });
  await game.until(({ ply, turn }) => ply === 1 && turn === "white");
  await resume(game, moves);
  assert.deepEqual([(await game.state()).turn, (await game.state()).thinking], ["black", false]);
});

test("ply moves within the game on screen, and may be set together with game", async (t) => {
  const { game } = await embed(t, 'opponent="human" game="f5d6"');
  await game.clickAll("c3d3");
  await game.run((element) => (element.ply = 3));
  assert.equal(await movesOf(game), "f5d6c3");
  await game.press("Redo");
  assert.equal(await movesOf(game), "f5d6c3d3");
  await game.run((element, game) => Object.assign(element, { ply: 8, game }), WIPE_OUT);
  assert.equal(await movesOf(game), WIPE_OUT.slice(0, 16));
  assert.deepEqual(await game.heard("error"), []);
});

test("a game counts once, under the weakest level that moved in it", async (t) => {
  const { game } = await embed(t, 'storage-key="k" level="beginner"');
  await playOut(game);
  for (const level of ["hard", "max"]) {
    await game.press("Undo");
    await game.run((element, level) => void (element.level = level), level);
    await playOut(game);
  }
  await openMyGames(game);
  const [[level, ...results], ...others] = await tallyOf(game);
  assert.deepEqual([level, results.sort(), others], ["Beginner", ["0", "0", "1"], []]);
});

test("a result reached after undo is marked as helped, and no other is", async (t) => {
  const { game } = await embed(t, 'storage-key="k" level="beginner"');
  await playOut(game);
  await game.press("Play again");
  await game.expectReply();
  await game.press("Undo");
  await playOut(game);
  const helped = (await historyOf(game)).map((text) => text.includes("with help"));
  assert.deepEqual(helped, [true, false]);
});

test("finishing someone else's record is not a win, and its names stay with it", async (t) => {
  const { game } = await embed(t, 'storage-key="k"');
  await openRecord(game, '[Black "Ada"]\n[White "Wanda"]\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5');
  await pressInMore(game, "Play from here");
  await game.click("c5");
  assert.equal((await game.state()).winner, "black");
  assert.match((await historyOf(game))[0], /13–0/);
  assert.deepEqual(await tallyOf(game), []);
  await leaveAll(game);
  await game.press("Play again");
  assert.doesNotMatch(await namesOf(game), /Ada|Wanda/);
  assert.doesNotMatch(await game.run((element) => element.export("pgn")), /Ada|Wanda/);
});

test("a finished game's players do not change with the settings", async (t) => {
  const { game } = await embed(t, 'storage-key="k" level="beginner"');
  await playOut(game);
  const names = await namesOf(game);
  await game.run((element) => Object.assign(element, { level: "max", side: "white" }));
  assert.equal(await namesOf(game), names);
  await chooseOpponent(game, "Two players");
  assert.match((await historyOf(game))[0], /^(Won|Lost|Drew) \d+–\d+ \w+ Beginner Today/);
});

test("a backup is restored whole in another browser, and only once", async (t) => {
  const { game, page, host } = await ownPage(t);
  await playOut(game);
  await game.press("Play again");
  await game.expectReply();
  const unfinished = await movesOf(game);
  await game.press("New game");
  const saved = [await historyOf(game), await tallyOf(game)];
  await game.press("Backup");
  const backup = await download(page, () => game.press("Save to a file"));
  await game.press("For other programs");
  const games = await download(page, () => game.press("Download all games"));
  assert.equal(String(games).match(/\[Black /g).length, 2);

  const other = await visit(await newPage(t, { serviceWorkers: "block" }), host.url);
  await openMyGames(other);
  const report = other.element.getByRole("dialog").getByRole("status");
  for (const bad of [Buffer.from("f5d6"), backup.subarray(0, -20)]) {
    await other.press("Backup");
    await chooseFile(other.page, bad);
    await report.getByText("Nothing was changed").waitFor();
    await other.page.keyboard.press("Escape");
    await other.reload();
    await other.sees("The games that you play will be kept here.");
  }
  for (let round = 0; round < 2; round++) {
    await other.press("Backup");
    await chooseFile(other.page, backup);
    await report.getByText(round ? /already/ : /2 games/).waitFor();
    await other.page.keyboard.press("Escape");
    await other.reload();
    assert.deepEqual([await historyOf(other), await tallyOf(other)], saved);
  }
  await resume(other, unfinished);
});

test("the sheets set sound, a handicap and a random opening, which a reload keeps", async (t) => {
  const { game, page } = await ownPage(t);
  await game.press("More");
  await page.getByLabel("Sound").check();
  await page.keyboard.press("Escape");
  await startWith(game, { Handicap: "2" });
  await game.until(({ black, white }) => black === 4 && white === 2);
  await startWith(game, { Handicap: "0", Opening: "random" });
  await game.until(({ ply }) => ply === 8);
  await game.reload();
  assert.deepEqual(await game.run(({ sound, opening }) => [sound, opening]), ["on", "random"]);
});

test("a double tap on Delete deletes one game, and the notice brings it back", async (t) => {
  const { game, page } = await embed(t, TWO_HUMANS, PHONE);
  await playGames(game, 9, 10);
  const before = await historyOf(game);
  await expectAccessible(page, "the list");
  await game.button("Options").first().click();
  await expectAccessible(page, "a row's menu");
  await game.button("Delete").dblclick();
  await rowsOf(game).nth(8).waitFor({ state: "detached" });
  assert.deepEqual(await rowsOf(game).allTextContents(), before.slice(1));
  assert.equal(await page.getByRole("dialog").count(), 0);
  await game.press("Undo");
  await rowsOf(game).nth(8).waitFor();
  assert.deepEqual(await rowsOf(game).allTextContents(), before);
});

test("games left in their first moves are one row, and more rows come by scrolling", async (t) => {
  const { game } = await embed(t, TWO_HUMANS, PHONE);
  await playGames(game, 58, 1);
  await historyOf(game);
  assert.ok((await rowsOf(game).count()) < 53);
  await rowsOf(game).last().scrollIntoViewIfNeeded();
  await game.press(/^5 games left early/);
  assert.equal(await rowsOf(game).count(), 58);
});

test("the search finds a name whatever its case and accents", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k" opponent="human"');
  for (const blackName of ["Élodie", "ΚΩΣΤΑΣ", "A", "B", "C", "D"]) {
    await game.run((it, blackName) => Object.assign(it, { blackName }).newGame(), blackName);
    await playOut(game);
  }
  await openMyGames(game);
  for (const [typed, name] of Object.entries({ elodie: "Élodie", ΚΩΣ: "ΚΩΣΤΑΣ" })) {
    await page.getByRole("searchbox").fill(typed);
    await rowsOf(game).nth(1).waitFor({ state: "detached" });
    await rowsOf(game).filter({ hasText: name }).waitFor();
  }
});

test("the search finds games by their level, and stays when few are left", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  for (const level of ["beginner", "easy", "easy", "easy", "easy", "easy"]) {
    await game.run((element, level) => Object.assign(element, { level }).newGame(), level);
    await playOut(game);
  }
  await openMyGames(game);
  await page.getByRole("searchbox").pressSequentially("begin");
  await rowsOf(game).nth(1).waitFor({ state: "detached" });
  assert.match(await rowsOf(game).textContent(), /Beginner/);
  await page.keyboard.type("x");
  await game.sees("No game matches.");
  await showTab(game, "Progress");
  await game.button("Progress in detail").waitFor();
  await expectAccessible(page, "Progress");
  await game.press("Progress in detail");
  await game.element.getByRole("table").waitFor();
  await expectAccessible(page, "Progress in detail");
  await pressInSheet(game, "Close");
  await showTab(game, "Games");
  await game.press("Backup");
  await expectAccessible(page, "Backup");
});

test("a study is listed under its title", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  await openRecord(game, "f5d6");
  await game.press("More");
  await page.getByLabel("Title").fill("<b>Plans</b>");
  await page.keyboard.press("Escape");
  await leaveAll(game);
  await openMyGames(game);
  await showTab(game, "Studies");
  await game.press(/^<b>Plans<\/b> Today · 2 moves/);
  await game.until(({ moves }) => moves.startsWith("f5"));
});

test("a list that cannot be read is not shown as empty", async (t) => {
  const { game, page } = await embed(t, TWO_HUMANS);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await game.reload();
  await openMyGames(game);
  await game.sees(/^Your games could not be read/);
  assert.equal(await game.element.getByText("will be kept here").count(), 0);
});

test("Safari's erasing is told once there is a game, and not in a Home Screen app", async (t) => {
  const { game, page } = await ownPage(t, { ...PHONE, userAgent: SAFARI });
  const warning = game.element.getByText(/^Safari erases/);
  await openMyGames(game);
  await game.sees("will be kept here");
  assert.equal(await warning.count(), 0);
  await page.goBack();
  await game.expectReply();
  await openMyGames(game);
  await warning.waitFor();
  await page.addInitScript(() => (navigator.standalone = true));
  await game.reload();
  await rowsOf(game).waitFor();
  assert.equal(await warning.count(), 0);
});
