// The builder, as an owner uses it. What it makes is checked by pasting it into a page.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PHONE, WIPE_OUT } from "../support/browser.mjs";
import { Builder, expectFelt, paste } from "../support/builder.mjs";
import { chooseOpponent, editMove, pressInMore } from "../support/panels.mjs";
import { DIST } from "../support/server.mjs";

/** Black's c5 ends the game. */
const WIN_IN_ONE = "e6f4e3f6g5d6e7f5";
const COMMENT = /comment/i;
const nameOf = (game, square) => game.square(square).getAttribute("aria-label");
const attributesIn = (shortcode) => shortcode.match(/[\w-]+(?==")/g) ?? [];

async function deleteMove(board) {
  await editMove(board, "Delete this move");
  await board.element.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
}

test("a mode asks only for what it needs, and its snippets hold nothing else", async (t) => {
  const builder = await Builder.open(t);
  const asked = () =>
    builder.page
      .locator("#settings [name]")
      .filter({ visible: true })
      .evaluateAll((fields) => fields.map(({ name }) => name).join(" "));
  assert.equal(await builder.snippet("shortcode"), "[outflank]");
  assert.equal(await asked(), "opponent level side game theme width");
  await builder.choose("Level", "hard");
  assert.equal(await builder.snippet("shortcode"), '[outflank level="hard"]');
  await builder.choose("Opponent", "human");
  assert.equal(await builder.snippet("shortcode"), '[outflank opponent="human"]');
  await builder.choose("What to show", "diagram");
  assert.equal(await asked(), "game src ply numbers marks controls theme width");
  assert.deepEqual(attributesIn(await builder.snippet("shortcode")), ["mode", "controls", "style"]);
  await builder.choose("What to show", "edit");
  assert.equal(await asked(), "game theme width");
});

test("on a phone, an owner clicks out a numbered diagram with labels, in blue", async (t) => {
  const builder = await Builder.open(t, "diagram", PHONE);
  const { page, board } = builder;
  await (await builder.use("Moves")).clickAll("f5d6c3d3");
  await board.press("Undo");
  await (await builder.use("Labels")).clickAll("a1b1c1b1");
  await builder.fill("Number from move", "2");
  await page.getByRole("button", { name: "Blue" }).click();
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
  await builder.fill("Game or position", "f5 d6");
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

test("an owner places discs, and Revert brings back the game that they replaced", async (t) => {
  const builder = await Builder.open(t, "diagram");
  const record = builder.field("Game or position");
  await record.fill("f5 d6");
  await (await builder.use("Discs")).click("a1");
  assert.match(await record.inputValue(), /^X-{26}OX/);
  await builder.page.getByRole("button", { name: "Revert" }).click();
  assert.equal(await record.inputValue(), "f5 d6");

  await (await builder.board.ready()).press("Clear");
  await builder.board.clickAll("c8d8");
  const game = await paste(t, builder.page, await builder.snippet("script"));
  assert.equal((await game.state()).position.slice(0, 64), `${"-".repeat(58)}XX----`);
});

test("stepping back in a pasted record sets the move, and keeps the record", async (t) => {
  const builder = await Builder.open(t, "diagram");
  await builder.fill("Game or position", "1. f5 d6 2. c3");
  await (await builder.use("Moves")).press("Undo");
  assert.match(await builder.snippet("shortcode"), /game="1\. f5 d6 2\. c3" ply="2"/);
});

test("an owner clicks out a game with a variation and a comment", async (t) => {
  const builder = await Builder.open(t, "replay");
  const board = await builder.use("Moves");
  await board.clickAll("f5d6");
  assert.equal(await builder.field("Game or position").inputValue(), "f5d6");
  await board.press("Back");
  await board.click("f6");
  await board.press(COMMENT);
  await board.element.locator("textarea").fill("Also <good>");
  await board.press("Save");
  const game = await paste(t, builder.page, await builder.snippet("script"));
  assert.equal((await game.state()).moves, "f5d6");
  const pgn = await game.run((game) => game.export("pgn", { whole: true }));
  assert.match(pgn, /d6 \(1\.\.\. f6 {Also <good>}\)/);
});

test("a picture's numbers can be read on both colors, and a bad game gives none", async (t) => {
  const builder = await Builder.open(t, "diagram");
  const { page } = builder;
  const save = () => page.getByRole("button", { name: "Save as PNG" }).click();
  let downloads = 0;
  page.on("download", () => downloads++);
  await builder.fill("Game or position", "f5 a1");
  await builder.says("Move 2, a1");
  await builder.board.ready();
  assert.equal(await page.getByText("Move 2, a1").count(), 1);
  assert.ok(await page.getByRole("button", { name: "Save as PNG" }).isDisabled());

  await builder.fill("Game or position", "f5 d6");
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

test("no tool erases an annotated record, and changes can be undone after a reload", async (t) => {
  const builder = await Builder.open(t, "replay");
  const { page } = builder;
  const record = builder.field("Game or position");
  const annotated = '[Black "Ann"]\nf5 d6 {Usual.} (f6) c3 *';
  await record.fill(annotated);
  assert.equal(await page.getByRole("radio", { name: "Discs" }).count(), 0);
  await builder.choose("What to show", "diagram");
  const board = await builder.use("Moves");
  await board.click("d3");
  assert.match(await builder.snippet("shortcode"), /game="f5d6c3d3"/);
  await board.press("Back");
  await board.click("g5");
  assert.match(await builder.snippet("shortcode"), /game="f5d6c3g5"/);
  await (await builder.use("Discs")).click("a1");
  assert.match(await builder.snippet("shortcode"), /game="X-/);
  assert.equal(await record.inputValue(), annotated);

  await builder.board.reload();
  const press = (name) => page.getByRole("button", { name }).click();
  for (let left = 4; left; left--) await press("Undo change");
  assert.match(await builder.snippet("shortcode"), /Ann/);
  for (let left = 3; left; left--) await press("Redo change");
  assert.match(await builder.snippet("shortcode"), /game="f5d6c3g5"/);
});

const NAMED = '[Black "Ann"]\nf5 d6 {Usual.} (f6) c3 *';

test("a diagram's moves and place leave the puzzle and the replay as they are", async (t) => {
  const builder = await Builder.open(t, "puzzle");
  await builder.fill("Game or position", NAMED);
  await builder.fill("Open at move", "1");
  const puzzle = await builder.snippet("shortcode");
  await builder.choose("What to show", "diagram");
  const board = await builder.use("Moves");
  await board.press("Back");
  assert.match(await builder.snippet("shortcode"), /ply="2"/);
  await board.click("c5");
  assert.equal(await builder.field("for this diagram only").inputValue(), "f5d6c5");
  await builder.choose("What to show", "puzzle");
  assert.equal(await builder.snippet("shortcode"), puzzle);
});

test("Delete in a named record changes the record itself, with no way back to lose it", async (t) => {
  const builder = await Builder.open(t, "replay");
  await builder.fill("Game or position", NAMED);
  const board = await builder.use("Moves");
  await deleteMove(board);
  assert.equal((await board.state()).moves, "f5d6");
  assert.equal(await board.element.locator(".way-out, .notice").count(), 0);
  assert.match(await builder.snippet("script"), /Ann.*d6 {Usual\.} \(1\.\.\. f6\) \*/);
  await pressInMore(board, "Set up a position");
  await board.click("a1");
  assert.match(await builder.snippet("script"), /Ann.*Usual/);
});

test("on Preview, a comment is published and a tried move is not", async (t) => {
  const builder = await Builder.open(t, "replay");
  await builder.fill("Game or position", NAMED);
  const { board } = builder;
  await board.until(({ moves }) => moves === "f5d6c3");
  await board.click("d3");
  assert.equal(await builder.field("Game or position").inputValue(), NAMED);
  await board.press("Back");
  await board.press(COMMENT);
  await board.element.locator("textarea").fill("Tiger.");
  await board.press("Save");
  assert.match(await builder.snippet("script"), /Ann.*{Usual\.}.*c3 {Tiger\.} \*/);
});

test("on Preview, glyphs and marks are published, and so is taking them off", async (t) => {
  const builder = await Builder.open(t, "replay");
  await builder.fill("Game or position", NAMED);
  const { board } = builder;
  await board.until(({ moves }) => moves === "f5d6c3");
  await editMove(board, "Mark");
  await board.press(/^!\?/);
  await board.press("Circle");
  await board.click("a1");
  assert.match(await builder.snippet("script"), /c3( \$5|!\?) {.*a1/);
  await board.press(/^!\?/);
  await board.click("a1");
  assert.match(await builder.snippet("script"), /c3 \*/);
});

for (const tool of ["Moves", "Preview"]) {
  test(`a comment that is still being typed on ${tool} is saved with the next change`, async (t) => {
    const builder = await Builder.open(t, "replay");
    await builder.fill("Game or position", NAMED);
    await builder.board.until(({ moves }) => moves === "f5d6c3");
    const board = await builder.use(tool);
    await board.press(COMMENT);
    await board.element.locator("textarea").fill("Tiger.");
    await board.press("Back");
    assert.match(await builder.snippet("script"), /Ann.*{Usual\.}.*c3 {Tiger\.} \*/);
    await board.press(COMMENT);
    await board.element.locator("textarea").fill("Solid.");
    await builder.use(tool === "Moves" ? "Preview" : "Moves");
    assert.match(await builder.snippet("script"), /d6 {Solid\.}/);
    await builder.board.until(({ moves }) => moves.startsWith("f5d6"));
    await board.press(COMMENT);
    await board.element.locator("textarea").fill("Unsaved.");
    await builder.page.reload();
    await builder.board.ready();
    assert.match(await builder.snippet("script"), /{Unsaved\.}/);
  });
}

test("a move on the board does not replace a record with a typing error", async (t) => {
  const builder = await Builder.open(t, "diagram");
  await builder.fill("Game or position", "f5 d6 a1");
  await builder.says(/a1/);
  await (await builder.use("Moves")).click("d3");
  assert.equal(await builder.field("Game or position").inputValue(), "f5 d6 a1");
});

test("Moves comes back to the move that was being annotated", async (t) => {
  const builder = await Builder.open(t, "replay");
  await builder.fill("Game or position", NAMED);
  await builder.board.until(({ moves }) => moves === "f5d6c3");
  await (await builder.use("Moves")).press("Back");
  await builder.use("Preview");
  assert.equal((await (await builder.use("Moves")).state()).moves, "f5d6");
});

test("a puzzle with a question keeps its record's names and marks", async (t) => {
  const builder = await Builder.open(t, "puzzle");
  await builder.fill("Game or position", `[Black "Ann"] ${WIN_IN_ONE} {[%mark c5 A] Old.}`);
  await builder.fill("Question", "Win at once.");
  await builder.says(/(by|prefers) c5/);
  const game = await paste(t, builder.page, await builder.snippet("script"));
  await game.sees("Win at once.");
  assert.match(await nameOf(game, "c5"), /\bA\b/);
  assert.match(await game.run((element) => element.export("pgn")), /\[Black "Ann"\]/);
});

test("a title is kept, and a new game drops the old one's place and labels", async (t) => {
  const builder = await Builder.open(t, "replay");
  const { page } = builder;
  await builder.fill("Game or position", "Club final\nf5 d6");
  await (await builder.use("Moves")).click("c3");
  assert.match(await builder.snippet("script"), /Club final[^]*f5 d6 2\. c3/);
  await builder.fill("Game or position", "f5d6c3");
  await builder.choose("What to show", "diagram");
  await builder.fill("Open at move", "1");
  await builder.fill("Labels on squares", "a1:A");
  await builder.field("Game or position").press("End");
  await page.keyboard.type("d3");
  assert.match(await builder.snippet("shortcode"), /ply="1" marks="a1:A"/);
  await builder.fill("Game or position", "f5 f6");
  assert.doesNotMatch(await builder.snippet("shortcode"), /ply|marks/);
  await page.getByRole("button", { name: "Undo change" }).click();
  assert.match(await builder.snippet("shortcode"), /game="f5d6c3d3" ply="1" marks="a1:A"/);
});

test("Share says when a format keeps no comments", async (t) => {
  const { board } = await Builder.open(t, "replay");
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
  assert.equal(await caution.count(), 1);
  await board.press("Copy");
  const copied = board.element.locator("textarea[readonly]");
  assert.equal(await copied.count(), 1);
  await board.element.getByLabel("Format").filter({ visible: true }).selectOption("sgf");
  assert.equal(await copied.count(), 0, "the text of another format is not left on show");
  assert.equal(await caution.count(), 0);
});

test("what is done on Preview reaches the snippet, and Delete stays in Moves", async (t) => {
  const builder = await Builder.open(t);
  const { board } = builder;
  await board.press("More");
  await board.element.getByLabel("Legal moves").selectOption("none");
  await board.page.keyboard.press("Escape");
  await chooseOpponent(board, /^Hard/);
  assert.equal(await builder.snippet("shortcode"), '[outflank level="hard" markers="none"]');

  await builder.choose("What to show", "replay");
  await (await builder.use("Moves")).clickAll("f5d6");
  await (await builder.use("Preview")).press(COMMENT);
  await board.element.locator("textarea").fill("Usual.");
  await board.press("Save");
  assert.match(await builder.snippet("script"), /d6 {Usual\.}/);
  await deleteMove(await builder.use("Moves"));
  assert.match(await builder.snippet("script"), /game="f5"/);
});

test("no choice leads to a dead end, and a game to play starts afresh unless asked", async (t) => {
  const builder = await Builder.open(t, "replay");
  await builder.page.getByText("More settings").click();
  const around = () => builder.field("Around the board").locator("option").allTextContents();
  assert.deepEqual(await around(), []);
  await builder.fill("Game or position", "f5 d6");
  await builder.choose("What to show", "puzzle");
  assert.deepEqual(await around(), ["Everything", "Count and status"]);
  await builder.choose("What to show", "play");
  assert.equal(await builder.snippet("shortcode"), "[outflank]");
  await builder.field("Start the reader's game").check();
  assert.equal(await builder.snippet("shortcode"), '[outflank game="f5 d6"]');
});

test("a puzzle with nothing to solve is warned of", async (t) => {
  const builder = await Builder.open(t, "puzzle");
  const warns = (text) => builder.page.locator("#problem", { hasText: text }).waitFor();
  await warns("nothing to solve: every legal move is as good");
  await builder.fill("Game or position", WIPE_OUT);
  await warns("nothing to solve: the game is over");
  await builder.fill("Game or position", `XO${"-".repeat(62)} X`);
  await warns("nothing to solve: c1 is the only legal move");
  await builder.fill("Game or position", "f5");
  await builder.fill("Right answers", "f4 d6 f6");
  await warns("nothing to solve: every legal move is a right answer");
  await builder.fill("Right answers", "a1");
  await warns("a1 cannot be played here");
  await builder.fill("Game or position", WIN_IN_ONE);
  await builder.fill("Right answers", "g4");
  await warns("The engine prefers c5");
  await (await builder.use("Answer")).clickAll("g4c5");
  await builder.says("agrees");
  assert.equal(await builder.field("Right answers").inputValue(), "c5");
  assert.equal(await builder.page.locator("#problem").textContent(), "");
});

for (const [start, record] of [
  ["a game", WIN_IN_ONE],
  ["a position", `${"-".repeat(16)}----X------XXX-----OOOX----XXX------X-----------${" X"}`],
]) {
  test(`a puzzle from ${start} shows the owner's question, and then the explanation`, async (t) => {
    const builder = await Builder.open(t, "puzzle");
    await builder.fill("Game or position", record);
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

test("after Back, the form is as it was left, and Copy gives its snippet", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const builder = await Builder.open(t, "diagram", { permissions });
  const { page } = builder;
  await (await builder.use("Moves")).clickAll("f5d6");
  await page.getByRole("button", { name: "Wood" }).click();
  const snippet = await builder.snippet("script");
  await page.getByRole("link", { name: /CORS/ }).click();
  await page.getByRole("heading", { name: "What a host needs" }).waitFor();
  await page.goBack();
  await builder.board.until(({ moves }) => moves === "f5d6");
  assert.equal(await builder.field("What to show").inputValue(), "diagram");
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), snippet);
  assert.match(snippet, /game="f5d6".*--outflank-felt/);
});

test("the site has every page and heading that the builder, the article and the docs link to", () => {
  const docs = readdirSync(`${DIST}/docs`).filter((name) => name.endsWith(".html"));
  const broken = ["builder.html", "article.html", ...docs.map((name) => `docs/${name}`)].flatMap(
    (name) => {
      const page = pathToFileURL(`${DIST}/${name}`);
      return [...readFileSync(page, "utf8").matchAll(/href="(?!https?:)([^"]+)"/g)]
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
