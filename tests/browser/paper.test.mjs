// Printing: pages are printed to PDF, and each sheet is rendered and looked at.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Driver, FULL_DRAW, newPage, squaresOf } from "../support/browser.mjs";
import { hostPage, serve } from "../support/server.mjs";

const READER = dirname(fileURLToPath(import.meta.resolve("unpdf/pdfjs")));

/**
 * Runs in a page. For each sheet: its words with their place and their darkest pixel, and the
 * stretches of green felt, from top to bottom.
 */
async function readSheets() {
  const { getDocument } = await import("/pdfjs.mjs");
  const data = await (await fetch("/printed.pdf")).arrayBuffer();
  const pdf = await getDocument({ data }).promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const viewport = sheet.getViewport({ scale: 2 });
    const [width, height] = [viewport.width, viewport.height].map(Math.floor);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    await sheet.render({ canvas, viewport }).promise;
    const pixels = (...box) => pen.getImageData(...box).data;
    const felts = [];
    for (let y = 0; y < height; y++) {
      const row = pixels(0, y, width, 1);
      const green = [];
      for (let x = 0; x < width; x++) if (row[4 * x + 1] > row[4 * x] + 40) green.push(x);
      if (!green.length) continue;
      if (!(felts.at(-1)?.bottom > y - 12)) felts.push({ top: y, width: 0 });
      const across = green.at(-1) - green[0];
      Object.assign(felts.at(-1), { bottom: y, width: Math.max(across, felts.at(-1).width) });
    }
    const { items } = await sheet.getTextContent();
    const words = items
      .filter(({ str }) => str.trim())
      .map(({ str, transform, ...size }) => {
        const [x, y] = viewport.convertToViewportPoint(transform[4], transform[5]);
        const reds = pixels(x, y, 2 * size.width + 1, -2 * size.height).filter(
          (_, at) => at % 4 === 0,
        );
        const sorted = reds.toSorted();
        return { text: str, y, ink: sorted[0], ground: sorted[sorted.length >> 1] };
      });
    sheets.push({ felts, words });
  }
  return sheets;
}

async function print(t, page, format) {
  for (const board of await page.locator("outflank-game").all())
    await (await new Driver(page, board).ready()).atRest();
  const pdf = await page.pdf({
    format,
    printBackground: true,
    margin: { top: "2cm", bottom: "2cm" },
  });
  const site = await serve(t, { root: READER, types: { ".mjs": "text/javascript" } });
  site.pages["/printed.pdf"] = pdf;
  const viewer = await page.context().newPage();
  await viewer.goto(`${site.url}/blank.html`);
  return viewer.evaluate(readSheets);
}

const textOf = (sheets) =>
  sheets
    .flatMap(({ words }) => words.map(({ text }) => text))
    .join("")
    .replace(/\s/g, "");

/** The boards and the words that match `pattern`, in their order. Each board must be whole and clear. */
function outline(sheets, pattern) {
  return sheets.flatMap(({ felts, words }) => {
    // A board's own numbers and letters are text too, of one or two characters.
    for (const { top, bottom, width } of felts) {
      assert.ok(Math.abs(bottom - top - width) < 8, `a board of ${width} by ${bottom - top}`);
      assert.deepEqual(
        words.filter(({ text, y }) => y > top && y < bottom && text.length > 2),
        [],
      );
    }
    const boards = felts.map(({ top }) => ({ text: "board", y: top }));
    const named = words.filter(({ text }) => pattern.test(text));
    return [...boards, ...named].sort((a, b) => a.y - b.y).map(({ text }) => text);
  });
}

for (const format of ["A4", "Letter"]) {
  test(`on ${format}, each board of the article is whole and in its place`, async (t) => {
    const [page, site] = [await newPage(t), await serve(t)];
    await page.goto(`${site.url}/article.html`);
    // In green, the first board can be found as the others are.
    await page
      .locator("outflank-game")
      .first()
      .evaluate((board) => board.removeAttribute("theme"));
    const sheets = await print(t, page, format);
    assert.ok(sheets.length > 1);
    assert.deepEqual(outline(sheets, /^(The game|Your turn)$/), [
      ...["board", "The game", "board", "Your turn", "board"],
    ]);
    assert.match(
      textOf(sheets),
      /1\.f52\.f6.*54\.h8Thecorner.*54\.b8This.*Whitewins38–26.*Onlyonemove/,
    );
    assert.doesNotMatch(textOf(sheets), /Back|Forward|Hint|Analysis|Openings/);
  });
}

test("a dark replay prints all its moves and comments, dark on white, over several sheets", async (t) => {
  const notes = squaresOf(FULL_DRAW).map(
    (square, ply) => `${square} {Note ${ply}: ${"more words on the move ".repeat(9)}}`,
  );
  notes[1] += " ({Or} e3?! {[%mark f6 A] Rare.}) {Back to the game.}";
  const board = `<outflank-game mode="replay" theme="dark" game="{First.} ${notes.join(" ")}"></outflank-game>`;
  const filler = '<p style="height: 17cm">Above</p>';
  const site = await serve(t, {
    pages: { "/host.html": hostPage(`${filler}${board}<p>Below</p>`) },
  });
  const page = await newPage(t, { viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}/host.html`);
  const sheets = await print(t, page, "A4");
  assert.ok(sheets.length > 2);
  assert.deepEqual(outline(sheets, /^(Above|First\.|Below)$/), [
    "Above",
    "board",
    "First.",
    "Below",
  ]);
  // A sheet lists the host page's words first, wherever they stand.
  const text = textOf(sheets).replace("Below", "");
  assert.deepEqual(
    text.match(/\d+\.[a-h][1-8]Note\d+/g),
    squaresOf(FULL_DRAW).map((square, ply) => `${ply + 1}.${square}Note${ply}`),
  );
  assert.match(text, /Or2\.e3\?!\[A:f6\]Rare\.Backtothegame\.3\.f6/);
  assert.match(text, /Thepositionafter60\.[a-h][1-8]/);
  const prose = sheets.flatMap(({ words }) => words).filter(({ text }) => text.includes("Note"));
  assert.deepEqual(
    prose.filter(({ ink, ground }) => ink > 90 || ground < 240),
    [],
  );
});
