// A fresh game shows its start, and takes a tap, while its WebAssembly is still on its way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Driver, embed, newPage, ownPage } from "../support/browser.mjs";
import { serve } from "../support/server.mjs";

/** Opens a page whose widget is held back until `release` is called. */
async function loading(t, attributes, script = "", prepare = () => {}) {
  const [page, site] = [await newPage(t), await serve(t)];
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  await page.route(/widget.*\.wasm/, (route) => promise.then(() => route.continue()));
  const body = `<!doctype html><html lang="en"><title>Host</title>
    <script type="module" src="outflank.js"></script><outflank-game ${attributes}></outflank-game>
    <script type="module">const game = document.querySelector("outflank-game"); ${script}</script>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.addInitScript(prepare);
  await page.goto(`${site.url}/host.html`);
  const game = new Driver(page);
  await game.element.locator("[part=board]").waitFor();
  return { game, release };
}

test("an early tap is shown, and played where its dot was", async (t) => {
  const { game, release } = await loading(t, 'opponent="human"');
  const early = await game.square("f5").boundingBox();
  await game.click("f5");
  assert.equal(await game.element.locator("[data-disc=black]").count(), 3);
  release();
  await game.until(({ moves }) => moves === "f5");
  assert.deepEqual(await game.square("f5").boundingBox(), early);
});

test("it is dropped if code that awaits ready changes the position", async (t) => {
  const script = 'await game.ready; game.load("e6f4e3");';
  const { game, release } = await loading(t, 'opponent="human"', script);
  await game.click("c4");
  release();
  await game.until(({ moves }) => moves === "e6f4e3");
  await game.run(() => new Promise((later) => setTimeout(later, 50)));
  assert.equal((await game.state()).moves, "e6f4e3");
});

test("the board stays empty where something else is coming", async (t) => {
  const saved = () => localStorage.setItem("outflank:club:left:play", "{}");
  const others = ['side="white"', 'game="f5"', 'opening="random"', 'opponent="external"'];
  for (const attributes of [...others, 'handicap="1"', 'mode="replay"', 'storage-key="club"']) {
    const { game, release } = await loading(t, attributes, "", saved);
    assert.equal(await game.element.locator("[data-square]").count(), 0, attributes);
    release();
    await game.ready();
  }
});

// The figures are those in docs/development.md, with 2% for another compiler's output.
for (const [place, open, most] of [
  ["the game's page", ownPage, 402_000],
  ["an embedded game", embed, 393_000],
]) {
  test(`${place} fetches at most ${most} bytes, gzipped, until it is ready`, async (t) => {
    const files = new Map((await open(t)).host.sent.map(({ path, body }) => [path, body]));
    const bytes = [...files.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
    assert.ok(bytes <= most, `${bytes} bytes in ${[...files.keys()].join(", ")}`);
  });
}
