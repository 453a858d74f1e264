// Files that are not UTF-8, by each way into the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed } from "../support/browser.mjs";
import { chooseFiles, goToOpen, leaveAll, showTab, textFile } from "../support/panels.mjs";

const pgn = (name, comment) => `[Black "${name}"]\n[White "Bo"]\n\n1. f5 {${comment}} d6 *\n\n`;
const FRENCH = pgn("Frédéric", "Très bien joué.");
/** Node has no encoder for Shift JIS, so these are its bytes. One of 表's is a backslash. */
const JAPANESE = pgn(
  Buffer.from("9363928691be9859", "hex").toString("latin1"),
  Buffer.from("82b182cc8ee882cd97c782a28ee882c582b78142955c", "hex").toString("latin1"),
);
const FILES = [
  ["Latin-1", Buffer.from(FRENCH, "latin1"), "Frédéric", "Très bien joué."],
  ["Shift JIS", Buffer.from(JAPANESE, "latin1"), "田中太郎", "この手は良い手です。表"],
  ["UTF-16", Buffer.from(`\ufeff${FRENCH}`, "utf16le").swap16(), "Frédéric", "Très bien joué."],
];
const LATIN = FILES[0][1];
const fileOf = (buffer) => textFile("game.pgn", buffer);

async function expectRead(game, name, comment) {
  await game.element.locator("[part=score]", { hasText: name }).waitFor({ state: "attached" });
  await game.run((element) => element.goTo(1));
  await game.sees(comment);
}

for (const [encoding, bytes, name, comment] of FILES) {
  test(`${encoding} is read whole by the picker, a drop, src and the archive`, async (t) => {
    const { game, page, host } = await embed(t, 'mode="replay"');
    await goToOpen(game);
    await chooseFiles(page, fileOf(bytes));
    await expectRead(game, name, comment);
    assert.deepEqual(host.fetched(/engine/), []);

    await leaveAll(game);
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "game.pgn"));
        return data;
      },
      [...bytes],
    );
    await goToOpen(game);
    await game.element.dispatchEvent("drop", { dataTransfer });
    await expectRead(game, name, comment);

    await leaveAll(game);
    host.pages["/game.pgn"] = bytes;
    await game.run((element) => (element.src = "/game.pgn"));
    await expectRead(game, name, comment);

    await showTab(game, "Games");
    await game.sees(/^Add files of games/);
    await chooseFiles(page, fileOf(bytes));
    await game.button(new RegExp(`^${name} – Bo`)).waitFor();
  });
}

test("UTF-8 needs no decoder, with or without a byte order mark", async (t) => {
  const { game, page, host } = await embed(t);
  await goToOpen(game);
  await chooseFiles(page, [fileOf(FRENCH), fileOf(`\ufeff${FRENCH}`)]);
  await game.button(/^1\. Frédéric – Bo/).waitFor();
  await game.button(/^2\. Frédéric – Bo/).waitFor();
  assert.deepEqual(host.fetched(/decoder/), []);
});

test("without the decoder nothing is misread, and Retry reads the file", async (t) => {
  const { game, page } = await embed(t, "", { allowErrors: /Failed to load resource/ });
  await page.route(/decoder-.*wasm/, (route) => route.abort());
  await goToOpen(game);
  await chooseFiles(page, fileOf(LATIN));
  await game.sees("This needs a connection the first time.");
  assert.equal((await game.state()).moves, "");
  await page.unroute(/decoder-.*wasm/);
  await game.press("Retry");
  await expectRead(game, "Frédéric", "Très bien joué.");
});

for (const [where, workers] of [
  ["in a worker", "'self'"],
  ["on the page, where a policy forbids workers", "'none'"],
]) {
  test(`a long file is decoded and listed ${where}`, async (t) => {
    const headers = { "content-security-policy": `worker-src ${workers}` };
    const { game, page } = await embed(t, "", { host: { headers }, allowErrors: /worker-src/ });
    await page.evaluate(() => {
      const { instantiate } = WebAssembly;
      window.isOnPage = false;
      WebAssembly.instantiate = (...all) => ((window.isOnPage = true), instantiate(...all));
    });
    await goToOpen(game);
    await chooseFiles(page, fileOf(Buffer.concat(Array(1000).fill(LATIN))));
    await game.sees(/^1,?000 games$/);
    await game.button(/^1\. Frédéric – Bo/).waitFor();
    assert.equal(await page.evaluate(() => window.isOnPage), workers === "'none'");
  });
}
