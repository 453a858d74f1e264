// The builder, as an owner uses it. What it makes is checked by pasting it into a page.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PHONE, WIPE_OUT, embed, newPage } from "../support/browser.mjs";
import { Builder, SITE, expectFelt, paste } from "../support/builder.mjs";
import { chooseOpponent, editMove, pressInMore } from "../support/panels.mjs";
import { DIST, serve } from "../support/server.mjs";

/** Black's c5 ends the game. */
const WIN_IN_ONE = "e6f4e3f6g5d6e7f5";
const COMMENT = /comment/i;
const nameOf = (game, square) => game.square(square).getAttribute("aria-label");
const RECORD = "Game or position";
const NAMED = '[Black "Ann"]\nf5 d6 {Usual.} (f6) c3 *';

async function deleteMove(board) {
  await editMove(board, "Delete this move");
  await board.element.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
}

test("it opens on four pictures, and each kind asks only for what it needs", async (t) => {
  const [page, site] = [await newPage(t), await serve(t, SITE)];
  await page.goto(`${site.url}/outflank/builder.html?snippet=shortcode`);
  await page.locator(".kinds").waitFor();
  assert.deepEqual(await page.locator("a:has(.mini-board) b").allTextContents(), [
    ...["Game", "Annotated game", "Diagram", "Puzzle"],
  ]);
  const builder = new Builder(page);
  for (const [kind, first, shortcode] of [
    ["play", /^Opponent,Level,The reader plays,Keep.*,Colors$/, 'storage-key="reversi"'],
    ["replay", /^Game or position,Or a record's address,Open at move,Colors$/, 'mode="replay"'],
    [
      "diagram",
      /^Game or position,Open at move,Number from move,Colors,Theme$/,
      'mode="diagram" controls="bare" style="max-width: 280px"',
    ],
    ["puzzle", /^Game or position,Question,Right answers,Explanation$/, 'mode="puzzle"'],
    ["edit", /^Game or position,Colors,Theme$/, 'mode="edit"'],
  ]) {
    await builder.make(kind);
    assert.match(String(await page.locator(".form > .field > span").allTextContents()), first);
    assert.equal(await builder.value("The snippet"), `[outflank ${shortcode}]`);
  }
});

test("a game is kept for its readers unless the owner declines", async (t) => {
  const builder = await Builder.open(t);
  const { page } = builder;
  await builder.choose("Level", "max");
  const keyOf = async () => (await builder.snippet("shortcode")).match(/storage-key="(.+?)"/)[1];
  const other = await keyOf();
  await builder.choose("Level", "hard");
  assert.equal(new Set(["reversi", other, await keyOf()]).size, 3, "each would resume the others");
  await builder.fill("Keep them under", "club");
  assert.equal(await builder.snippet("shortcode"), '[outflank level="hard" storage-key="club"]');
  const snippets = [await builder.snippet("script"), await builder.snippet("iframe")];
  await builder.choose("Opponent", "human");
  await builder.field("Keep each reader").uncheck();
  assert.equal(await builder.snippet("shortcode"), '[outflank opponent="human"]');
  for (const snippet of snippets) {
    const game = await paste(t, page, snippet);
    await game.expectReply();
    await game.reload();
    assert.equal((await game.state()).ply, 2);
  }
});

test("each kind keeps its own work, over a visit elsewhere and in another tab", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const builder = await Builder.open(t, "replay", { permissions });
  const { page } = builder;
  await builder.fill(RECORD, "f5 d6 c3");
  await builder.make("diagram");
  await builder.press("Take it from your annotated game");
  await (await builder.use("Moves")).click("d3");
  await (await builder.use("Labels")).click("a1");
  const snippet = await builder.snippet("script");
  assert.match(snippet, /game="f5d6c3d3" marks="a1:A"/);
  await builder.make("puzzle");
  assert.match(await builder.value("The snippet"), /<outflank-game mode="puzzle">/);
  assert.ok(await page.getByRole("button", { name: /^Copy the/ }).isDisabled());

  await page.getByRole("link", { name: "Manual" }).click();
  await page.getByRole("link", { name: "Builder", exact: true }).click();
  await builder.make("replay");
  assert.equal(await builder.value(RECORD), "f5 d6 c3");
  await builder.make("diagram");
  await builder.press("Copy");
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), snippet);

  const other = new Builder(await page.context().newPage());
  await other.page.goto(page.url());
  await other.fill(RECORD, "e6");
  await builder.board.until(({ moves }) => moves === "e6");
});

test("where storage is refused, the builder works and says so", async (t) => {
  const builder = await Builder.open(t, "diagram");
  await builder.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await builder.fill(RECORD, "f5");
  await builder.page.getByText("refuses to keep your work").waitFor();
  assert.match(await builder.snippet("script"), /game="f5"/);
});

test("nothing that is done on the preview changes the snippet", async (t) => {
  const builder = await Builder.open(t);
  const { board, page } = builder;
  const game = await builder.snippet("script");
  await board.expectReply();
  await chooseOpponent(board, /^Hard/);
  assert.equal(await builder.snippet("script"), game);

  await builder.make("replay");
  await builder.fill(RECORD, NAMED);
  const replay = await builder.snippet("script");
  await board.until(({ moves }) => moves === "f5d6c3");
  await board.click("d3");
  assert.equal(await board.button(/comment|Edit move/i).count(), 0);
  assert.equal(await builder.snippet("script"), replay);
  const stored = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(stored, ["outflank-builder:replay"]);
});

test("on a phone, an owner clicks out a numbered diagram with labels, in blue", async (t) => {
  const builder = await Builder.open(t, "diagram", PHONE);
  const { page, board } = builder;
  await (await builder.use("Moves")).clickAll("f5d6c3d3");
  await board.press("Back");
  await (await builder.use("Labels")).clickAll("a1b1c1b1");
  await builder.fill("Number from move", "2");
  await page.getByRole("radio", { name: "blue" }).click();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

  for (const snippet of [await builder.snippet("script"), await builder.snippet("iframe")]) {
    const game = await paste(t, page, snippet);
    assert.equal((await game.state()).moves, "f5d6c3");
    assert.equal(await game.element.getAttribute("marks"), "a1:A c1:C");
    assert.match(await nameOf(game, "c3"), /move 3/);
    await expectFelt(game, [0x2b, 0x6c, 0xab]);
  }
});

test("a diagram is saved as a large picture of what is shown", async (t) => {
  const builder = await Builder.open(t, "diagram");
  const { page } = builder;
  await builder.fill(RECORD, "f5 d6");
  await builder.choose("Theme", "print");
  await builder.fill("Labels on squares", "a1:■");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as PNG" }).click();
  const bytes = [...readFileSync(await (await download).path())];
  const seen = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const middle = (line) => picture.width * (0.04 + 0.115 * (line + 0.5));
    const isDark = (file, rank) => pen.getImageData(middle(file), middle(rank), 1, 1).data[0] < 99;
    return { large: picture.width >= 1200, a1: isDark(0, 0), b1: isDark(1, 0), f5: isDark(5, 4) };
  }, bytes);
  assert.deepEqual(seen, { large: true, a1: true, b1: false, f5: true });
});

test("a picture's numbers can be read on both colors, and a bad game gives none", async (t) => {
  const builder = await Builder.open(t, "diagram");
  const { page } = builder;
  const save = () => page.getByRole("button", { name: "Save as PNG" }).click();
  let downloads = 0;
  page.on("download", () => downloads++);
  await builder.fill(RECORD, "f5 a1");
  await builder.says("Move 2, a1");
  assert.ok(await page.getByRole("button", { name: "Save as PNG" }).isDisabled());

  await builder.fill(RECORD, "f5 d6");
  await builder.fill("Number from move", "1");
  for (const theme of ["light", "dark", "print"]) {
    await builder.choose("Theme", theme);
    const [download] = await Promise.all([page.waitForEvent("download"), save()]);
    const contrasts = await page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        pen.drawImage(picture, 0, 0);
        const start = (line) => picture.width * (0.04 + 0.115 * (line + 0.35));
        const size = picture.width * 0.115 * 0.3;
        const contrast = (file, rank) => {
          const { data } = pen.getImageData(start(file), start(rank), size, size);
          const reds = data.filter((_, at) => at % 4 === 0);
          return Math.max(...reds) - Math.min(...reds);
        };
        return [contrast(5, 4), contrast(3, 5)];
      },
      [...readFileSync(await download.path())],
    );
    assert.ok(Math.min(...contrasts) > 150, `${theme}: ${contrasts}`);
  }
  assert.equal(downloads, 3);
});

test("an owner places discs, and Undo brings back the game that they replaced", async (t) => {
  const builder = await Builder.open(t, "diagram");
  await builder.fill(RECORD, "f5 d6");
  await (await builder.use("Discs")).click("a1");
  assert.match(await builder.value(RECORD), /^X-{26}OX/);
  await builder.press("Undo change");
  assert.equal(await builder.value(RECORD), "f5 d6");

  await (await builder.use("Discs")).press("Clear");
  await builder.board.clickAll("c8d8");
  const game = await paste(t, builder.page, await builder.snippet("script"));
  assert.equal((await game.state()).position.slice(0, 64), `${"-".repeat(58)}XX----`);
});

test("a diagram's moves keep its record's notes, and can be undone after a reload", async (t) => {
  const builder = await Builder.open(t, "diagram");
  await builder.fill(RECORD, NAMED);
  await (await builder.use("Moves")).press("Back");
  assert.deepEqual([await builder.value(RECORD), await builder.value("Open at")], [NAMED, "2"]);
  await (await builder.use("Moves")).click("c5");
  const snippet = await builder.snippet("script");
  assert.match(snippet, /Ann.*{Usual\.}.*c5 \(2\. c3\)/);
  await builder.page.reload();
  await builder.press("Undo change");
  assert.equal(await builder.value(RECORD), NAMED);
  await builder.press("Redo change");
  assert.equal(await builder.snippet("script"), snippet);
  assert.equal((await (await paste(t, builder.page, snippet)).state()).moves, "f5d6c5");
});

test("an owner clicks out a game with a variation, a comment, a glyph and a mark", async (t) => {
  const builder = await Builder.open(t, "replay");
  const board = await builder.use("Moves and notes");
  await board.clickAll("f5d6");
  assert.equal(await builder.value(RECORD), "f5d6");
  assert.equal(await builder.page.getByRole("link", { name: "Discs" }).count(), 0);
  await (await builder.use("Moves and notes")).press("Back");
  await board.click("f6");
  await board.press(COMMENT);
  await board.element.locator("textarea").fill("Also <good>");
  await board.press("Save");
  assert.equal((await (await builder.use("Moves and notes")).state()).moves, "f5f6");
  await editMove(board, "Mark");
  await board.press(/^!\?/);
  await board.press("Circle");
  await board.click("a1");
  for (const snippet of [await builder.snippet("script"), await builder.snippet("iframe")]) {
    const game = await paste(t, builder.page, snippet);
    assert.equal((await game.state()).moves, "f5d6");
    const pgn = await game.run((game) => game.export("pgn", { whole: true }));
    assert.match(pgn, /d6 \(1\.\.\. f6!\? {.*a1.*Also <good>}\)/);
  }
});

test("Delete in a named record changes the snippet, and Undo takes it back", async (t) => {
  const builder = await Builder.open(t, "replay");
  await builder.fill(RECORD, NAMED);
  const board = await builder.use("Moves and notes");
  await deleteMove(board);
  assert.equal(await board.element.locator(".way-out, .notice").count(), 0);
  await pressInMore(board, "Set up a position");
  await board.click("a1");
  assert.match(await builder.snippet("script"), /Ann.*d6 {Usual\.} \(1\.\.\. f6\) \*/);
  await builder.use("Moves and notes");
  await builder.press("Undo change");
  await board.until(({ moves }) => moves === "f5d6");
  assert.equal(await builder.value(RECORD), NAMED);
});

test("a comment that is still being typed is saved, however the owner leaves it", async (t) => {
  const builder = await Builder.open(t, "replay");
  const { board, page } = builder;
  await builder.fill(RECORD, NAMED);
  for (const [text, leave] of [
    ["Tiger.", () => board.press("Back")],
    ["Done.", () => builder.done()],
    ["Gone back.", () => page.goBack()],
    ["Reloaded.", () => page.reload()],
  ]) {
    await (await builder.use("Moves and notes")).press(COMMENT);
    await board.element.locator("textarea").fill(text);
    await leave();
    await page.locator("outflank-game").waitFor();
    assert.ok((await builder.value(RECORD)).includes(`{${text}}`), text);
  }
});

test("no step replaces a record with a typing error", async (t) => {
  const builder = await Builder.open(t, "diagram");
  await builder.fill(RECORD, "f5 d6 a1");
  await builder.page.getByRole("link", { name: "Moves" }).click();
  await builder.says(/Mend the record first.*a1/);
  assert.equal(await builder.page.locator("outflank-game").count(), 0);
  assert.equal(await builder.value(RECORD), "f5 d6 a1");
});

test("a record's address goes into the snippet, and a step can start from it", async (t) => {
  const builder = await Builder.open(t, "diagram");
  const src = `${builder.site.url}/final.txt`;
  builder.site.pages["/final.txt"] = "f5 d6 c3";
  await builder.fill("record's address", src);
  await (await builder.use("Moves")).press("Back");
  const game = await paste(t, builder.page, await builder.snippet("script"));
  assert.deepEqual(await game.run(({ src, state }) => [src, state.moves]), [src, "f5d6"]);
});

test("a puzzle with a question keeps its record's names and marks", async (t) => {
  const builder = await Builder.open(t, "puzzle");
  await builder.fill(RECORD, `[Black "Ann"] ${WIN_IN_ONE} {[%mark c5 A] Old.}`);
  await builder.fill("Question", "Win at once.");
  await builder.says(/(by|prefers) c5/);
  const game = await paste(t, builder.page, await builder.snippet("script"));
  await game.sees("Win at once.");
  assert.match(await nameOf(game, "c5"), /\bA\b/);
  assert.match(await game.run((element) => element.export("pgn")), /\[Black "Ann"\]/);
});

test("a title is kept, and a new game drops the old one's place and labels", async (t) => {
  const builder = await Builder.open(t, "replay");
  await builder.fill(RECORD, "Club final\nf5 d6");
  await (await builder.use("Moves and notes")).click("c3");
  assert.match(await builder.snippet("script"), /Club final[^]*f5 d6 2\. c3/);
  await builder.make("diagram");
  await builder.fill(RECORD, "f5d6c3");
  await builder.fill("Open at move", "1");
  await builder.fill("Labels on squares", "a1:A");
  await builder.field(RECORD).press("End");
  await builder.page.keyboard.type("d3");
  assert.match(await builder.snippet("shortcode"), /ply="1" marks="a1:A"/);
  await builder.fill(RECORD, "f5 f6");
  assert.doesNotMatch(await builder.snippet("shortcode"), /ply|marks/);
  await builder.press("Undo change");
  assert.match(await builder.snippet("shortcode"), /game="f5d6c3d3" ply="1" marks="a1:A"/);
});

test("Share says when a format keeps no comments", async (t) => {
  const { game: board } = await embed(t, 'mode="replay"');
  await (await board.ready()).click("f5");
  await pressInMore(board, "Share");
  await board.press("As text or a file");
  const caution = board.element.getByText("keeps no comments").filter({ visible: true });
  assert.equal(await caution.count(), 0, "there are none to lose");
  await board.page.keyboard.press("Escape");
  await board.run((game) => game.load("f5 {Mine.}"));
  await pressInMore(board, "Share");
  await board.sees(/leaves out.*(comments|notes)/);
  await board.press("As text or a file");
  await caution.waitFor();
  await board.press("Copy");
  const copied = board.element.locator("textarea[readonly]");
  await copied.waitFor();
  await board.element.getByLabel("Format").filter({ visible: true }).selectOption("sgf");
  assert.equal(await copied.count(), 0, "the text of another format is not left on show");
  assert.equal(await caution.count(), 0);
});

test("a puzzle with nothing to solve is warned of", async (t) => {
  const builder = await Builder.open(t, "puzzle");
  const warns = (text) => builder.page.locator(".problem", { hasText: text }).waitFor();
  await builder.fill(RECORD, "f5");
  await builder.fill("Open at move", "0");
  await warns("nothing to solve: every legal move is as good");
  await builder.fill(RECORD, WIPE_OUT);
  await warns("nothing to solve: the game is over");
  await builder.fill(RECORD, `XO${"-".repeat(62)} X`);
  await warns("nothing to solve: c1 is the only legal move");
  await builder.fill(RECORD, "f5");
  await builder.fill("Right answers", "f4 d6 f6");
  await warns("nothing to solve: every legal move is a right answer");
  await builder.fill("Right answers", "a1");
  await warns("a1 cannot be played here");
  await builder.fill(RECORD, WIN_IN_ONE);
  await builder.fill("Right answers", "g4");
  await warns("The engine prefers c5");
  await (await builder.use("Answer")).clickAll("g4c5");
  await builder.done();
  await builder.says("agrees");
  assert.equal(await builder.value("Right answers"), "c5");
  assert.equal(await builder.page.locator(".problem").textContent(), "");
});

for (const [start, record] of [
  ["a game", WIN_IN_ONE],
  ["a position", `${"-".repeat(16)}----X------XXX-----OOOX----XXX------X-----------${" X"}`],
]) {
  test(`a puzzle from ${start} shows the owner's question, and then the explanation`, async (t) => {
    const builder = await Builder.open(t, "puzzle");
    await builder.fill(RECORD, record);
    await builder.fill("Question", "Is it a1 } or not?");
    await builder.fill("Explanation", 'Not a1: "c5" flips all.');
    await builder.says(/(by|prefers) c5/);
    const game = await paste(t, builder.page, await builder.snippet("script"));
    await game.sees("Is it a1 } or not?");
    assert.doesNotMatch(await game.element.locator("[part=comment]").textContent(), /c5/);
    await game.click("c5");
    await game.sees('Not a1: "c5" flips all.');
  });
}

test("the site has every page and heading that the builder, the article and the docs link to", () => {
  const docs = readdirSync(`${DIST}/docs`).filter((name) => name.endsWith(".html"));
  // The builder's notes have links that are not in its HTML.
  const notes = readFileSync(new URL("../../www/site/builder/design.tsx", import.meta.url), "utf8");
  const broken = ["builder.html", "article.html", ...docs.map((name) => `docs/${name}`)].flatMap(
    (name) => {
      const page = pathToFileURL(`${DIST}/${name}`);
      const html = readFileSync(page, "utf8") + (name === "builder.html" ? notes : "");
      return [...html.matchAll(/href="(?!https?:)([^"]+)"/g)]
        .filter(([, href]) => {
          const link = new URL(href, page);
          const file = fileURLToPath(link);
          const id = link.hash && `id="${link.hash.slice(1)}"`;
          return !existsSync(file) || !readFileSync(file, "utf8").includes(id);
        })
        .map(([, href]) => `${name}: ${href}`);
    },
  );
  assert.deepEqual(broken, []);
});
