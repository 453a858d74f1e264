// What a review teaches: its walk, its reasons, shared puzzles, practice and progress.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createEngine } from "../../dist/outflank-engine.js";
import { PHONE, embed, ownPage } from "../support/browser.mjs";
import {
  expectAccessible,
  leaveAll,
  openMyGames,
  playOut,
  pressInMore,
  review,
} from "../support/panels.mjs";
import { useWorkClock } from "../support/work-clock.mjs";

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const LAPTOP = { viewport: { width: 1366, height: 768 } };
/** From a tournament. Black's a1, the last move, allows a wedge. */
const WEDGE = "f5d6c3d3c6f4f6e6e3c5c4b5a5b6a6e2f1b3f3g5a3d2e1f7h6c2c1e7d8e8f8d7g6g4h4g3c8b2a1";

const readJson = (path) => JSON.parse(readFileSync(new URL(`../../www/${path}`, import.meta.url)));

// An ending is graded exactly, so its mistakes are the same on any machine.
const engine = await createEngine();
const { position: ENDING } = readJson("site/puzzles.json")[110];
const SCORES = await engine.analyze(ENDING);
const [BEST, WORST] = [SCORES[0], SCORES.at(-1)];
const SIDE = ENDING.endsWith("X") ? "black" : "white";

/** Plays the ending against Max with one mistake, its first move, and reviews it. */
async function blunderAndReview(game) {
  await game.run(
    (element, [position, side]) =>
      Object.assign(element, { level: "max", replyDelay: 0, side }).load(position),
    [ENDING, SIDE],
  );
  await game.click(WORST.move);
  for (let state; !(state = await game.settled()).over;)
    await game.click((await engine.solve(state.position)).move);
  await review(game);
}

const mainButton = (game) => game.element.locator(".footer [data-kind=main]");
const lineButtons = (game) => game.element.locator("[data-line]");

/** Presses the main button until the last step, and calls `visit` on every step. */
async function walk(game, visit = () => {}) {
  for (;;) {
    await game.element.locator(".advice[aria-busy=true]").waitFor({ state: "detached" });
    const label = await mainButton(game).textContent();
    await visit(label);
    if (label === "Play again" || label === "Done") return;
    await mainButton(game).click();
  }
}

test("a mistake asks first, takes the better move, and then shows both lines", async (t) => {
  const { game } = await embed(t, 'storage-key="k"', SMALL_PHONE);
  await blunderAndReview(game);
  await game.sees(/^You lost \d+–\d+/);
  await game.press("Show me");
  await game.sees("Move 1: the game turned here");
  assert.equal((await game.state()).position, ENDING);
  assert.doesNotMatch(await game.element.locator(".body").textContent(), new RegExp(BEST.move));
  assert.equal(await game.button(/, good move/).count(), 0);

  await game.click(WORST.move);
  await game.settled();
  await game.button("Show the answer").waitFor();
  await game.click(BEST.move);
  await game.button("Next").waitFor();
  await lineButtons(game).nth(1).waitFor();
  assert.deepEqual(await lineButtons(game).allTextContents(), [
    `Your move, ${WORST.move}`,
    `Better, ${BEST.move}`,
  ]);
  await game.press("Previous");
  await game.press("Show me");
  await walk(game);
  await game.press("Play again");
  await game.until(({ ply, over }) => ply < 2 && !over);
  await game.button("New game").waitFor();
});

for (const [name, size] of Object.entries({ PHONE, SMALL_PHONE, LAPTOP })) {
  test(`no step scrolls, moves the board or fails axe (${name})`, async (t) => {
    const { game, page } = await ownPage(t, size);
    await blunderAndReview(game);
    const board = () => game.element.locator("[part=board]").boundingBox();
    const first = await board();
    await walk(game, async (label) => {
      const hidden = await game.element
        .locator(".body")
        .evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
      assert.equal(hidden, 0, label);
      assert.deepEqual(await board(), first, label);
      const controls = await game.element.locator(".place :is(button, a, [role=slider])").count();
      assert.ok(size === LAPTOP || controls <= 10, `${label}: ${controls} controls`);
      await expectAccessible(page, label);
    });
  });
}

test("the graph and the list of moments lead through the game", async (t) => {
  const { game, page } = await embed(t, "", LAPTOP);
  await blunderAndReview(game);
  const graph = page.getByRole("slider");
  await graph.press("ArrowLeft");
  assert.equal((await game.state()).over, false);
  await game.press("Last");
  assert.equal((await game.state()).over, true);
  await graph.click({ position: { x: 10, y: 20 } });
  await game.button("Show the answer").waitFor();
  await game.press("Previous");
  await game.press(/Move 1: the game turned here/);
  assert.equal((await game.state()).position, ENDING);
});

test("a review is saved with its game, and opens from My games without the engine", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  await blunderAndReview(game);
  await leaveAll(game);
  await game.press("Play again");
  await page.route(/engine|weights/, () => {});
  await game.reload();
  await openMyGames(game);
  await game.button(/^Lost .*% good moves/).waitFor();
  await game.button("Options").last().click();
  await game.press("Review");
  await game.press("Show me");
  await game.sees("Move 1: the game turned here");
});

test("a shared mistake carries its answer, which the puzzle accepts", async (t) => {
  const { game, page } = await ownPage(t, {
    ...LAPTOP,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await blunderAndReview(game);
  await game.press("Show me");
  await game.press("Study");
  await game.press("Share as a puzzle");
  await game.sees("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, new RegExp(`#v=1&mode=puzzle&sum=\\w+&game=[^&]+&answer=${BEST.move}&ply=0$`));
  await page.goto(link);
  await game.sees(/Find the best move/);
  await game.click(WORST.move);
  await game.sees(`${WORST.move} is not the answer.`);
  assert.equal(await game.element.locator(".advice .reason").count(), 0);
  await expectAccessible(page, "a miss");
  await game.press(/^Show why/);
  await game.button(new RegExp(`^${BEST.move}, .*good move`)).waitFor();
  await game.press("Try again");
  await game.click(BEST.move);
  await game.element.locator(".place").getByText("Right. Now find the next move.").waitFor();
});

test("a mistake comes back in practice until it is solved, and then after a gap", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  await blunderAndReview(game);
  await leaveAll(game);
  for (const learned of [0, 1]) {
    await pressInMore(game, "Practice");
    await game.sees("1 of 1");
    assert.equal((await game.state()).position, ENDING);
    await expectAccessible(page, "a card");
    await (learned ? game.click(BEST.move) : game.press("Show the answer"));
    await game.press("Next");
    await game.sees(`You solved ${learned} of 1 at the first try.`);
    await game.press("Done");
    await game.reload();
  }
  await pressInMore(game, "Practice");
  await game.sees(/^Nothing is due/);
  await game.press("Done");
  await page.clock.setSystemTime(Date.now() + 2 * 86_400_000);
  await pressInMore(game, "Practice");
  await game.sees("1 of 1");
});

test("Progress charts each reviewed game's share of good moves, the newest last", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  await blunderAndReview(game);
  await leaveAll(game);
  await game.run((element, position) => element.load(position), ENDING);
  await playOut(game);
  await review(game);
  await leaveAll(game);
  await openMyGames(game);
  const rows = game.button(/% good moves/);
  await rows.nth(1).waitFor();
  const shares = (await rows.allTextContents()).map((text) => text.match(/\d+%/)[0]).reverse();
  await page.getByRole("tab", { name: "Progress" }).click();
  const chart = page.getByRole("img", { name: `oldest game first: ${shares.join(", ")}` });
  const mean = (parseInt(shares[0]) + parseInt(shares[1])) / 2;
  assert.equal(await chart.textContent(), `${Math.round(mean)}%`);
});

test("a record's review asks whose it is; a term opens its meaning, and a line plays out", async (t) => {
  const { game, page } = await embed(t, `mode="replay" game="${WEDGE}"`, LAPTOP);
  await page.evaluate(useWorkClock);
  await pressInMore(game, "Review");
  await game.sees("Whose review is it?");
  await expectAccessible(page, "the question");
  await game.press("Black");
  await game.button(/Move 39/).click({ timeout: 120_000 });
  await game.press("Show the answer");
  await game.element.locator("[data-term=wedge]").first().click();
  await game.sees(/^A wedge is/);
  const { position } = await game.state();
  await game.press("Played, a1");
  const pressed = game.element.locator("[data-line][aria-pressed=true]");
  const last = (await pressed.getAttribute("data-line")).slice(-2);
  await game.button(new RegExp(`^${last}, (black|white)`)).waitFor();
  assert.equal((await game.state()).position, position);
  await game.click("d4");
  await game.button(new RegExp(`^${last}, empty`)).waitFor();
});

test("one mistake is no habit, but a repeated one leads to its lesson and its practice", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await blunderAndReview(game);
  await walk(game);
  await game.sees("No one kind of mistake stands out.");
  await game.button("Practice what is due (1)").waitFor();

  for (let games = 0; games < 2; games++) {
    await game.press("Play again");
    await game.run((element) => Object.assign(element, { level: "hard", side: "black" }).newGame());
    await playOut(game);
    await review(game);
    await walk(game);
  }
  await game.sees(/^To work on: /);
  await game.press(/^Practice \(\d+\)/);
  await game.button("Show the answer").waitFor();
  await page.goBack();
  const lesson = page.getByRole("link", { name: "Lesson" });
  const id = (await lesson.getAttribute("href")).split("-").at(-1);
  await lesson.click();
  await page.getByText(readJson("locales/en.json")[`lesson.${id}.task`]).first().waitFor();

  await page.evaluate(() => (location.hash = "#games"));
  await page.getByRole("tab", { name: "Progress" }).click();
  await game.sees(/\d+ mistakes in 3 games/);
});

test("a lead in the opening is not called a won game", async (t) => {
  const moves =
    "d3e3f2c3b3g1f3e2d1a3f1e1h1g2d2c2b2a1g3h2h3h4a2c1b1c5a4a5b4c4f4g4b5c6f5g5h5a6a7b6d6e6f6g6h6b7c7d7f7e7e8g7h7a8b8c8d8f8g8h8";
  const { game } = await embed(t, `mode="replay" game="${moves}"`);
  await pressInMore(game, "Review");
  await game.press("White");
  await game.element.getByText(/^White had the better chances/).waitFor({ timeout: 120_000 });
});

test("a winner who was behind when the game stopped made no comeback", async (t) => {
  const record = "f5d6c3g5e6d3e3c2c5b5c6d7c1b1a1f2f6c4g6g7 Black resigns";
  const { game } = await embed(t, `mode="replay" game="${record}"`);
  await pressInMore(game, "Review");
  await game.press("White");
  await game.element.getByText("The game ended early").first().waitFor({ timeout: 120_000 });
});

test("a reload on a mistake waits for its words, and reports no error", async (t) => {
  const { game } = await embed(t, 'storage-key="k" opponent="human"');
  for (const square of ["f5", "f4"]) await game.click(square);
  await pressInMore(game, /Review the game so far/);
  await game.press("White");
  await game.press("Show me");
  await game.sees(/better move/i);
  await game.reload();
  await game.sees(/better move/i);
  assert.deepEqual(await game.heard("error"), []);
});
