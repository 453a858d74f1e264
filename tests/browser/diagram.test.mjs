// Diagrams and annotated games: numbers, marks, print, comments, and a record from `src`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, WIPE_OUT, embed, newPage, visit } from "../support/browser.mjs";
import { hostPage, serve } from "../support/server.mjs";

const nameOf = (game, square) => game.square(square).getAttribute("aria-label");

test("a square's name includes its number and its label, and follows the attributes", async (t) => {
  const { game } = await embed(
    t,
    'mode="diagram" game="f5d6c3" numbers="all" marks="C3:a g2:× h1:12"',
  );
  assert.deepEqual(await Promise.all(["f5", "c3", "g2"].map((square) => nameOf(game, square))), [
    "f5, black, move 1",
    "c3, black, move 3, marked a",
    "g2, empty, marked ×",
  ]);
  await game.run((element) => Object.assign(element, { numbers: 2, marks: null }));
  assert.deepEqual(await Promise.all(["f5", "c3"].map((square) => nameOf(game, square))), [
    "f5, black",
    "c3, black, move 3",
  ]);
});

test("a bare diagram for print is the board alone, black on white, with no tab stop", async (t) => {
  const { game, page } = await embed(
    t,
    'mode="diagram" controls="bare" theme="print" style="width: 240px"',
  );
  const [element, board] = await Promise.all(
    [game.element, game.element.locator("[part=board]")].map((one) => one.boundingBox()),
  );
  assert.deepEqual([element, board.height], [board, 240]);
  assert.deepEqual(await game.colorAt("a1"), [255, 255, 255]);
  assert.deepEqual(await game.colorAt("e4"), [0, 0, 0]);
  await page.keyboard.press("Tab");
  await game.click("d3");
  assert.equal(await game.run(({ shadowRoot }) => shadowRoot.activeElement), null);
  assert.equal(await nameOf(game, "d4"), "d4, white");
});

test("a diagram can be as narrow as 180 px, and is drawn finer for paper", async (t) => {
  const { game } = await embed(t, 'mode="diagram" controls="bare" style="width: 180px"');
  assert.equal((await game.element.locator("[part=board]").boundingBox()).width, 180);
  await game.atRest();
  await game.run(({ shadowRoot }) => {
    window.widths = [];
    for (const type of ["beforeprint", "afterprint"])
      addEventListener(type, () => window.widths.push(shadowRoot.querySelector("canvas").width));
  });
  await game.page.pdf();
  assert.deepEqual(await game.run(() => window.widths), [540, 180]);
});

test("of many diagrams, only those near the screen hold a canvas, and all do on paper", async (t) => {
  const diagram = '<outflank-game mode="diagram" controls="bare" game="f5" style="width: 240px">';
  const pages = { "/book.html": hostPage(`${diagram}</outflank-game>`.repeat(30)) };
  const host = await serve(t, { pages });
  const page = await newPage(t);
  await (await visit(page, `${host.url}/book.html`)).atRest();
  const last = await new Driver(page, page.locator("outflank-game").last()).ready();
  await page.evaluate(() => {
    const games = [...document.querySelectorAll("outflank-game")];
    window.drawn = () =>
      games.flatMap(({ shadowRoot }, at) => (shadowRoot.querySelector("canvas").width ? at : []));
    addEventListener("beforeprint", () => (window.printed = window.drawn().length));
  });
  const drawn = () => page.evaluate(() => window.drawn());
  assert.deepEqual(await drawn(), [0, 1, 2, 3, 4]);
  await last.run((game) => (game.load("d3"), game.scrollIntoView()));
  assert.ok(
    Math.max(...(await last.colorAt("d3", 0.3))) < 90,
    "it shows what changed out of sight",
  );
  assert.deepEqual(await drawn(), [25, 26, 27, 28, 29]);
  await page.pdf();
  assert.equal(await page.evaluate(() => window.printed), 30);
  assert.deepEqual(await drawn(), [25, 26, 27, 28, 29]);
});

test("a comment is shown as text in its part, and only a whole export has it", async (t) => {
  const { game } = await embed(t, 'mode="replay" game="f5 {<b>Usual</b>} d6 {Or f6.} c3" ply="1"');
  const comment = game.element.locator("[part=comment]");
  assert.equal(await comment.textContent(), "<b>Usual</b>");
  const [cut, whole] = await game.run((element) => [
    element.export("pgn"),
    element.export("pgn", { whole: true }),
  ]);
  assert.doesNotMatch(cut, /d6/i);
  assert.match(whole, /Or f6\..*c3/is);
  await game.press("Last");
  assert.ok(await comment.isHidden());
});

async function withSource(t, attributes, pages, options) {
  const html = hostPage(`<outflank-game mode="replay" ${attributes}></outflank-game>`);
  const host = await serve(t, { pages: { "/blog/post.html": html, ...pages } });
  return { host, game: await visit(await newPage(t, options), `${host.url}/blog/post.html`) };
}

test("src is open by ready, is followed when it changes, and gives way to game", async (t) => {
  const pages = { "/blog/a.txt": WIPE_OUT, "/b.txt": Buffer.from("\ufefff5 d6 c3", "utf16le") };
  const { game, host } = await withSource(t, 'src="a.txt" ply="2"', pages);
  assert.equal((await game.state()).moves, "e6f4");
  await game.run((element) => (element.src = "/b.txt"));
  await game.until(({ moves }) => moves === "f5d6");
  await game.run((element) => Object.assign(element, { game: "d3c3", src: "a.txt" }));
  assert.equal((await game.state()).moves, "d3c3");
  await game.run((element) => (element.game = null));
  await game.until(({ moves }) => moves === "e6f4");
  assert.equal(host.fetched(/a\.txt/).length, 2);
  await game.run((element) => (element.src = "/b.txt"));
  await game.until(({ moves }) => moves === "f5d6");
  await game.run((element) => Object.assign(element, { src: "a.txt", ply: 8 }));
  await game.until(({ ply }) => ply === 8);
  assert.deepEqual(await game.heard("error"), []);
});

test("a slow src does not replace the record that was asked for after it", async (t) => {
  const { game, host } = await withSource(t, "", { "/slow.txt": "d3c3", "/quick.txt": "f5d6" });
  let send;
  const asked = new Promise((told) => {
    host.intercept = (path) =>
      path === "/slow.txt" ? new Promise((sent) => told(void (send = sent))) : undefined;
  });
  await game.run((element) => (element.src = "/slow.txt"));
  await asked;
  await game.run((element) => (element.src = "/quick.txt"));
  await game.until(({ moves }) => moves === "f5d6");
  const finished = game.page.waitForEvent("requestfinished");
  send();
  await finished;
  await game.atRest();
  assert.equal((await game.state()).moves, "f5d6");
});

test("a src that is missing says so, and Retry opens it once it is there", async (t) => {
  const { game, host } = await withSource(t, 'src="/a.txt"', {}, { allowErrors: /404/ });
  assert.match((await game.heard("error"))[0].message, /a\.txt.*HTTP 404/);
  await game.sees("The game could not be fetched.");
  host.pages["/a.txt"] = WIPE_OUT;
  await game.press("Retry");
  await game.until(({ moves }) => moves === WIPE_OUT);
  assert.equal(await game.element.locator(".notice").count(), 0);
});

test("a src that is too large, is no record, or lacks CORS names the cause", async (t) => {
  const other = await serve(t, { pages: { "/a.txt": WIPE_OUT } });
  const pages = { "/large.txt": Buffer.alloc(17 * 2 ** 20, " "), "/bad.txt": "f5 a1" };
  const { game } = await withSource(t, "", pages, { allowErrors: /CORS|ERR_FAILED/ });
  for (const [index, [src, cause]] of [
    ["/large.txt", /larger than 16 MB/],
    ["/bad.txt", /a1, flips nothing/],
    [`${other.url}/a.txt`, /CORS/],
  ].entries()) {
    await game.run((element, src) => (element.src = src), src);
    await game.page.waitForFunction((count) => window.heard.length > count, index);
    assert.match((await game.heard("error"))[index].message, cause);
    assert.equal(await game.element.locator(".notice").count(), 1);
  }
});
