// The study's table of moves, its running analysis, openings, and large trees.
import assert from "node:assert/strict";
import { test } from "node:test";
import { START, legalMoves, play, sideToMove } from "../../bench/rules.mjs";
import { FULL_DRAW, PHONE, embed, ownPage } from "../support/browser.mjs";
import { leave, openRecord, pressInMore, showTab } from "../support/panels.mjs";

const ROSE = "f5d6c5f4e3c6d3f6e6d7";

const rowsOf = (game) => game.element.locator(".move-table tbody tr");
const movesOf = async (game) => (await game.state()).moves;

async function studyOf(t, record, options) {
  const opened = await embed(t, 'storage-key="k"', options);
  await openRecord(opened.game, record);
  return opened;
}

test("on a phone the board and three rows are in view, and a tap on a line goes there", async (t) => {
  const { game } = await ownPage(t, PHONE);
  await openRecord(game, "f5d6c3d3");
  await showTab(game, "Analysis");
  await game.sees(/^depth \d+$/);
  await game.press("Pause");
  const isInView = (node) => {
    const { left, top, bottom } = node.getBoundingClientRect();
    const at = (y) => node.getRootNode().elementFromPoint(left + 20, y);
    return [top + 2, bottom - 2].every((y) => node.contains(at(y)));
  };
  for (const node of [game.element.locator("[part=board]"), rowsOf(game).nth(2)])
    assert.ok(await node.evaluate(isInView));
  assert.match(await rowsOf(game).first().textContent(), /^c4[+−]?\d\.\dTiger/);
  await game.element.getByRole("columnheader", { name: "Book" }).waitFor();
  await game.button(/^c4, .*from the book$/).waitFor();

  const line = await rowsOf(game).first().getByRole("button").allTextContents();
  await rowsOf(game).first().getByRole("button").nth(2).click();
  assert.equal(await movesOf(game), `f5d6c3d3${line.slice(0, 3).join("")}`);
});

test("an ending is analyzed until it is exact", async (t) => {
  const { game } = await studyOf(t, FULL_DRAW.slice(0, 100));
  await showTab(game, "Analysis");
  await game.element.locator(".depth", { hasText: "exact" }).waitFor();
  assert.equal(await game.button("Pause").count(), 0);
  const exact = game.button(/scores exactly/);
  assert.equal(await exact.count(), (await game.state()).legal.length);
});

test("on a wide screen the analysis stands above the tabs, and is started and stopped there", async (t) => {
  const { game } = await studyOf(t, ROSE, { viewport: { width: 1366, height: 768 } });
  await game.press("Start");
  await game.sees(/^depth \d+$/);
  await game.button("10 d7, White").waitFor();
  assert.equal(await game.element.getByRole("tab", { name: "Analysis" }).count(), 0);
  await game.press("Stop");
  assert.equal(await rowsOf(game).count(), 0);
  assert.equal(await game.button(/scores about/).count(), 0);
});

test("a hidden tab analyzes nothing, and goes on when it is shown", async (t) => {
  const { game, page } = await studyOf(t, ROSE);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message.type);
      postMessage.call(this, message);
    };
  });
  await hide(true);
  await showTab(game, "Analysis");
  // A review's jobs come after the first scores, unless those are held back.
  await pressInMore(game, "Review");
  await page.waitForFunction(() => window.asked.includes("judge"));
  await leave(game);
  assert.ok(!(await page.evaluate(() => window.asked)).includes("analyzeMoves"));
  await hide(false);
  await game.sees(/^depth \d+$/);
});

test("an opening is found by its English name in another language, and others are browsed", async (t) => {
  const { game, page } = await studyOf(t, "f5d6c3");
  await game.run((element) => (element.lang = "ja"));
  await showTab(game, "定石");
  await page.getByRole("searchbox").fill("rose");
  const names = game.element.locator(".openings li button");
  await names.filter({ hasText: "ローズ" }).first().waitFor();
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  assert.equal(await movesOf(game), ROSE);

  await game.run((element) => (element.lang = "en"));
  await names.filter({ hasText: "Greenberg" }).waitFor();
  assert.equal(await names.filter({ hasText: "Tiger" }).count(), 0);
  await names.filter({ hasText: "Greenberg" }).click();
  assert.equal((await game.state()).opening, "Greenberg");
  await page.getByRole("searchbox").fill("Sicilian");
  await game.sees("No opening has that name.");
});

test("a drill stops at a miss, and at the book's end offers to play on", async (t) => {
  const { game, page } = await studyOf(t, "f5d6c3d3");
  await game.run((element) => (element.replyDelay = 0));
  await page.evaluate(async () => {
    window.engine = await (await import("/outflank-engine.js")).createEngine();
  });
  const book = () => game.run((element) => window.engine.book(element.state.position));
  await showTab(game, "Openings");
  await game.press("Practice from here");
  await game.press("As Black");
  await game.settled();
  const moves = await book();
  await game.click(moves.at(-1).move);
  await game.sees(new RegExp(`by the book. Better was ${moves[0].move}`));
  await game.press("Try again");
  for (let best; ([best] = await game.settled().then(book)).length;) await game.click(best.move);
  await game.sees("You stayed with the book up to its end.");
  assert.equal(await game.status(), "The book ends here");
  const line = await movesOf(game);
  await game.press("Play on");
  await game.button("New game").waitFor();
  assert.ok(line.length > 12 && (await movesOf(game)).startsWith(line));
  await pressInMore(game, "Practice");
  await game.sees("1 of 1");
});

test("Open takes an opening's name in place of its moves", async (t) => {
  const { game } = await studyOf(t, " rose ");
  assert.equal(await movesOf(game), ROSE);
});

test("a large tree is folded, and a tap opens a variation", async (t) => {
  const tree = (position, depth) =>
    (depth ? legalMoves(position) : [])
      .map((move) => {
        const node = `${sideToMove(position) === "X" ? "B" : "W"}[${move}]`;
        return `(;${node}${tree(play(position, move), depth - 1)})`;
      })
      .join("");
  const { game } = await embed(t, 'mode="replay"');
  await game.run((element, record) => (element.game = record), `(;GM[2]${tree(START, 6)})`);
  const moves = game.element.locator(".moves button");
  await game.press("1 f5, Black");
  assert.equal(await game.button("1 f5, Black").getAttribute("aria-current"), "step");
  assert.ok((await moves.count()) < 500, "of 9,912");
  const fold = game.element.locator('.moves [aria-expanded="false"]').last();
  const name = await fold.getAttribute("aria-label");
  await fold.click();
  const current = game.element.locator(".moves [aria-current]");
  assert.equal(await current.getAttribute("aria-label"), name);
  assert.equal(await current.getAttribute("aria-expanded"), null);
});
