// What a review teaches: where it opens, its reasons, shared puzzles, practice and progress.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createEngine } from "../../dist/outflank-engine.js";
import { readLink } from "../../www/link.js";
import { PHONE, embed, ownPage } from "../support/browser.mjs";
import { historyOf, playOut, review } from "../support/panels.mjs";
import { useWorkClock } from "../support/work-clock.mjs";

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
/** From a tournament. Black's a1, the last move, allows a wedge. */
const WEDGE = "f5d6c3d3c6f4f6e6e3c5c4b5a5b6a6e2f1b3f3g5a3d2e1f7h6c2c1e7d8e8f8d7g6g4h4g3c8b2a1";

// An ending is graded exactly, so its mistakes are the same on any machine.
const engine = await createEngine();
const puzzles = JSON.parse(readFileSync(new URL("../../www/site/puzzles.json", import.meta.url)));
const { position: ENDING } = puzzles[50];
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

/** Whether nothing covers or clips the middle of the node. */
const isInView = (locator) =>
  locator.evaluate((node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return node.contains(node.getRootNode().elementFromPoint(left + width / 2, top + height / 2));
  });

test("a review opens on the player's turning point, and the move list marks and judges it", async (t) => {
  const { game } = await embed(t, 'storage-key="k"', SMALL_PHONE);
  await blunderAndReview(game);
  await game.sees("Move 1: the turning point");
  assert.equal((await game.state()).position, ENDING);
  const ownSide = game.button(new RegExp(`^${SIDE} [\\d.]+ discs? lost per move$`, "i"));
  assert.equal(await ownSide.getAttribute("aria-pressed"), "true");
  await game.press(/ 0 discs lost per move$/);
  await game.sees(/made no mistake worth naming/);
  await game.press(/^Best move Move \d+/);
  await game.sees(/is the best move/);

  await game.press(new RegExp(`^1 ${WORST.move}, .*, a mistake$`));
  await game.sees(`${WORST.move} costs ${BEST.score - WORST.score} discs. Better: ${BEST.move}.`);
  assert.ok(await isInView(game.button("Try again")));
  assert.equal(await game.button(/, a mistake$/).count(), 1);
});

test("a review is saved with its game, and opens on the player's side from History", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  await blunderAndReview(game);
  await game.press("Done");
  await game.press("Play again");
  await page.route(/engine|weights/, () => {});
  await game.reload();
  assert.match((await historyOf(game)).join(), /Lost .* discs? lost per move/);
  await game.press(/Lost \d+–\d+/);
  await review(game);
  await game.sees("Move 1: the turning point");
});

test("a shared mistake carries its answer, which the puzzle accepts", async (t) => {
  const { game, page } = await ownPage(t);
  await blunderAndReview(game);
  await game.press("Share as a puzzle");
  const link = await page.getByLabel("Text to share").inputValue();
  assert.match(link, new RegExp(`#v=1&mode=puzzle&sum=\\w+&game=[^&]+&answer=${BEST.move}&ply=0$`));
  await page.goto(link);
  await game.sees(/Find the best move/);
  assert.equal(await game.element.getAttribute("answer"), BEST.move);
  await game.click(WORST.move);
  await game.sees(`${WORST.move} is not the answer.`);
  assert.equal(await game.element.locator(".advice .reason").textContent(), "");
  await game.press("Show why, and the answer");
  await game.button(new RegExp(`^${BEST.move}, .*good move`)).waitFor();
});

test("a link's answer is optional, and one that is not squares is damage", () => {
  const answerOf = (field) => readLink(`#v=1&mode=puzzle&game=f5${field}&ply=1`);
  assert.equal(answerOf("").answer, null);
  assert.equal(answerOf("&answer=d6+f6").answer, "d6 f6");
  assert.equal(answerOf("&answer=d9"), "damaged");
  assert.equal(readLink("#v=1&mode=puzzle&game=f5&answer=d6"), "damaged");
});

test("a mistake comes back in practice until it is solved at the first try", async (t) => {
  const { game } = await embed(t, 'storage-key="k"');
  await blunderAndReview(game);
  for (const [{ move }, verdict] of [
    [WORST, /lets the win go/],
    [BEST, /Well found/],
  ]) {
    await game.openMenu("History");
    await game.element.locator(".menu").getByText("Practise my mistakes (1)").click();
    assert.equal((await game.state()).position, ENDING);
    await game.click(move);
    await game.sees(verdict);
    await game.press("Back to my game");
    await game.reload();
  }
  await game.openMenu("History");
  assert.equal(await game.button(/^Practise/).count(), 0);
});

test("History charts the mean loss of each reviewed game, the newest last", async (t) => {
  const { game } = await embed(t, 'storage-key="k"');
  await blunderAndReview(game);
  await game.press("Done");
  await game.run((element, position) => element.load(position), ENDING);
  await playOut(game);
  await review(game);
  const losses = (await historyOf(game)).map((text) =>
    Number(/([\d.]+) discs? lost/.exec(text)[1]),
  );
  const bars = await game.element.locator(".trend li").allTextContents();
  assert.equal(bars.length, 2);
  assert.deepEqual(bars.map(Number), losses.reverse());
});

test("in a reason, a term opens its meaning and a line plays out on the board", async (t) => {
  const { game, page } = await embed(t, `mode="replay" game="${WEDGE}"`);
  await page.evaluate(useWorkClock);
  await review(game);
  await game.press(/^39 a1/);
  // A deeper search may change the reason.
  await game.element.getByText("Looking deeper").waitFor({ state: "hidden", timeout: 120_000 });
  await game.element.locator("[data-term=wedge]").first().click();
  await game.sees(/^A wedge is/);
  const { position } = await game.state();
  await game.press("Show me");
  const pressed = game.element.locator("[data-line][aria-pressed=true]");
  const last = (await pressed.getAttribute("data-line")).slice(-2);
  await game.button(new RegExp(`^${last}, (black|white)`)).waitFor();
  assert.equal((await game.state()).position, position);
  await game.press("Back");
  await game.button(new RegExp(`^${last}, empty`)).waitFor();
});

test("a review names one habit, which leads to its lesson, its practice and History", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await blunderAndReview(game);
  const habit = game.element.locator(".review .habit");
  await habit.getByText(/^To work on: .* \(1 mistake\)$/).waitFor();
  await habit.getByRole("button", { name: `Move 1, ${WORST.move}` }).waitFor();
  const href = await habit.getByRole("link", { name: "Lesson" }).getAttribute("href");
  await habit.getByRole("button", { name: "Practise (1)" }).click();
  await game.sees(/Find the best move/);
  await game.openMenu("History");
  await game.sees("Where the discs went in your last reviewed game");
  await game.sees("100%");

  await page.goto("about:blank");
  await page.goto(href);
  const english = JSON.parse(readFileSync(new URL("../../www/locales/en.json", import.meta.url)));
  await page
    .getByRole("status")
    .getByText(english[`lesson.${href.split("-").at(-1)}.task`])
    .waitFor();
});
