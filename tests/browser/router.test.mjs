// The site's addresses, and the browser's Back, Forward and reload.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, WIPE_OUT, newPage, ownPage, visit } from "../support/browser.mjs";
import { exerciseOn, link, open } from "../support/exercises.mjs";

const SHARED = "#v=1&game=f5d6c3&ply=2";

const entries = (page) => page.evaluate(() => history.length);
const index = (page) => page.evaluate(() => window.navigation.currentEntry.index);

/** Waits until the address and the title are those of a place. */
const isAt = (page, hash, title = "") =>
  page.waitForFunction(
    ([hash, title]) =>
      new RegExp(`^${hash}$`).test(location.hash) && document.title.startsWith(title),
    [hash, title],
  );

test("the header's places have addresses and titles, for Back, Forward and a reload", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await game.expectReply();
  const places = [
    ["#learn", "Learn"],
    ["#puzzles", "Puzzles"],
    ["#games", "My games"],
    ["#learn", "Learn"],
  ];
  for (const [hash, name] of places) {
    await link(page, name).click();
    await isAt(page, hash, name);
    assert.equal(await page.locator("header [aria-current=page]").textContent(), name);
  }
  await game.reload();
  for (const [hash, name] of places.toReversed()) {
    await isAt(page, hash, name);
    await page.goBack();
  }
  await isAt(page, "", "Outflank");
  assert.equal((await game.state()).ply, 2);
  await page.goForward();
  await isAt(page, "#learn", "Learn");
  await page.waitForFunction(
    () => document.activeElement.textContent === "Learn" && document.activeElement.matches("h2"),
  );
});

test("Back closes a sheet, and closing one leaves no entry behind", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  const [start, count] = [await index(page), await entries(page)];
  const sheet = game.element.getByRole("dialog");
  await game.press("More");
  await sheet.waitFor();
  await page.goBack();
  await sheet.waitFor({ state: "hidden" });
  for (let times = 0; times < 3; times++) {
    await game.press("More");
    await sheet.waitFor();
    await page.keyboard.press("Escape");
  }
  await page.waitForFunction((start) => window.navigation.currentEntry.index === start, start);
  assert.equal(await entries(page), count + 1);
});

test("a place's way out goes back, and one that was loaded directly is replaced", async (t) => {
  const { game, host, page } = await ownPage(t, PHONE);
  await game.expectReply();
  const start = await index(page);
  await game.press("More");
  await game.press(/^Study this game/);
  await isAt(page, "#study=\\d+");
  assert.equal(await page.locator("header nav").isVisible(), false);
  assert.equal(await index(page), start + 1);
  const address = page.url();
  await game.reload();
  await game.press(/^Back to/);
  await isAt(page, "");
  assert.equal(await index(page), start);

  const other = await page.context().newPage();
  const direct = await visit(other, address);
  const count = await entries(other);
  await direct.press(/^Back to/);
  await isAt(other, "");
  assert.deepEqual([other.url(), await entries(other)], [`${host.url}/`, count]);
});

test("a finished game's review has an address", async (t) => {
  const { game, page } = await ownPage(t);
  await game.run((game, moves) => {
    game.opponent = "human";
    for (const square of moves.match(/../g)) game.play(square);
  }, WIPE_OUT);
  await game.press("Review");
  await isAt(page, "#review=\\d+", "Review");
  await game.reload();
  await isAt(page, "#review=\\d+", "Review");
  await page.goBack();
  await isAt(page, "", "Outflank");
});

test("a lesson is a place over Learn, and the focus comes back to its row", async (t) => {
  const { page } = await ownPage(t, PHONE);
  const board = await open(page, "Learn", "Quiet moves");
  await isAt(page, "#lesson-quiet", "Lesson 7 of 17");
  assert.ok(await board.element.locator("h2").evaluate((title) => title.matches(":focus")));
  await page.reload();
  await (await exerciseOn(page)).press(/Learn/);
  await isAt(page, "#learn", "Learn");
  await page.goForward();
  await exerciseOn(page);
  await page.goBack();
  await page.locator(":focus", { hasText: "Quiet moves" }).waitFor();
  await link(page, "How to play").click();
  await isAt(page, "#how");
  assert.ok(Math.abs((await page.locator("#how").boundingBox()).y) < 40);
});

test("Back closes a puzzle's sheet before it leaves the puzzle", async (t) => {
  const { page } = await ownPage(t, PHONE);
  const count = await entries(page);
  await link(page, "Outflank").click();
  assert.equal(await entries(page), count, "the logo adds no entry on Play");
  const board = await open(page, "Puzzles", /^Easy/);
  const sheet = board.element.getByRole("dialog");
  await board.press("More");
  await sheet.waitFor();
  await page.goBack();
  await sheet.waitFor({ state: "hidden" });
  await isAt(page, "#puzzle-1", "Puzzle 1");
  await board.press(/Puzzles/);
  await isAt(page, "#puzzles", "Puzzles");
  await page.goBack();
  await isAt(page, "", "Outflank");
});

test("a link stays in the address bar while it is open", async (t) => {
  const { game, host, page } = await ownPage(t);
  await page.goto(`${host.url}/${SHARED}`);
  await game.until(({ moves }) => moves === "f5d6");
  await game.reload();
  assert.deepEqual([(await game.state()).moves, page.url()], ["f5d6", `${host.url}/${SHARED}`]);
  await game.press(/^Back to/);
  await isAt(page, "");
  await page.goForward();
  await game.until(({ moves }) => moves === "f5d6");
});

test("a friend's turn is replaced by the address of its game, and then waits beside Play", async (t) => {
  const { game, page } = await ownPage(t);
  await page.evaluate(() => void (navigator.share = async ({ text }) => void (window.sent = text)));
  await game.run((game) => void (game.opponent = "link"));
  await game.click("f5");
  await game.press(/^Send/);
  const [address] = (await page.evaluate(() => window.sent)).match(/http\S+/);
  const friend = await visit(await newPage(t, { serviceWorkers: "block" }), address);
  await isAt(friend.page, "#game=\\d+");
  await friend.reload();
  assert.equal((await friend.state()).moves, "f5");
  assert.equal(await friend.element.locator(".notice").count(), 0);

  await friend.press(/^Back to/);
  await friend.page
    .locator("#aside")
    .getByRole("button", { name: /^Your move/ })
    .click();
  await isAt(friend.page, "#game=\\d+");
  await friend.until(({ moves }) => moves === "f5");
});

for (const hash of [
  "#v=1&game=f5d6",
  "#v=9&game=f5&ply=1",
  "#review=12345",
  "#study=12345",
  "#game=12345",
]) {
  test(`${hash} gives a notice and Play`, async (t) => {
    const { host, page } = await ownPage(t);
    const game = await visit(page, `${host.url}/index.html${hash}`);
    await game.element.locator(".notice").waitFor();
    await isAt(page, "", "Outflank");
    await game.expectReply();
  });
}
