// The daily puzzles: where they are offered, which are marked as solved, and sharing a result.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, newPage, ownPage, visit } from "../support/browser.mjs";
import {
  PUZZLES,
  exerciseOn,
  link,
  miss,
  open,
  solve,
  withProgress,
} from "../support/exercises.mjs";
import { playOut } from "../support/panels.mjs";
import { serve } from "../support/server.mjs";

/** The index in the list of each date's puzzle, as it was released. */
const RELEASED = { "2027-03-01": 314, "2027-03-02": 67, "2027-03-05": 166 };
/** Where they are blocked, the page has no registration to update when it becomes visible. */
const UNBLOCKED = { serviceWorkers: "allow" };

/** The game's own page on a date, after `prepare` has run in it. */
async function pageOn(t, day, { prepare, fragment = "", ...options } = {}) {
  const host = await serve(t);
  const page = await newPage(t, { serviceWorkers: "block", timezoneId: "UTC", ...options });
  await page.clock.setFixedTime(`${day}T12:00Z`);
  if (prepare) await page.addInitScript(prepare);
  return { host, page, game: await visit(page, `${host.url}/${fragment}`) };
}

const store = (page, values) =>
  page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(key, JSON.stringify(value));
  }, values);
const MAIN = "Today's puzzle";
const EASY = "Today's easy puzzle";

async function marks(page) {
  await link(page, MAIN).waitFor();
  const solved = page.locator(".today .row", { has: page.getByRole("img", { name: "Solved" }) });
  return solved.locator("b").allTextContents();
}
const positionOf = async (board) => (await (await board.ready()).state()).position;

function withShareSheet() {
  window.shared = [];
  navigator.share = async ({ text }) => void window.shared.push(text);
}

test("today's puzzle takes the place of the rules once a game is finished", async (t) => {
  const { game, host, page } = await ownPage(t, PHONE);
  await game.expectReply();
  await game.reload();
  await page.locator("#aside").getByText("Trap a disc").waitFor();
  assert.deepEqual(host.fetched(/learn/), []);

  await game.run((element) => void (element.level = "beginner"));
  await playOut(game);
  await game.press("Play again");
  await link(page, EASY).waitFor();
  await game.reload();
  const daily = await link(page, EASY).boundingBox();
  const controls = await game.element.locator("[part=controls]").boundingBox();
  assert.ok(daily.y >= controls.y + controls.height);
  assert.ok(daily.y + daily.height <= PHONE.viewport.height);
});

for (const version of ["v1", "v2"]) {
  test(`a game that was finished and stored in ${version} does so too`, async (t) => {
    const { game, page } = await ownPage(t);
    const sample = readFileSync(new URL(`../stored/${version}.json`, import.meta.url));
    await store(page, JSON.parse(sample).localStorage);
    await game.reload();
    await page.locator("#aside").getByRole("link").first().waitFor();
  });
}

test("each date keeps its puzzle, and has another that is easy", async (t) => {
  const easyOnes = new Set();
  for (const [day, index] of Object.entries(RELEASED)) {
    const { page } = await pageOn(t, day);
    const board = await open(page, "Puzzles", MAIN);
    const { position } = PUZZLES[index];
    assert.equal(await positionOf(board), position);
    await page.goBack();
    await open(page, "Puzzles", EASY);
    const easy = await positionOf(board);
    assert.notEqual(easy, position);
    assert.equal(PUZZLES.find((puzzle) => puzzle.position === easy).difficulty, "easy");
    easyOnes.add(easy);
  }
  assert.equal(easyOnes.size, 3);
});

test("Puzzles says which of today's are solved", async (t) => {
  const options = { ...UNBLOCKED, prepare: withShareSheet, fragment: "#puzzles" };
  const { page } = await pageOn(t, "2027-03-01", options);
  await withProgress(page, { "daily:2027-02-28": 1 });
  assert.deepEqual(await marks(page), []);
  const board = await open(page, "Puzzles", EASY);
  await solve(board);
  await board.sees("Share result");
  await board.press(/Puzzles/);
  assert.deepEqual(await marks(page), [EASY]);

  // This is all that an earlier release stored, so the tries are not known.
  await withProgress(page, { "daily:2027-03-01": 1 });
  assert.deepEqual(await marks(page), [MAIN, EASY]);
  await open(page, "Puzzles", MAIN);
  await board.press("Share result");
  assert.match(await page.evaluate(() => window.shared[0]), /\nSolved!\n.*\/#daily$/);

  await board.press(/Puzzles/);
  await page.clock.setFixedTime("2027-03-02T00:01Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.deepEqual(await marks(page), []);
});

test("a shared result has the tries and a link to the same puzzle, and no move", async (t) => {
  const options = { prepare: withShareSheet, fragment: "#daily-easy" };
  const { host, page } = await pageOn(t, "2027-03-01", options);
  const board = await exerciseOn(page);
  await miss(board);
  assert.equal(await page.getByRole("button", { name: "Share result" }).count(), 0);
  await page.reload();
  const position = await positionOf(board);
  await solve(board);
  // Tries after the first solution do not count.
  await board.press("Start over");
  await miss(board);
  await board.press("Share result");
  const [text] = await page.evaluate(() => window.shared);
  const address = `${host.url}/#daily-easy`;
  assert.equal(
    text,
    `Outflank, Reversi puzzle of the day: March 1 · Easy\n🔴🟢 Solved in 2 tries!\n${address}`,
  );

  const friend = await pageOn(t, "2027-03-01");
  await open(friend.page, "Puzzles", MAIN);
  await friend.page.evaluate((address) => void (location.hash = new URL(address).hash), address);
  await (await exerciseOn(friend.page)).until((state) => state.position === position);
});

test("a shared result says that a hint was used, even before a reload", async (t) => {
  const options = { prepare: withShareSheet, fragment: "#daily-easy" };
  const { page } = await pageOn(t, "2027-03-01", options);
  const board = await exerciseOn(page);
  await board.press("Hint");
  await board.element.locator(".advice .reason").waitFor();
  await page.reload();
  await solve(await board.ready());
  await board.press("Share result");
  assert.match(await page.evaluate(() => window.shared[0]), /\n💡 Solved with hints\.\n/);
});

test("with no share sheet a result is copied, or else shown; a dismissed sheet copies nothing", async (t) => {
  const { page } = await pageOn(t, "2027-03-01");
  await withProgress(page, { "daily:2027-03-01": 1 });
  const board = await open(page, "Puzzles", MAIN);
  await page.evaluate(() => {
    window.copied = [];
    navigator.clipboard.writeText = async (text) => void window.copied.push(text);
    navigator.share = () => Promise.reject(new DOMException("dismissed", "AbortError"));
  });
  await board.press("Share result");
  await page.evaluate(() => void (navigator.share = undefined));
  await board.press("Share result");
  await page.getByText("Copied.").waitFor();
  const copied = await page.evaluate(() => window.copied);
  assert.equal(copied.length, 1);

  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await board.press("Share result");
  assert.equal(await page.getByLabel("Text to share").inputValue(), copied[0]);
});

test("when storage is full, a solved puzzle is marked for the visit", async (t) => {
  function prepare() {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  }
  const { page } = await pageOn(t, "2027-03-01", { ...UNBLOCKED, prepare });
  const board = await open(page, "Puzzles", EASY);
  await solve(board);
  await board.sees("Share result");
  await board.press(/Puzzles/);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.deepEqual(await marks(page), [EASY]);
});
