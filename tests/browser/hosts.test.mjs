// Pages that their authors barely control. In each, the computer replies at level max.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, embed, newPage, visit } from "../support/browser.mjs";
import { snippets } from "../support/docs.mjs";
import { pressInMore } from "../support/panels.mjs";
import { hostPage, serve } from "../support/server.mjs";

const MAX = '<outflank-game level="max"></outflank-game>';
const CORS = { "access-control-allow-origin": "*" };
const STRICT = snippets("hosting.md", "text")[0].trim();
const policy = (rules) => ({ headers: { "content-security-policy": rules } });

async function visitHost(t, html, hostOptions) {
  const host = await serve(t, { pages: { "/blog/2026/post": html }, ...hostOptions });
  return visit(await newPage(t), `${host.url}/blog/2026/post`);
}

async function expectReplyFromWorker(game) {
  await game.expectReply();
  assert.equal(game.page.workers().length, 1);
}

test("a host may redirect the widget to another origin", async (t) => {
  const cdn = await serve(t, { headers: { "access-control-allow-origin": "*" } });
  const host = await serve(t, {
    pages: { "/host.html": hostPage(MAX) },
    intercept: (path) => (path.includes("widget-") ? new URL(path, cdn.url) : undefined),
  });
  const game = await visit(await newPage(t), `${host.url}/host.html`);
  await game.expectReply();
});

test("assets in a sub-folder, and the page on a nested route", async (t) => {
  const html = hostPage(MAX, { script: "../../static/v1/outflank.js" });
  await expectReplyFromWorker(await visitHost(t, html, { folder: "/static/v1/" }));
});

test("assets on another origin", async (t) => {
  const cdn = await serve(t, { headers: CORS, folder: "/lib/" });
  await expectReplyFromWorker(
    await visitHost(t, hostPage(MAX, { script: `${cdn.url}/lib/outflank.js` })),
  );
});

test(".wasm served as application/octet-stream", async (t) => {
  await expectReplyFromWorker(
    await visitHost(t, hostPage(MAX), { types: { ".wasm": "application/octet-stream" } }),
  );
});

test("a policy with no inline script or style", async (t) => {
  const game = await visitHost(t, hostPage(MAX), policy(STRICT));
  await expectReplyFromWorker(game);
  await game.expectHint();
});

for (const file of ["index.html", "embed.html", "builder.html#play"]) {
  test(`${file} works under that policy`, async (t) => {
    const host = await serve(t, policy(STRICT));
    await (await visit(await newPage(t), `${host.url}/${file}`)).expectReply();
  });
}

test("a policy that forbids workers has the engine think briefly on the page", async (t) => {
  const options = { host: policy(`${STRICT}; worker-src 'none'`), allowErrors: /worker-src/ };
  const { game, page } = await embed(t, 'level="max" think-ms="60000"', options);
  await game.expectReply();
  assert.equal(page.workers().length, 0);
});

for (const [why, options, cause, words = cause] of [
  ["a policy forbids it", policy("default-src 'self'"), /WebAssembly.*'wasm-unsafe-eval'/],
  [
    "the host fails",
    { intercept: (path) => (path.endsWith(".wasm") ? 500 : undefined) },
    /WebAssembly.*HTTP 500/,
    /not answering/,
  ],
]) {
  test(`the element says so when WebAssembly cannot load because ${why}`, async (t) => {
    const host = await serve(t, { pages: { "/host.html": hostPage(MAX) }, ...options });
    const page = await newPage(t, { allowErrors: /500|Security Policy/ });
    await page.goto(`${host.url}/host.html`);
    const game = new Driver(page);
    await assert.rejects(game.ready(), cause);
    await game.sees(words);
    assert.match((await game.heard("error"))[0].message, cause);
  });
}

test("a sandboxed iframe, where touching storage throws", async (t) => {
  const frame =
    '<iframe title="Game" sandbox="allow-scripts" width="420" height="700" src="/embed.html?level=max&storage-key=k"></iframe>';
  const host = await serve(t, {
    headers: CORS,
    pages: { "/host.html": hostPage(frame, { script: "" }) },
  });
  const page = await newPage(t, { allowErrors: /sandboxed/ });
  await page.goto(`${host.url}/host.html`);
  const game = await new Driver(page, page.frameLocator("iframe").locator("outflank-game")).ready();
  await game.expectReply();
  await game.sees(/refuses to save/);
  assert.deepEqual(host.fetched(/runtime/), [], "the engine ran in a worker");
});

test("a download that a frame's sandbox may have blocked is told", async (t) => {
  const page = await newPage(t, { allowErrors: /sandboxed/ });
  const host = await serve(t, { headers: CORS });
  for (const [allowed, isTold] of [
    ["", true],
    ["allow-same-origin", true],
    ["allow-same-origin allow-downloads", false],
  ]) {
    const frame = `<iframe title="Game" sandbox="allow-scripts ${allowed}" width="420" height="700"
      src="/embed.html?opponent=human&game=f5"></iframe>`;
    host.pages["/host.html"] = hostPage(frame, { script: "" });
    await page.goto(`${host.url}/host.html`);
    const game = new Driver(page, page.frameLocator("iframe").locator("outflank-game"));
    await pressInMore(await game.ready(), "Share");
    const told = game.element.getByText("blocks downloads");
    await Promise.all([
      isTold ? told.waitFor() : page.waitForEvent("download"),
      game.press("Save as PNG"),
    ]);
    assert.equal(await told.count(), Number(isTold), allowed);
  }
});

test("host CSS that restyles everything does not reach in", async (t) => {
  const head =
    "<style>button, canvas, div, select { all: unset !important; display: none !important } * { font: 60px/3 serif; letter-spacing: 1em; text-transform: uppercase }</style>";
  const game = await visitHost(t, hostPage(MAX, { head }));
  await game.expectReply();
  const style = await game.element.locator("[part=status]").evaluate((status) => {
    const { fontSize, letterSpacing, textTransform } = getComputedStyle(status);
    return [fontSize, letterSpacing, textTransform];
  });
  assert.deepEqual(style, ["15px", "normal", "none"]);
});

for (const style of [
  "transform: scale(1.4); transform-origin: 0 0",
  "zoom: 1.4",
  "direction: rtl",
]) {
  test(`an ancestor with ${style}`, async (t) => {
    const game = await visitHost(t, hostPage(`<div style="width: 320px; ${style}">${MAX}</div>`));
    assert.deepEqual(await game.colorAt("f5"), [255, 179, 0], "the drawing lies under its buttons");
    const canvas = game.element.locator("canvas");
    assert.equal(
      Number(await canvas.getAttribute("width")),
      Math.round((await canvas.boundingBox()).width),
    );
    assert.ok(
      (await game.square("a1").boundingBox()).x < (await game.square("h1").boundingBox()).x,
    );
    await game.expectReply();
  });
}

test("a container that is hidden at first", async (t) => {
  const game = await visitHost(t, hostPage(`<div hidden>${MAX}</div>`));
  await game.run((element) => (element.parentElement.hidden = false));
  assert.deepEqual(await game.colorAt("f5"), [255, 179, 0]);
  await game.expectReply();
});

test("several games are independent, with the script included twice", async (t) => {
  const head = '<script type="module" src="/outflank.js?again"></script>';
  const first = await visitHost(t, hostPage(MAX + MAX, { head }));
  const second = await new Driver(first.page, first.page.locator("outflank-game").last()).ready();
  await first.expectReply();
  assert.equal((await second.state()).ply, 0);
  await second.expectReply();
});

test("the host keeps its keys, wheel, focus and storage", async (t) => {
  const game = await visitHost(
    t,
    hostPage(`<input aria-label="Name" autofocus>${MAX}<p style="height: 2000px">`),
  );
  const { page } = game;
  await page.getByLabel("Name").focus();
  await game.run((element) => element.play("f5"));
  await page.keyboard.type("n u");
  await page.keyboard.press("ArrowLeft");
  await game.settled();
  await page.keyboard.type("r");
  assert.equal(await page.getByLabel("Name").inputValue(), "n ru");
  await game.square("d4").hover({ force: true });
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 100);
  const left = await page.evaluate(async () => [
    localStorage.length,
    (await navigator.serviceWorker.getRegistrations()).length,
  ]);
  assert.deepEqual(left, [0, 0]);
});
