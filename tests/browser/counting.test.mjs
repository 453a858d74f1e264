// Counting, on the site and with the real engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL_DRAW, PHONE, ownPage } from "../support/browser.mjs";
import {
  chooseFiles,
  expectAccessible,
  pgnOf,
  pressInMore,
  showTab,
  textFile,
} from "../support/panels.mjs";

const WIDE = { viewport: { width: 1366, height: 768 } };

const texts = (game, selector) => game.element.locator(selector).allTextContents();
const emptiesOf = ({ black, white }) => 64 - black - white;

async function openCounting({ page, game }) {
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await page.getByRole("link", { name: /^Counting/ }).click();
  await game.sees(/^Find the best move/);
}

test("an ending is asked with the counts hidden, and then counted out", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await openCounting({ game, page });
  assert.equal(new URL(page.url()).hash, "#counting");
  await page.getByLabel("Empty squares").selectOption("3");
  const posed = await game.state();
  assert.equal(emptiesOf(posed), 3);
  assert.deepEqual(await texts(game, ".count"), ["?", "?"]);
  assert.doesNotMatch((await texts(game, ".announcer"))[0], /\d/);

  const discs = page.getByLabel("Your discs at the end");
  await game.click(posed.legal[0]);
  await discs.fill("65");
  assert.ok(await game.button("Check").isDisabled());
  await expectAccessible(page, "the question");
  await discs.fill("３２");
  await discs.press("Enter");
  await game.sees(/^With /);
  const [, best, own] = /With (..) you end (\d+)/.exec((await texts(game, ".reason"))[0]);
  const end = await game.until((state) => state.over);
  assert.equal(end.moves.slice(0, 2), best);
  const margin = (end.black - end.white) * (posed.turn === "black" ? 1 : -1);
  assert.equal(2 * own - 64, margin + Math.sign(margin) * emptiesOf(end));
  const counts = [`Black ${end.black}`, `White ${end.white}`];
  assert.deepEqual(await texts(game, ".counting-count > b"), counts);
  await expectAccessible(page, "the count");

  await game.press("Next");
  assert.notEqual((await game.state()).position, posed.position);
  assert.equal(await discs.inputValue(), "");
  await game.reload();
  await game.sees(/^Find the best move/);
  assert.equal(emptiesOf(await game.state()), 3);
  await game.press("Back to Puzzles");
  await page.waitForURL(/#puzzles$/);
});

test("the archive's endings come first, each once", async (t) => {
  const { game, page } = await ownPage(t, WIDE);
  await game.expectReply();
  await pressInMore(game, /^Study/);
  await showTab(game, "Games");
  await game.sees(/^Add files of games/);
  await chooseFiles(page, [textFile("club.pgn", pgnOf("Zoë", "Bo", "2019", FULL_DRAW))]);
  await game.button(/^Filter/).waitFor();
  await openCounting({ game, page });
  await page.getByLabel("Empty squares").selectOption("9");
  await game.sees("This ending is from your archive.");
  await game.press("Show the answer");
  await game.sees(/^[a-h][1-8] is best/);
  await expectAccessible(page, "the answer");
  await game.press("Next");
  await game.sees(/played against itself/);
});
