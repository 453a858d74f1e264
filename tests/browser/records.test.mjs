// Bringing games in and taking them away, through the element's own controls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BLACK_PASSES, Driver, FULL_DRAW, WIPE_OUT, embed, ownPage } from "../support/browser.mjs";
import {
  chooseFile,
  chooseFiles,
  download,
  goToOpen,
  leaveAll,
  openRecord,
  pressInMore,
} from "../support/panels.mjs";
import { GAMES, NAMES } from "../support/wthor.mjs";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const ggf = (black, type, moves) =>
  `(;GM[Othello]PB[${black}]PW[Wanda]TY[${type}]BO[8 ${"-".repeat(27)}O*------*O${"-".repeat(27)} *]${moves};)\n`;

test("typed text opens over the game, which is kept; bad text names its fault", async (t) => {
  const { game, page } = await embed(t, 'game="d3c3"');
  await goToOpen(game);
  await page.getByRole("textbox").fill("f5 d6 a1");
  await game.press("Open game");
  await game.sees("Move 3, a1, flips nothing for Black");
  assert.equal((await game.state()).moves, "d3c3");
  await page.getByRole("textbox").fill("1. F5 d6 2. C3");
  await game.press("Open game");
  await game.until(({ moves }) => moves !== "d3c3");
  assert.deepEqual([(await game.state()).moves, (await game.state()).thinking], ["f5d6c3", false]);
  await leaveAll(game);
  assert.equal((await game.state()).moves, "d3c3");
});

test("of several games in a UTF-16 file the player picks one, and the unsupported one is named", async (t) => {
  const { game, page } = await embed(t);
  const text =
    ggf("Zoë <b>", "8", "B[f5]W[d6]") + ggf("Anti", "8a", "B[f5]") + ggf("Carl", "8", "B[d3]");
  await goToOpen(game);
  await chooseFile(page, Buffer.from(`\ufeff${text}`, "utf16le"));
  await game.sees(/anti/i);
  await game.press(/Zoë <b> – Wanda/);
  await game.element.locator(".study").waitFor();
  assert.match(await game.element.locator("[part=score]").textContent(), /Zoë <b>.*Wanda/);
  await pressInMore(game, "Play from here");
  await game.click("c3");
  await game.until(({ moves }) => /^f5d6c3..$/.test(moves));
});

test("a long file is read in the worker, and one over 16 MB is refused", async (t) => {
  const { game, page } = await embed(t);
  await goToOpen(game);
  await chooseFile(page, Buffer.alloc(17 * 2 ** 20, "f5"));
  await game.sees(/16 MB/);
  const started = page.waitForEvent("worker");
  await chooseFile(page, Buffer.from(`${FULL_DRAW}\n`.repeat(2999) + WIPE_OUT));
  await game.sees(/^3,?000 games$/);
  await started;
  await page.getByRole("searchbox").fill("3000");
  await game.press(/^3000\. .* 9 moves · 13–0/);
  assert.equal((await game.state()).moves, WIPE_OUT);
});

test("the game's own page takes a paste or a dropped file anywhere", async (t) => {
  const { game, page } = await ownPage(t, CLIPBOARD);
  await page.evaluate((moves) => navigator.clipboard.writeText(moves), WIPE_OUT);
  await page.keyboard.press("ControlOrMeta+v");
  await game.until(({ moves }) => moves === WIPE_OUT);
  const dataTransfer = await page.evaluateHandle((moves) => {
    const data = new DataTransfer();
    data.items.add(new File([moves], "game.txt"));
    return data;
  }, BLACK_PASSES);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await game.until(({ moves }) => moves === BLACK_PASSES);
});

test("the whole record downloads in every format and reads back; a position and a PNG are what is shown", async (t) => {
  const { game, page } = await embed(t, `mode="replay" game="${FULL_DRAW}"`);
  for (const format of ["pgn", "sgf", "ggf", "moves", "position"]) {
    await game.run((element) => element.goTo(20));
    const { position } = await game.state();
    await pressInMore(game, "Share");
    await game.press("As text or a file");
    await page.getByLabel("Format").selectOption(format);
    const text = String(await download(page, () => game.press("Download")));
    await game.run((element, text) => element.load(text), text);
    if (format === "position") assert.equal((await game.state()).position, position);
    else assert.equal((await game.state()).moves, FULL_DRAW, format);
  }
  await pressInMore(game, "Share");
  const picture = await download(page, () => game.press("Save as PNG"));
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 600]);
});

test("Copy gives the whole record at First, says so when there is none, and keeps a puzzle's secret", async (t) => {
  const { game, page } = await embed(t, "", CLIPBOARD);
  const copied = async () => {
    await pressInMore(game, "Share");
    await game.press("As text or a file");
    await game.press("Copy");
    await game.sees("Copied.");
    await page.keyboard.press("Escape");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await pressInMore(game, "Share");
  await game.press("As text or a file");
  await game.sees("There are no moves to share yet.");
  assert.ok(await game.button("Copy").isDisabled());
  await page.keyboard.press("Escape");
  await game.run((element, game) => Object.assign(element, { mode: "replay", game }), WIPE_OUT);
  await game.press("First");
  assert.equal(await copied(), WIPE_OUT);
  await game.run((element) => Object.assign(element, { mode: "puzzle", ply: 4 }));
  assert.equal(await copied(), WIPE_OUT.slice(0, 8));
});

test("Save as PNG draws the numbers that are shown", async (t) => {
  const { game, page } = await embed(t, `mode="replay" game="${WIPE_OUT}"`);
  await pressInMore(game, "Share");
  const picture = () => download(page, () => game.press("Save as PNG"));
  const plain = await picture();
  assert.ok(plain.equals(await picture()));
  await game.run((element) => (element.numbers = "all"));
  assert.ok(!plain.equals(await picture()));
});

test("pasting into the search box filters the list", async (t) => {
  const { game, page } = await embed(t, "", CLIPBOARD);
  const names = [...Array(11).fill("Carl"), "Zoë"];
  await goToOpen(game);
  await chooseFile(page, Buffer.from(names.map((name) => ggf(name, "8", "B[f5]")).join("")));
  await page.getByRole("searchbox").focus();
  await page.evaluate(() => navigator.clipboard.writeText("zoe"));
  await page.keyboard.press("ControlOrMeta+v");
  await game.button(/^1\. Carl/).waitFor({ state: "detached" });
  assert.deepEqual(await game.element.locator(".record-list .row b").allTextContents(), [
    "12. Zoë – Wanda",
  ]);
});

test("a WTHOR file opens, with names if its .JOU file is chosen with it, before it or after it", async (t) => {
  const { game, page } = await embed(t);
  for (const choices of [[[GAMES, NAMES]], [[NAMES], [GAMES]], [[GAMES], [NAMES]]]) {
    await game.reload();
    await leaveAll(game);
    await goToOpen(game);
    for (const files of choices) {
      await chooseFiles(page, files);
      await game.sees(/^2 games$|only the players' names/);
    }
    await game.press(/^2\. Wanda – Ada 3 moves/);
    assert.equal((await game.state()).moves, "f5f6e6");
  }
});

test("the reader picks one of the games in src, and no engine is fetched for it", async (t) => {
  const { game, host } = await embed(t, 'mode="replay"');
  host.pages["/one.ggf"] = ggf("Ada", "8", "B[f5]W[d6]");
  host.pages["/two.ggf"] = host.pages["/one.ggf"] + ggf("Carl", "8", "B[d3]");
  await game.run((element) => (element.src = "/two.ggf"));
  await game.press(/^There are 2 games/);
  await game.press(/^2\. Carl – Wanda/);
  assert.equal((await game.state()).moves, "d3");
  await game.sees("Game 2 of 2");
  await game.run((element) => (element.src = "/one.ggf"));
  await game.until(({ moves }) => moves === "f5d6");
  await game.element.getByText("Game 2 of 2").waitFor({ state: "hidden" });
  assert.deepEqual(host.fetched(/engine|weights|coach/), []);
});

test("a share link carries game and ply, and leaves the visitor's own game alone", async (t) => {
  const { game, page } = await ownPage(t, { host: { folder: "/club/" }, ...CLIPBOARD });
  await openRecord(game, WIPE_OUT);
  await game.run((element) => element.goTo(4));
  await pressInMore(game, "Share");
  await game.press("Copy link");
  await game.sees("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press("Escape");
  await leaveAll(game);
  await game.run((element) => Object.assign(element, { opponent: "human" }).load("d3c3"));

  await page.goto(link);
  const shared = await new Driver(page).ready();
  assert.equal((await shared.state()).moves, WIPE_OUT.slice(0, 8));
  await shared.press("Last");
  assert.equal((await shared.state()).moves, WIPE_OUT);
  await leaveAll(game);
  await game.until(({ moves }) => moves === "d3c3");
});

test("a Windows-1252 file whose moves are parted by its own spaces and dashes opens", async (t) => {
  const { game, page } = await embed(t);
  await goToOpen(game);
  await chooseFile(page, Buffer.from("Zo\xeb\nf5\xa0d6\x96c3", "latin1"));
  await game.until(({ moves }) => moves === "f5d6c3");
});
