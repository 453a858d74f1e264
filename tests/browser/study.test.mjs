// The study board and the position editor.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, WIPE_OUT, embed, ownPage } from "../support/browser.mjs";
import {
  editMove,
  expectAccessible,
  leave,
  leaveAll,
  openMyGames,
  openRecord,
  pressInMore,
  pressInSheet,
  showTab,
} from "../support/panels.mjs";

const [ANNOTATED] = readFileSync(new URL("../samples/club.pgn", import.meta.url), "utf8").split(
  /\n(?=\[Event)/,
);

const movesOf = async (game) => (await game.state()).moves;
const mainLineOf = (game) => game.run((element) => element.export("moves", { whole: true }));
const commentOf = (game) => game.element.locator("[part=comment]").textContent();
const variationsOf = (game) => game.element.getByRole("list", { name: "Variation" });

const WIDE = { viewport: { width: 1366, height: 768 } };

const choose = (game, name) => game.element.getByRole("radio", { name }).click();
const boxOf = (game, selector) => game.element.locator(selector).first().boundingBox();

async function comment(game, text) {
  await game.press(/comment…$/);
  await game.element.getByRole("textbox").fill(text);
  await game.press("Save");
}

async function replayOf(t, record, attributes = "") {
  const { game, ...rest } = await embed(t, `mode="replay" ${attributes}`);
  await game.run((element, record) => (element.game = record), record);
  return { game, ...rest };
}

test("a replay shows the record's event, result, comments and variations, with no engine", async (t) => {
  const { game, host } = await replayOf(t, ANNOTATED);
  await game.sees(/Club night, table A1 · Result 13–0/);
  await game.press("3 e3, Black");
  assert.match(await commentOf(game), /^Now d6\sis safer\.$/);
  await variationsOf(game).last().getByRole("button", { name: "5 c6, Black" }).click();
  assert.equal(await movesOf(game), "e6f4e3d6c6");
  assert.deepEqual(host.fetched(/engine|weights|coach/), []);
});

test("a replay shows a date and a resignation, and its author's text stays text", async (t) => {
  const record = "(;GM[2]EV[<b>Cup</b>]DT[2024-05-04]RE[W+R];B[fe];W[df]C[<i>Hm</i> {move}])";
  const { game } = await replayOf(t, record);
  await game.sees("<b>Cup</b> · 2024-05-04 · White won by resignation");
  assert.equal(await commentOf(game), "<i>Hm</i> {move}");
});

test("a line that is tried stays as a variation, to comment on, promote and delete", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  await openRecord(game, "f5d6c3");
  await game.press("1 f5, Black");
  await game.clickAll("f6e6");
  await game.press("Add a comment…");
  await page.keyboard.type("The diagonal opening");
  await page.keyboard.press("ArrowLeft");
  await game.press("Save");
  await game.reload();
  assert.equal(await commentOf(game), "The diagonal opening");
  assert.equal(await mainLineOf(game), "f5d6c3");

  await editMove(game, "Promote");
  assert.equal(await mainLineOf(game), "f5f6e6");
  await game.press("2 d6, White");
  await editMove(game, "Delete this move");
  await page.keyboard.press("Escape");
  assert.equal(await variationsOf(game).count(), 1);
  await editMove(game, "Delete this move");
  await pressInSheet(game, "Delete");
  assert.equal(await variationsOf(game).count(), 0);
  assert.equal(await mainLineOf(game), "f5f6e6");
});

test("a comment that was being typed is still there after a look at another move", async (t) => {
  const { game, page } = await replayOf(t, "f5d6c3", 'storage-key="k"');
  await game.press("Add a comment…");
  await page.keyboard.type("Half a tho");
  await game.press("Back");
  await game.press("Forward");
  await game.press("Your draft…");
  assert.equal(await page.getByRole("textbox").inputValue(), "Half a tho");
});

test("the arrow keys step through a study from its move list and from its controls", async (t) => {
  const { game, page } = await replayOf(t, WIPE_OUT);
  await game.press("3 e3, Black");
  await page.keyboard.press("ArrowRight");
  assert.equal(
    await game.run(({ shadowRoot }) => shadowRoot.activeElement.ariaLabel),
    "4 f6, White",
  );
  await game.press("Back");
  await page.keyboard.press("ArrowLeft");
  assert.equal((await game.state()).ply, 2);
});

test("the game in progress can be studied, with its opening's name and scores", async (t) => {
  const { game } = await embed(t, 'opponent="human"');
  await game.clickAll("d3c5f6f5e6");
  await pressInMore(game, "Study this game");
  await game.sees("Tiger");
  await showTab(game, "Analysis");
  await game
    .button(/scores about/)
    .first()
    .waitFor();
  await game.click("e3");
  await leave(game);
  assert.equal(await game.button(/scores about/).count(), 0);
  assert.equal(await movesOf(game), "d3c5f6f5e6");
});

test("a replay with no storage offers no notes, and leads back from a line that was tried", async (t) => {
  const { game } = await replayOf(t, "f5d6c3");
  await game.press("1 f5, Black");
  await game.click("f6");
  assert.equal(await game.button(/comment|Edit move/).count(), 0);
  assert.equal(await game.element.locator(".way-out").count(), 0);
  await game.press("Return to the main line");
  await game.press("Last");
  assert.equal(await movesOf(game), "f5d6c3");
});

test("a study is named and deleted in its menu", async (t) => {
  const { game, page } = await ownPage(t);
  await openRecord(game, "f5d6c3");
  await comment(game, "Mine");
  await game.press("More");
  await game.element.getByLabel("Title").pressSequentially("Club night");
  await page.keyboard.press("Escape");
  await game.reload();
  await game.element.getByRole("heading", { name: "Club night" }).waitFor();
  await pressInMore(game, "Delete this study");
  await game.element.locator(".study").waitFor({ state: "detached" });
  await game.element.locator(".notice").getByRole("button", { name: "Undo" }).waitFor();
});

test("a record opens as itself, and offers the notes on it without moving anything", async (t) => {
  const { game } = await ownPage(t, PHONE);
  const places = () =>
    Promise.all(["[part=board]", ".moves button", ".study-tools"].map((it) => boxOf(game, it)));
  await openRecord(game, "f5d6c3");
  const before = await places();
  await comment(game, "Mine");
  await leave(game);
  await game.element.getByRole("textbox").fill("f5d6c3");
  await game.element.locator(".footer [data-kind=main]").click();
  await game.button("Your notes on this game").waitFor();
  assert.deepEqual(await places(), before);
  assert.equal(await game.element.locator("[part=comment]").count(), 0);
  await game.press("Your notes on this game");
  assert.equal(await commentOf(game), "Mine");
});

/** Reviews the study on screen, and comes back to it with the grades. */
async function grade(game) {
  await pressInMore(game, "Review");
  await game.element.locator(".review-side").first().click();
  await game.element.getByRole("slider").waitFor();
  await leave(game);
  await showTab(game, "Grades");
}

test("once it is reviewed, a study has every move's grade, and a mistake can be tried again", async (t) => {
  const { game, page } = await ownPage(t, {
    ...WIDE,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await openRecord(game, WIPE_OUT);
  await grade(game);
  assert.equal(await game.element.locator(".grades-table tbody tr").count(), WIPE_OUT.length / 2);
  await game.sees(/Discs lost per move.*Black \d+\.\d.*White \d+\.\d/);
  await game
    .button(/a mistake$/)
    .first()
    .click();
  await expectAccessible(page, "grades");
  const { position } = await game.state();
  await game.press("Share as a puzzle");
  await game.sees("Copied.");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /index\.html#/);
  await game.press("Try again");
  await game.element.locator(".study").waitFor({ state: "detached" });
  assert.equal((await game.state()).position, position);
  await leave(game);
  await game.element.locator(".grades-table").waitFor();
  assert.equal(await mainLineOf(game), WIPE_OUT);
});

for (const [name, options] of Object.entries({
  phone: PHONE,
  "wide screen": { ...WIDE, colorScheme: "dark" },
})) {
  test(`on a ${name} the board holds still in every tab, and axe finds nothing`, async (t) => {
    const { game, page } = await ownPage(t, { ...options, reducedMotion: "reduce" });
    await openRecord(game, ANNOTATED);
    const board = await boxOf(game, "[part=board]");
    async function check(moment) {
      await expectAccessible(page, moment);
      assert.deepEqual(await boxOf(game, "[part=board]"), board, moment);
      const body = game.element.locator(".body");
      assert.ok(await body.evaluate((it) => it.scrollHeight <= it.clientHeight + 1), moment);
    }
    await game.press("3 e3, Black");
    await check("a comment");
    for (const opener of [/comment…$/, "Edit move", "More"]) {
      await game.press(opener);
      await check(opener);
      await page.keyboard.press("Escape");
    }
    await editMove(game, "Mark");
    await check("the marks");
    await page.keyboard.press("Escape");
    await game.element.locator("button:focus", { hasText: "Edit move" }).waitFor();
    await (name === "phone" ? showTab(game, "Analysis") : game.press("Start"));
    await game.sees(/^depth \d+$/);
    await game.press("Pause");
    await check("the analysis");
    for (const tab of ["Games", "Openings"]) {
      await showTab(game, tab);
      await check(tab);
    }
    await game.press("Practice from here");
    await game.press("As Black");
    await game.button("Start over").waitFor();
    await check("the drill");
    await leave(game);
    await pressInMore(game, "Set up a position");
    await game.press("Clear");
    await check("the editor");
  });
}

test("the editor places discs, turns and mirrors, and says why a position cannot be played", async (t) => {
  const { game } = await embed(t, 'mode="edit"');
  const position = () => game.run((element) => element.export("position"));
  await game.press("Clear");
  await game.element.locator(".problem:not(:empty)").waitFor();
  assert.equal(await game.button("Play").getAttribute("aria-disabled"), "true");
  await game.press("Reset");
  await game.click("a1");
  await choose(game, "Place white discs");
  await game.clickAll("b1c1");
  await choose(game, "Remove discs");
  await game.click("c1");
  await choose(game, "White to move");
  assert.match(await position(), /^XO-{25}OX-{6}XO-{27} O$/);
  await game.press("Mirror");
  assert.match(await position(), /^-{6}OX-{19}XO-{6}OX-{27} O$/);
  await game.press("Turn");
  assert.match(await position(), /^-{27}OX-{6}XO-{18}O-{7}X O$/);
});

test("a position that is set up from More can be analyzed or played, and the game is kept", async (t) => {
  const { game } = await embed(t, 'opponent="human" storage-key="k"');
  await game.clickAll("f5d6");
  for (const way of ["Analyze", "Play"]) {
    await pressInMore(game, "Set up a position");
    await game.button("Reset").waitFor();
    await game.click("a1");
    await game.press(way);
    await game.click("c3");
    const { position, moves } = await game.state();
    assert.deepEqual([position[0], moves], ["X", "c3"]);
    if (way === "Play") {
      await openMyGames(game);
      await game.press(/left early/);
      await game.press(/2 moves/);
    } else await leaveAll(game);
    await game.until(({ moves }) => moves === "f5d6");
  }
});

test("a reload keeps Scores on in a study that a link opened", async (t) => {
  const { game, page, host } = await ownPage(t);
  await page.goto(`${host.url}/#v=1&game=f5f6e6f4&ply=3`);
  await showTab(game, "Analysis");
  await game.element.locator(".move-table").waitFor();
  await game.reload();
  await game.element.locator(".move-table").waitFor();
  assert.equal((await game.state()).ply, 3);
});
