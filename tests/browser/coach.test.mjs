// Hints, scores, the review and puzzles, as a player meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../dist/outflank-engine.js";
import { FULL_DRAW, PHONE, embed, ownPage } from "../support/browser.mjs";
import { PUZZLES } from "../support/exercises.mjs";
import { pressInMore, review } from "../support/panels.mjs";

const engine = await createEngine();
const { position: ENDING } = PUZZLES[50];
const SCORES = await engine.analyze(ENDING);

const nameOf = (game, square) => game.square(square).getAttribute("aria-label");

test("a hint marks the best move with a reason, until a move is made", async (t) => {
  const { game, host } = await embed(t, `opponent="human" game="${ENDING}"`);
  assert.deepEqual(host.fetched(/coach/), []);
  await game.press("Hint");
  await game.sees(new RegExp(`^${SCORES[0].move} .*perfect play`));
  assert.match(await nameOf(game, SCORES[0].move), /good move/);
  await game.click(SCORES[0].move);
  assert.equal(await game.element.locator(".advice").count(), 0);
});

test("the overlay tells exact scores from estimates", async (t) => {
  const { game, page } = await embed(t, 'opponent="human"');
  await game.press("More");
  await page.getByLabel("Score every move").check();
  await game.press("Close");
  await game.button(/^f5.*scores about/).waitFor();
  await game.run((element, position) => element.load(position), ENDING);
  for (const { move, score } of SCORES) {
    const signed = score > 0 ? `\\+${score}` : String(score).replace("-", "−");
    await game.button(new RegExp(`^${move}.*scores exactly ${signed}$`)).waitFor();
  }
});

test("the stable overlay marks a corner, and not a disc that can flip", async (t) => {
  const { game } = await embed(
    t,
    `mode="diagram" overlay="stable" game="XX${"-".repeat(25)}OX------XO${"-".repeat(27)} X"`,
  );
  const brightness = async (square) => (await game.colorAt(square, 0.36))[0];
  assert.ok((await brightness("a1")) > 180 && (await brightness("e4")) < 110);
});

test("a puzzle says why a move fails, and is solved against the best defense", async (t) => {
  const { game } = await embed(t, `mode="puzzle" reply-delay="0" game="${ENDING}"`);
  await game.click(SCORES[1].move);
  await game.sees(
    `${SCORES[1].move} lets the win go: it costs ${SCORES[0].score - SCORES[1].score} discs.`,
  );
  await game.press("Try again");
  for (let state; !(state = await game.settled()).over;) {
    const scores = await engine.analyze(state.position);
    assert.equal(scores[0].score, SCORES[0].score, "the defense has given nothing away");
    await game.click(scores.findLast(({ score }) => score === scores[0].score).move);
  }
  assert.equal(await game.status(), "Solved!");
});

test("lose a game, review it, and find the better move", async (t) => {
  const { game } = await ownPage(t, PHONE);
  await game.run(
    (element, position) =>
      Object.assign(element, {
        level: "max",
        replyDelay: 0,
        side: position.endsWith("X") ? "black" : "white",
      }).load(position),
    ENDING,
  );
  await game.square(SCORES.at(-1).move).tap();
  for (let state; !(state = await game.settled()).over;)
    await game.click((await engine.solve(state.position)).move);
  const { moves } = await game.state();

  await review(game);
  await game.button("Show me").tap();
  await game.element.locator(".advice", { hasText: /^Move 1\b/ }).waitFor();
  assert.match(await nameOf(game, SCORES.at(-1).move), /mistake/);
  await game.square(SCORES[0].move).tap();
  await game.button(`Better, ${SCORES[0].move}`).waitFor();
  await game.button("Back to Game").tap();
  assert.equal((await game.state()).moves, moves);
});

test("an unfinished game can be reviewed, and goes on afterwards", async (t) => {
  const { game } = await embed(t);
  await game.expectReply();
  await pressInMore(game, "Review the game so far");
  await game.element.getByRole("slider").waitFor();
  await game.press("Back to Game");
  await game.click((await game.state()).legal[0]);
  await game.until(({ ply }) => ply === 4);
});

test("a review can be left and opened again, and its graph works by tap and key", async (t) => {
  const { game, host, page } = await embed(t, `opponent="human" game="${FULL_DRAW}"`);
  // The engine is held back, or the review could be over before it is left.
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  host.intercept = (path) => (path.includes("weights") ? arrival : undefined);
  await game.press("Review");
  await game.press("Back to Game");
  arrive();
  await review(game);
  await game.element.getByRole("slider").click();
  const { ply } = await game.state();
  assert.ok(Math.abs(ply - 30) < 4);
  await page.keyboard.press("ArrowRight");
  assert.equal((await game.state()).ply, ply + 1);
});
