// What each release has stored comes in whole: from the browser, from a file and from a link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { WIPE_OUT, newPage, visit } from "../support/browser.mjs";
import { serve } from "../support/server.mjs";
import {
  backUp,
  entriesOf,
  listed,
  localValues,
  restore,
  resultsOf,
  sample,
  store,
  storeEntries,
  withFaults,
} from "../support/storage.mjs";
import { until } from "../support/tabs.mjs";

const [V1, V2, V3, V4] = ["v1", "v2", "v3", "v4"].map(sample);
const V1_GAME = "outflank:outflank:game";
const PROGRESS = {
  "outflank-site:finished": "1",
  "outflank-site:puzzle:1": "1798180000000",
  "outflank-site:daily:2026-12-25": "1798180000000",
  "outflank-site:tries:daily:2026-12-25": "2",
};

/** The game's own page, in a browser that holds `values`. `prepare` runs before it is opened. */
async function pageWith(t, values, prepare) {
  const [host, page] = [await serve(t), await newPage(t, { serviceWorkers: "block" })];
  await page.goto(`${host.url}/blank.html`);
  await store(page, values);
  await prepare?.(page);
  return { host, page, game: await visit(page, `${host.url}/`) };
}

const oldKeysIn = async (page, values) =>
  Object.keys(await localValues(page)).filter((key) => key in values);
const untilMigrated = (page, values) => until(async () => !(await oldKeysIn(page, values)).length);

async function openStudy(game, title) {
  await listed(game, "Studies");
  await game.element.locator(".games-list .row", { hasText: title }).click();
  await game.element.locator("[data-screen=study] .place").waitFor({ state: "attached" });
}

const comment = (game) => game.element.locator("[part=comment]").textContent();

test("version 1 comes in whole", async (t) => {
  const { game } = await pageWith(t, V1.localStorage);
  const settings = await game.run((element) =>
    ["opponent", "level", "side", "markers", "thinkMs", "overlay"].map((name) => element[name]),
  );
  assert.deepEqual(settings, ["human", "hard", "white", "cells", 3000, "stable"]);
  assert.equal((await game.state()).moves, "f5d6");
  await game.press("Redo");
  assert.equal((await game.state()).moves, "f5d6c3");
  assert.deepEqual((await listed(game)).sort(), [
    "Ada – Wanda · 2 moves",
    "Black – White · unfinished · 2 moves",
    "Black – White · unfinished · 3 moves",
    "Won 13–0 against Easy",
  ]);
  assert.deepEqual(await resultsOf(game, "Easy"), [5, 2, 1]);
  await listed(game);
  await game.press(/^Won 13–0/);
  await game.until(({ moves }) => moves === WIPE_OUT);
});

const V2_GAMES = [
  "Ada – Wanda · Club night · 3 moves",
  "Unfinished, against Beginner · 2 moves",
  "Unfinished, against Beginner · 4 moves",
  "Won 49–15 against Beginner · 30% good moves",
];

async function expectVersion2(game) {
  assert.deepEqual((await listed(game)).sort(), V2_GAMES);
  assert.deepEqual(await resultsOf(game, "Easy"), [4, 2, 1]);
  assert.deepEqual(await resultsOf(game, "Beginner"), [1, 0, 0]);
  await openStudy(game, "Wanda");
  await game.press(/^2 f6/);
  assert.equal(await comment(game), "A line of my own");
}

test("version 2 comes in whole", async (t) => {
  const { game } = await pageWith(t, V2.localStorage);
  assert.deepEqual(await game.run(({ level, markers, state }) => [level, markers, state.moves]), [
    "beginner",
    "cells",
    V2.moves,
  ]);
  await expectVersion2(game);
});

const V3_GAMES = [
  "Ada beat Wanda · 3 moves",
  "Black – White · unfinished · 2 moves",
  "Waiting for your friend · by link · 1 move · f5",
  "Won 43–21 against Beginner · 39% good moves",
];

async function expectVersion3(game) {
  assert.deepEqual((await listed(game)).sort(), V3_GAMES);
  assert.deepEqual(await resultsOf(game, "Beginner"), [1, 0, 0]);
  await openStudy(game, "Wanda");
  await game.press(/^2 d6/);
  assert.equal(await comment(game), "A note of my own");
}

test("version 3 comes in whole, with its draft and its game by link", async (t) => {
  const { game, page, host } = await pageWith(t, V3.localStorage);
  assert.deepEqual(await game.run(({ markers, state }) => [markers, state.moves]), [
    "cells",
    "f5d6",
  ]);
  await expectVersion3(game);
  await game.press("Your draft…");
  assert.equal(await page.getByLabel(/Your comment/).inputValue(), "Half a thought");
  await page.goto(`${host.url}/${V3.link}`);
  await game.sees(/your own link/);
});

for (const [version, { backup }, expectAll] of [
  [2, V2, expectVersion2],
  [3, V3, expectVersion3],
]) {
  test(`a History file of version ${version} comes in whole, and only once`, async (t) => {
    const { game, page } = await pageWith(t, {});
    assert.match(await restore(game, backup), /\d games/);
    const entries = await entriesOf(page);
    assert.match(await restore(game, backup), /already/);
    assert.deepEqual(await entriesOf(page), entries);
    await expectAll(game);
  });
}

test("version 4 opens as it was left, and its backup holds the same", async (t) => {
  const stored = await pageWith(t, V4.localStorage, (page) => storeEntries(page, V4.entries));
  assert.equal((await stored.game.state()).moves, V4.moves);
  const restored = await pageWith(t, {});
  await restore(restored.game, V4.backup);
  for (const { game } of [stored, restored]) {
    assert.equal(await game.run(({ markers }) => markers), "cells");
    assert.deepEqual([await listed(game), await listed(game, "Studies")], [V4.games, V4.studies]);
    assert.deepEqual(await resultsOf(game, "Beginner"), V4.results);
    assert.deepEqual((await backUp(game)).values, V4.backup.values);
  }
});

test("the site's progress comes in, and its language stays", async (t) => {
  const { game, page } = await pageWith(t, { ...PROGRESS, "outflank-site:language": "en" });
  await untilMigrated(page, PROGRESS);
  assert.equal((await localValues(page))["outflank-site:language"], "en");
  await game.reload();
  await page.getByRole("link", { name: "Puzzles", exact: true }).first().click();
  await page.getByText("1 of 140 solved").waitFor();
  assert.deepEqual(
    (await backUp(game)).values.flatMap(({ exercise }) => exercise ?? []),
    [
      { id: "daily/2026-12-25", solvedAt: 1798180000000, tries: 2 },
      { id: "puzzle/1", solvedAt: 1798180000000, tries: 0 },
    ],
  );
});

for (const [version, { localStorage: values }] of [V1, V2, V3].entries()) {
  test(`version ${version + 1}'s keys go only once they are written, and count only once`, async (t) => {
    const old = { ...values, ...PROGRESS };
    let setFaults;
    const { game, page } = await pageWith(t, old, async (page) => {
      setFaults = await withFaults(page);
      await setFaults("full database");
    });
    await game.sees(/storage is full/);
    assert.equal((await oldKeysIn(page, old)).length, Object.keys(old).length);

    await setFaults();
    await game.reload();
    await untilMigrated(page, old);
    // Version 1 has no date for a game in progress, which gets the time at which it comes in.
    const contents = async () =>
      JSON.stringify((await backUp(game)).values, (key, value) => (key === "date" ? 0 : value));
    const once = await contents();
    // So it is when a tab was killed just after the write, or an old tab has written them again.
    await store(page, old);
    await game.reload();
    await untilMigrated(page, old);
    assert.equal(await contents(), once);
  });
}

test("what an old tab stores later comes in at the next start, and destroys nothing", async (t) => {
  const { game, page } = await pageWith(t, V1.localStorage);
  await untilMigrated(page, V1.localStorage);
  await game.clickAll("c5f4e3");
  const saved = V1.localStorage[V1_GAME];
  const finished = Object.values(V1.localStorage).find(({ outcome }) => outcome);
  await store(page, {
    [V1_GAME]: { ...saved, game: { ...saved.game, moves: "e6f4e3f6g5d6e7", ply: 7 }, study: null },
    "outflank:outflank:finished:1798190000000-later1": { ...finished, date: 1798190000000 },
  });
  await game.reload();
  assert.equal((await game.state()).moves, "f5d6c5f4e3");
  assert.ok((await listed(game)).some((text) => text.includes("7 moves")));
  assert.deepEqual(await resultsOf(game, "Easy"), [6, 2, 1]);
});

test("damaged or newer values are set aside with a notice, and go into the backup", async (t) => {
  const saved = V1.localStorage[V1_GAME];
  const illegal = JSON.stringify({ ...saved, game: { ...saved.game, moves: "f5a1c3" } });
  const texts = ['{"vers', "null", illegal, '{"version":9}'];
  const { game, page } = await pageWith(t, {});
  for (const text of texts) {
    await store(page, { [V1_GAME]: text });
    await game.reload();
    await game.sees(/set aside/);
    await untilMigrated(page, { [V1_GAME]: text });
  }
  await game.expectReply();
  const aside = (await backUp(game)).values.flatMap(({ setAside }) => setAside?.text ?? []);
  assert.deepEqual(aside.sort(), texts.sort());
});

test("a damaged entry of the database is set aside, and costs no other", async (t) => {
  const damaged = V4.entries.find(({ key }) => key.startsWith("study/"));
  const entries = V4.entries.map((entry) => (entry === damaged ? { ...entry, text: "{" } : entry));
  const { game } = await pageWith(t, V4.localStorage, (page) => storeEntries(page, entries));
  await game.sees(/set aside/);
  assert.equal((await listed(game, "Studies")).length, V4.studies.length - 1);
  assert.deepEqual(await listed(game), V4.games);
});

test("links of version 1 open, and newer or cut ones get a notice", async (t) => {
  const { game, page, host } = await pageWith(t, {});
  for (const { fragment, mode, moves } of V1.links) {
    await page.goto(`${host.url}/${fragment}`);
    await game.until((state) => state.moves === moves);
    await game.element.locator(`[data-screen=${mode === "replay" ? "study" : mode}]`).waitFor();
  }
  for (const [fragment, notice] of [
    ["#v=2&g=xyz", /newer version/],
    ["#v=1&game=f5d6", /cut short/],
  ]) {
    await page.goto(`${host.url}/${fragment}`);
    await game.sees(notice);
  }
});
