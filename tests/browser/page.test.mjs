// What the game's own page adds: its language, and a memory of lessons and puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Driver, PHONE, newPage, ownPage, visit } from "../support/browser.mjs";
import { buildInCapitals } from "../support/builds.mjs";
import {
  LESSONS,
  PUZZLES,
  link,
  miss,
  open,
  solve,
  solveLesson,
  titleOf,
  withProgress,
} from "../support/exercises.mjs";
import { serve } from "../support/server.mjs";

const solvedRows = (page) =>
  page.locator("#place .row", { has: page.getByRole("img", { name: "Solved" }) }).locator("b");

test("lessons remember what is solved, and go on with the next one", async (t) => {
  const { game, page } = await ownPage(t);
  const board = await open(page, "Learn", "Several lines");
  await solveLesson(board, LESSONS[1]);
  await board.press("Next lesson");
  await board.sees("must pass");
  const { legal, position } = await (await board.ready()).state();
  await board.click(legal.find((square) => !LESSONS[2].answers.includes(square)));
  await board.sees("White still has a move");
  await board.press("Try again");
  assert.equal((await board.state()).position, position);
  await board.press(/Learn/);
  await link(page, "Continue").waitFor();
  await game.reload();
  assert.match(await link(page, "Continue").textContent(), /No move/);
  assert.deepEqual(await solvedRows(page).allTextContents(), ["Several lines at once"]);
  await page.getByText("1 of 6").waitFor();
});

async function nextPuzzle(board, number) {
  await board.press("Next puzzle");
  await board.sees(`Puzzle ${number}`);
  assert.equal((await (await board.ready()).state()).position, PUZZLES[number - 1].position);
}

test("a puzzle counts once it is played out, and the next one follows it", async (t) => {
  const { game, page } = await ownPage(t);
  const board = await open(page, "Puzzles", /^Easy/);
  for (const number of [2, 3]) await nextPuzzle(board, number);
  await miss(board);
  const note = board.element.locator(".title-action");
  assert.equal(await note.textContent(), "Easy");
  await solve(board);
  await note.getByText("Easy ✓").waitFor();
  await board.press(/Puzzles/);
  await page.getByText("1 of 140 solved").waitFor();
  await game.reload();
  await open(page, "Puzzles", /^Easy/);
  assert.equal(await titleOf(board), "Puzzle 4");
});

test("Next keeps to a difficulty, and skips what is stored as solved", async (t) => {
  const { page } = await ownPage(t);
  // The first run of puzzles has 41 to 80 as medium, and the second goes on from 221.
  await withProgress(page, { "puzzle:1": 1000, "puzzle:80": 2000, "puzzle:78": 3000 });
  const board = await open(page, "Puzzles", "Medium 2 of 140");
  assert.equal(await titleOf(board), "Puzzle 79");
  await nextPuzzle(board, 221);
  for (const [row, title] of [
    ["Easy 1 of", "Puzzle 2"],
    ["Hard 0 of", "Puzzle 81"],
  ]) {
    await board.press(/Puzzles/);
    assert.equal(await titleOf(await open(page, "Puzzles", row)), title);
  }
  await page.locator("#language").selectOption("fr");
  await board.sees("Problème 81");
});

test("without storage, lessons are marked for the visit", async (t) => {
  const [host, page] = [await serve(t), await newPage(t, { serviceWorkers: "block" })];
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await visit(page, host.url);
  const board = await open(page, "Learn", "Start");
  await solveLesson(board, LESSONS[0]);
  await board.press(/Learn/);
  assert.equal(await solvedRows(page).textContent(), "Trap a disc");
});

test("the puzzle of the day goes by the visitor's date, and is remembered", async (t) => {
  const host = await serve(t);
  async function dailyAt(timezoneId, time) {
    const page = await newPage(t, { timezoneId, serviceWorkers: "block" });
    await page.clock.setFixedTime(time);
    await visit(page, host.url);
    const board = await open(page, "Puzzles", "Today's puzzle");
    return { page, board, position: (await board.state()).position };
  }
  const tokyo = await dailyAt("Asia/Tokyo", "2027-03-01T00:05+09:00");
  const honolulu = await dailyAt("Pacific/Honolulu", "2027-03-01T23:55-10:00");
  assert.equal(tokyo.position, honolulu.position);
  assert.ok(PUZZLES.some(({ position }) => position === tokyo.position));

  const { page, board } = honolulu;
  assert.equal(await titleOf(board), "March 1");
  await solve(board);
  await board.sees("Share result");
  await page.reload();
  await board.sees("There is a new puzzle tomorrow");

  await page.clock.setFixedTime("2027-03-02T00:05-10:00");
  await board.press(/Puzzles/);
  await open(page, "Puzzles", "Today's puzzle");
  assert.equal(await titleOf(board), "March 2");
  assert.notEqual((await board.state()).position, tokyo.position);
});

test("lessons that fail to load can be retried", async (t) => {
  const { host, page } = await ownPage(t, { allowErrors: /net::ERR/ });
  host.down = true;
  await link(page, "Learn").click();
  await page.getByText("This needs a connection the first time.").waitFor();
  host.down = false;
  await page.getByRole("button", { name: "Retry" }).click();
  await link(page, "Several lines at once").waitFor();
  assert.equal(await page.getByText("needs a connection").count(), 0);
});

test("a link's answer reaches its puzzle, and the visitor's game stays", async (t) => {
  const { game, host, page } = await ownPage(t);
  await game.expectReply();
  const { moves } = await game.state();
  await page.goto(`${host.url}/#v=1&mode=puzzle&game=f5d6&answer=c3+c7&ply=2`);
  await game.until((state) => state.moves === "f5d6" && page.url().includes("puzzle"));
  await game.button("Start over").waitFor();
  await game.click("c7");
  await game.element.getByText("Solved").filter({ visible: true }).first().waitFor();
  await game.press(/^Back/);
  assert.equal((await game.state()).moves, moves);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the site's places, in ${colorScheme}`, async (t) => {
    const size = colorScheme === "light" ? PHONE : { viewport: { width: 1366, height: 768 } };
    const { page } = await ownPage(t, { ...size, colorScheme, reducedMotion: "reduce" });
    async function check(text) {
      await page.getByText(text).first().waitFor();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`)),
        [],
        text,
      );
    }
    await check("Trap a disc");
    await withProgress(page, { "lesson:outflank": 1 });
    await check("Today's easy puzzle");
    for (const [address, text] of Object.entries({
      learn: "First steps",
      "lesson-corner": "Take a corner for Black",
      puzzles: "More puzzles",
      daily: "Only one move wins",
    })) {
      await page.evaluate((address) => void (location.hash = address), address);
      await check(text);
    }
  });
}

test("the site gets ready offline with no move, and says so, unless data is saved", async (t) => {
  const [saving, usual] = await Promise.all(
    [true, false].map(async (saveData) => {
      const [host, page] = [await serve(t), await newPage(t)];
      await page.addInitScript(
        (saveData) => Object.defineProperty(navigator, "connection", { value: { saveData } }),
        saveData,
      );
      await visit(page, host.url);
      return { host, page };
    }),
  );
  const note = ({ page }) => page.getByText("Ready to play offline").filter({ visible: true });
  assert.equal(await note(usual).count(), 0);
  await note(usual).first().waitFor();
  assert.equal(await note(saving).count(), 0);
  assert.deepEqual(saving.host.fetched(/weights/), []);
  usual.host.down = true;
  await usual.page.reload();
  await open(usual.page, "Learn", "Start");
});

test("the page takes the browser's language with no English first, and remembers another", async (t) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const intercept = (path) => (path.includes("words-eo") ? arrival : undefined);
  const host = await serve(t, { root: buildInCapitals(), intercept });
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: ["tlh", "eo-FR", "en"] });
  });
  await Promise.all([page.waitForResponse(/widget/), page.goto(host.url)]);
  const seen = () => page.evaluate(() => document.querySelector("article").innerText.trim());
  assert.equal(await seen(), "");
  assert.equal(await page.locator("[part=status]").textContent(), "");
  arrive();
  const game = await new Driver(page).ready();
  await page
    .locator("article")
    .getByRole("heading", { name: "HOW TO PLAY", exact: true })
    .waitFor();
  assert.doesNotMatch(await seen(), /[a-z]/);
  assert.deepEqual(
    [await game.status(), await page.title()],
    ["YOUR TURN", "OUTFLANK: PLAY REVERSI"],
  );
  assert.deepEqual(host.fetched(/words-(?!eo-)/), []);

  await link(page, "LEARN").click();
  await page.getByText("FIRST STEPS").waitFor();
  await page.getByLabel("LANGUAGE").selectOption({ label: "English" });
  await page.getByRole("heading", { name: "How to play", exact: true }).waitFor();
  await page.getByText("First steps", { exact: true }).waitFor();
  await link(page, "Outflank").click();
  await game.sees(/^Your turn/);
  await game.reload();
  assert.deepEqual(
    [await game.status(), await page.title()],
    ["Your turn", "Outflank: play Reversi"],
  );
});

test("the HTML has a title and a description for link previews", async (t) => {
  const [host, page] = [await serve(t), await newPage(t, { javaScriptEnabled: false })];
  await page.goto(host.url);
  const tag = (name) => page.locator(`head meta[property="og:${name}"]`);
  assert.match(await tag("title").getAttribute("content"), /Reversi/);
  assert.match(await tag("description").getAttribute("content"), /your move.*friend/);
  assert.equal(await tag("url").count(), 0);
});
