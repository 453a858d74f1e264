// What an author publishes: glyphs and marks, and word of what is wrong with a board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, FULL_DRAW, PHONE, WIPE_OUT, embed, newPage, visit } from "../support/browser.mjs";
import { editMove } from "../support/panels.mjs";
import { hostPage, serve } from "../support/server.mjs";
import { until } from "../support/tabs.mjs";

const nameOf = (game, square) => game.square(square).getAttribute("aria-label");
const errorsOf = async (game) => (await game.heard("error")).map(({ message }) => message);

test("a replay shows glyphs, marks and the words around a variation, but no clock", async (t) => {
  const record = "f5 {[%clk 0:04:58] [%mark d6 A] Choose.} d6! ({Try} f6?!) {Long.} c3 (c3 d3)";
  const { game } = await embed(t, `mode="replay" ply="1" game="${record}"`);
  assert.match(await nameOf(game, "d6"), /marked A/);
  assert.equal(await game.element.locator("[part=comment]").textContent(), "Choose.");
  const list = game.element.locator(".moves");
  assert.equal(await list.textContent(), "1 f52 d6!Try2 f6?!Long.3 c34 d3");
  assert.deepEqual(await list.locator(".variation button").allTextContents(), ["2 f6?!", "4 d3"]);
  await game.press("Forward");
  assert.doesNotMatch(await nameOf(game, "d6"), /marked/);
});

test("on a phone, a study gets a glyph and marks, and taps are moves again afterwards", async (t) => {
  const { game } = await embed(t, 'mode="replay" game="f5" storage-key="k"', PHONE);
  await editMove(game, "Mark");
  for (const name of ["?! Dubious move", "Letters A to Z"]) await game.press(name);
  await game.clickAll("d6f6f4f6");
  await game.press("Triangle");
  await game.click("a1");
  await game.press("Done");
  await game.click("d6");
  assert.match(
    await game.run((game) => game.export("pgn", { whole: true })),
    /1\. f5\?! {\[%mark a1 △\] \[%mark f4 C\] \[%mark d6 A\]} 1\.\.\. d6 \*/,
  );
});

test("at 1280 by 800 the list of moves has four rows or more, in a column of any width", async (t) => {
  const viewport = { width: 1280, height: 800 };
  const { game } = await embed(t, `mode="replay" game="${FULL_DRAW}"`, { viewport });
  for (const width of [420, 640, 1200]) {
    await game.run((game, width) => (game.style.width = `${width}px`), width);
    const { height } = await game.element.locator(".moves").boundingBox();
    assert.ok(height >= 128, `${height} at ${width}`);
  }
});

test("a whole export has a game's undone moves as a variation", async (t) => {
  const { game } = await embed(t, 'opponent="human"');
  await game.clickAll("f5d6c3");
  const [moves, ggf, pgn, sgf] = await game.run((game) => {
    game.undo();
    return ["moves", "ggf", "pgn", "sgf"].map((format) => game.export(format, { whole: true }));
  });
  assert.equal(moves.trim(), "f5d6");
  assert.doesNotMatch(ggf, /c3/i);
  assert.match(pgn, /d6.*\(.*c3\)/);
  assert.match(sgf, /\(;B\[cc\]/);
});

test("a puzzle whose record is bad or missing asks no question", async (t) => {
  for (const record of ['game="f5 a1" answer="d3"', 'src="/gone.txt" answer="c5"']) {
    const { game } = await embed(t, `mode="puzzle" ${record}`, { allowErrors: /404/ });
    await game.sees(/flips nothing|could not be fetched/);
    await game.click("d3");
    assert.deepEqual([await game.status(), (await game.state()).ply], ["No puzzle to show", 0]);
  }
});

test("a puzzle with no record says so, until it is given one", async (t) => {
  const { game } = await embed(t, 'mode="puzzle" game=""');
  assert.equal(await game.status(), "No puzzle to show");
  await game.run((element) => element.load("e6f4e3f6g5d6e7f5"));
  await game.click("c5");
  await game.until(({ over }) => over);
});

test("a click on a diagram takes the keys from a replay", async (t) => {
  const boards = ["replay", "diagram"].map(
    (mode) => `<outflank-game mode="${mode}" game="f5d6c3"></outflank-game>`,
  );
  const host = await serve(t, { pages: { "/host.html": hostPage(boards.join("")) } });
  const page = await newPage(t);
  const replay = await visit(page, `${host.url}/host.html`);
  await replay.press("Back");
  await (await new Driver(page, page.locator("[mode=diagram]")).ready()).click("a1");
  await page.keyboard.press("ArrowLeft");
  assert.equal((await replay.state()).ply, 2);
});

test("a bad answer, puzzle, label or variation is an error for the console alone", async (t) => {
  for (const [attributes, message] of [
    ['mode="puzzle" game="f5" answer="a1"', /answer has a1, which cannot be played/],
    [`mode="puzzle" game="${WIPE_OUT}"`, /nothing to solve/],
    ['mode="replay" game="f5 d6 (f6 a1)"', /variation cannot be played at a1/],
    ['mode="diagram" marks="a1:A z9:B"', /is not a value of marks/],
  ]) {
    const { game } = await embed(t, attributes);
    const errors = await errorsOf(game);
    assert.equal(errors.length, 1, attributes);
    assert.match(errors[0], message);
    assert.equal(await game.element.locator(".notice:visible").count(), 0);
    if (attributes.includes("marks")) assert.match(await nameOf(game, "a1"), /marked A/);
  }
});

test("a color that does not parse is reported, and the default stands in until it is mended", async (t) => {
  const { game } = await embed(t, 'style="--outflank-felt: #12345"');
  const [red, green] = await game.colorAt("c6");
  assert.ok(green > red + 60);
  assert.deepEqual(await errorsOf(game), [
    '"#12345" is not a value of --outflank-felt: use a CSS color.',
  ]);
  await game.run((game) => game.style.setProperty("--outflank-felt", "#c00"));
  await until(async () => (await game.colorAt("c6"))[0] > 150);
  await game.run((game) => game.style.setProperty("--outflank-felt", "blurple"));
  await until(async () => (await errorsOf(game)).length === 2);
});

test("a src that is a web page is called one, and none of it is shown", async (t) => {
  const { game } = await embed(t, 'mode="replay" src="/host.html"');
  assert.match((await errorsOf(game)).join(), /is a web page, not a game record/);
  assert.doesNotMatch(await game.element.locator(".notice").textContent(), /</);
});

test("a file of the game's that lacks a CORS header is not blamed on the connection", async (t) => {
  const cdn = await serve(t, { headers: { "access-control-allow-origin": "*" } });
  const html = hostPage("<outflank-game></outflank-game>", { script: `${cdn.url}/outflank.js` });
  const host = await serve(t, { pages: { "/host.html": html } });
  const game = await visit(await newPage(t, { allowErrors: /CORS|ERR_/ }), `${host.url}/host.html`);
  cdn.headers = {};
  await game.press("More");
  await game.sees("does not let this page use them (CORS)");
  assert.match((await errorsOf(game)).join(), /Access-Control-Allow-Origin/);
});
