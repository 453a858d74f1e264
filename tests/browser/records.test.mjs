// Bringing games in and taking them away, through the element's own controls.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BLACK_PASSES, Driver, FULL_DRAW, WIPE_OUT, embed, ownPage } from "../support/browser.mjs";

const ggf = (black, type, moves) =>
  `(;GM[Othello]PB[${black}]PW[Wanda]TY[${type}]BO[8 ${"-".repeat(27)}O*------*O${"-".repeat(27)} *]${moves};)\n`;

const chooseFile = (page, buffer) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });

async function download(page, press) {
  const [file] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFileSync(await file.path());
}

test("typed text opens over the game, which is kept; bad text names its fault", async (t) => {
  const { game, page } = await embed(t, 'game="d3c3"');
  await game.openMenu("Open");
  await page.getByRole("textbox").fill("f5 d6 a1");
  await game.press("Open game");
  await game.sees("Move 3, a1, flips nothing for Black");
  assert.equal((await game.state()).moves, "d3c3");
  await page.getByRole("textbox").fill("1. F5 d6 2. C3");
  await game.press("Open game");
  assert.deepEqual([(await game.state()).moves, (await game.state()).thinking], ["f5d6c3", false]);
  await game.press("Back to my game");
  assert.equal((await game.state()).moves, "d3c3");
});

test("of several games in a UTF-16 file the player picks one, and the unsupported one is named", async (t) => {
  const { game, page } = await embed(t);
  const text =
    ggf("Zoë <b>", "8", "B[f5]W[d6]") + ggf("Anti", "8a", "B[f5]") + ggf("Carl", "8", "B[d3]");
  await game.openMenu("Open");
  await chooseFile(page, Buffer.from(`\ufeff${text}`, "utf16le"));
  await game.sees(/anti/i);
  await game.press(/Zoë <b> – Wanda/);
  assert.match(await game.element.locator("[part=score]").textContent(), /Zoë <b>.*Wanda/);
  await game.press("Play from here");
  await game.click("c3");
  await game.until(({ moves }) => /^f5d6c3..$/.test(moves));
});

test("a long file is read in the worker, and one over 16 MB is refused", async (t) => {
  const { game, page } = await embed(t);
  await game.openMenu("Open");
  await chooseFile(page, Buffer.alloc(17 * 2 ** 20, "f5"));
  await game.sees(/16 MB/);
  await chooseFile(page, Buffer.from(`${FULL_DRAW}\n`.repeat(2999) + WIPE_OUT));
  await game.sees("There are 3000 games.");
  assert.equal(page.workers().length, 1);
  await page.getByRole("searchbox").fill("3000");
  await game.press(/^3000\./);
  assert.equal((await game.state()).moves, WIPE_OUT);
});

test("the game's own page takes a paste or a dropped file anywhere", async (t) => {
  const { game, page } = await ownPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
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

test("the line on screen downloads in every format and reads back, and as a PNG", async (t) => {
  const { game, page } = await embed(t, `mode="replay" game="${FULL_DRAW}"`);
  await game.run((element) => element.goTo(20));
  const { position } = await game.state();
  await game.openMenu("Share");
  for (const format of ["pgn", "sgf", "ggf", "moves", "position"]) {
    await page.getByLabel("Format").selectOption(format);
    const text = String(await download(page, () => game.press("Download")));
    await game.run((element, text) => element.load(text), text);
    assert.equal((await game.state()).position, position, format);
  }
  const picture = await download(page, () => game.press("Save as PNG"));
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 600]);
});

test("a share link carries game and ply, and leaves the visitor's own game alone", async (t) => {
  const { game, page } = await ownPage(t, { host: { folder: "/club/" } });
  await game.run((element, moves) => {
    element.opponent = "human";
    element.load(moves);
    element.goTo(4);
  }, WIPE_OUT);
  await game.openMenu("Share");
  await game.press("Copy link");
  const link = await page.getByLabel("Text to share").inputValue();
  await game.run((element) => element.load("d3c3"));

  await page.goto(link);
  const shared = await new Driver(page).ready();
  assert.equal((await shared.state()).moves, WIPE_OUT.slice(0, 8));
  await shared.press("Last");
  assert.equal((await shared.state()).moves, WIPE_OUT);
  await page.getByRole("link", { name: "Go to my game" }).click();
  await game.until(({ moves }) => moves === "d3c3");
});
