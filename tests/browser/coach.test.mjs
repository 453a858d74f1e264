// Hints, scores, the review, puzzles and lessons, as a player meets them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createEngine } from "../../dist/outflank-engine.js";
import { Driver, FULL_DRAW, PHONE, WIPE_OUT, embed, ownPage } from "../support/browser.mjs";
import { review } from "../support/panels.mjs";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../www/site/${name}.json`, import.meta.url)));
const [PUZZLES, LESSONS] = [read("puzzles"), read("lessons")];
const engine = await createEngine();
const { position: ENDING } = PUZZLES[50];
const SCORES = await engine.analyze(ENDING);

const nameOf = (game, square) => game.square(square).getAttribute("aria-label");

async function reviewElsewhere(page) {
  await page.evaluate((moves) => {
    const other = Object.assign(document.createElement("outflank-game"), { mode: "replay" });
    other.setAttribute("game", moves);
    document.body.append(other);
  }, WIPE_OUT);
  const other = await new Driver(page, page.locator("outflank-game").last()).ready();
  await review(other);
  await other.run((element) => element.remove());
}

test("a hint marks the best move with a reason, until a move is made", async (t) => {
  const { game, host } = await embed(t, `opponent="human" game="${ENDING}"`);
  assert.deepEqual(host.fetched(/coach/), []);
  await game.press("Hint");
  await game.sees(new RegExp(`Hint: ${SCORES[0].move} .*perfect play`));
  assert.match(await nameOf(game, SCORES[0].move), /good move/);
  await game.click(SCORES[0].move);
  assert.equal(await game.element.locator(".advice").textContent(), "");
});

test("the overlay tells exact scores from estimates", async (t) => {
  const { game, page } = await embed(t, 'opponent="human"');
  await game.openMenu("Settings");
  await page.getByLabel("Score every move").check();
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

test("a puzzle says why a move fails, and is solved against the best defence", async (t) => {
  const { game } = await embed(t, `mode="puzzle" reply-delay="0" game="${ENDING}"`);
  await game.click(SCORES[1].move);
  await game.sees(
    `${SCORES[1].move} lets the win go: it costs ${SCORES[0].score - SCORES[1].score} discs.`,
  );
  await game.press("Try again");
  for (let state; !(state = await game.settled()).over;) {
    const scores = await engine.analyze(state.position);
    assert.equal(scores[0].score, SCORES[0].score, "the defence has given nothing away");
    await game.click(scores.findLast(({ score }) => score === scores[0].score).move);
  }
  assert.equal(await game.status(), "Solved!");
});

test("lose a game, review it, try the worst moment again, and share it as a puzzle", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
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

  await game.button("Review").tap();
  const loss = SCORES[0].score - SCORES.at(-1).score;
  await game.button(/^Turning point Move 1, /).waitFor();
  await game.button(new RegExp(`^Move 1, .. ${loss} discs$`)).tap();
  await game.sees(`costs ${loss} discs. Better: ${SCORES[0].move}.`);
  assert.match(await nameOf(game, SCORES.at(-1).move), /mistake/);

  await game.button("Try again").tap();
  await game.square(SCORES[0].move).tap();
  await game.sees(/Well found/);
  await game.button("Back to the review").tap();
  await game.button("Share as a puzzle").tap();
  const link = await page.getByLabel("Text to share").inputValue();
  await game.button("Done").tap();
  assert.equal((await game.state()).moves, moves);

  await page.goto(link);
  await game.sees(/Find the best move/);
  assert.equal((await game.state()).position, ENDING);
});

test("an unfinished game can be reviewed, and goes on afterwards", async (t) => {
  const { game } = await embed(t, 'game="f5d6"');
  await game.openMenu("Settings");
  await game.press("Review the game so far");
  await game.element.getByRole("slider").waitFor();
  await game.press("Back");
  await game.press("Done");
  await game.click("c3");
  await game.until(({ moves }) => /^f5d6c3..$/.test(moves));
});

test("a review can be cancelled and continued, and its graph works by tap, key and as a table", async (t) => {
  const { game, host, page } = await embed(t, `mode="replay" game="${FULL_DRAW}"`);
  // The engine is held back, or the review could be over before Cancel is pressed.
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  host.intercept = (path) => (path.includes("weights") ? arrival : undefined);
  await game.press("Review");
  await game.press("Cancel");
  arrive();
  const progress = game.element.getByRole("progressbar");
  const reached = await progress.getAttribute("value");
  // Another element's whole review takes long enough for this one to have moved on.
  await reviewElsewhere(page);
  assert.equal(await progress.getAttribute("value"), reached);
  await game.press("Continue");
  await progress.waitFor({ state: "hidden" });
  await game.element.getByRole("slider").click();
  await page.keyboard.press("ArrowRight");
  assert.equal((await game.state()).ply, 31);
  await game.element.getByText("Every move, as a table").click();
  await game.element.getByRole("row", { name: /^60\. White h8.*Even$/ }).waitFor();
});

test("the page's lessons answer right and wrong moves, and its puzzles open", async (t) => {
  const { page } = await ownPage(t, PHONE);
  await page.locator("#lessons summary").tap();
  const board = new Driver(page, page.locator("#lessons outflank-game"));
  for (const [index, { answers, line }] of LESSONS.entries()) {
    await page.getByLabel("Lesson", { exact: true }).selectOption({ index });
    const { legal } = await (await board.ready()).state();
    await board.click(legal.find((square) => !answers.includes(square)));
    await page.locator("#lessons [data-right=false]").waitFor();
    await page.locator("#lessons").getByRole("button", { name: "Try again" }).tap();
    await board.click(answers[0]);
    await page.locator("#lessons [data-right=true]").waitFor();
    if (index === 0) await board.until(({ moves }) => moves === answers[0] + line);
  }
  await page.locator("#puzzles summary").tap();
  await page.locator("#puzzles").getByRole("button", { name: "Next" }).tap();
  await new Driver(page, page.locator("#puzzles outflank-game")).until(
    ({ position }) => position === PUZZLES[1].position,
  );
});
