// What is on the canvas, and how large it is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, PHONE, embed, newPage, ownPage } from "../support/browser.mjs";
import { hostPage, serve } from "../support/server.mjs";

const AMBER = [255, 179, 0];
const isFelt = ([red, green, blue]) => green > red + 40 && green > blue + 20 && green < 160;

test("legal squares show amber dots, bright green cells, or nothing", async (t) => {
  const { game, page } = await embed(t);
  assert.deepEqual(await game.colorAt("f5"), AMBER);
  assert.ok(isFelt(await game.colorAt("f5", 0.15)) && isFelt(await game.colorAt("f4")));
  await game.press("More");
  await page.getByLabel("Legal moves").selectOption("cells");
  assert.deepEqual(await game.colorAt("f5", 0.15), [63, 229, 111]);
  await page.getByLabel("Legal moves").selectOption("none");
  assert.ok(isFelt(await game.colorAt("f5")));
});

test("a custom property recolors a board that is already drawn", async (t) => {
  const { game } = await embed(t);
  await game.colorAt("f5");
  await game.run((element) => element.style.setProperty("--outflank-dot", "rgb(1, 2, 250)"));
  assert.deepEqual(await game.colorAt("f5"), [1, 2, 250]);
});

test("the player picks the board's colors, unless the page has set its own", async (t) => {
  const { game, page } = await embed(t);
  await game.press("More");
  await page.getByRole("radio", { name: "Blue" }).click();
  const [red, green, blue] = await game.colorAt("a1");
  assert.ok(blue > green + 40 && green > red + 40);
  await game.run((element) => element.style.setProperty("--outflank-frame", "rgb(9, 9, 9)"));
  assert.ok(isFelt(await game.colorAt("a1")));
  assert.equal(await page.getByRole("radio", { name: "Blue" }).count(), 0);
});

/** Counts the frames in which the canvas is drawn on while `action` and its aftermath run. */
async function framesDrawn(game, action) {
  await game.atRest();
  await game.run((element, action) => {
    const frames = (window.drawn = new Set());
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function () {
      frames.add(document.timeline.currentTime);
      fill.call(this);
    };
    if (action) element.play(action);
  }, action);
  await game.atRest();
  return game.run(() => window.drawn.size);
}

test("nothing is drawn while nothing changes, and discs turn over several frames", async (t) => {
  const { game } = await embed(t, 'opponent="human"');
  assert.equal(await framesDrawn(game, ""), 0);
  assert.ok((await framesDrawn(game, "f5")) > 1);
  assert.ok(
    (await game.colorAt("e5")).every((channel) => channel < 90),
    "e5 ends black",
  );
});

test("with reduced motion a move is one frame", async (t) => {
  const { game } = await embed(t, 'opponent="human"', { reducedMotion: "reduce" });
  assert.equal(await framesDrawn(game, "f5"), 1);
});

test("on a phone the count, board and controls show at once, with squares of 40 px", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  const controls = await game.element.locator("[part=controls]").boundingBox();
  assert.ok(controls.y + controls.height <= 667 && controls.height < 60);
  assert.ok((await game.square("a1").boundingBox()).width >= 40);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  const touch = await page.context().newCDPSession(page);
  for (const [type, ...ys] of [
    ["touchStart", 400],
    ["touchMove", 350],
    ["touchMove", 250],
    ["touchEnd"],
  ]) {
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: ys.map((y) => ({ x: 180, y })),
    });
  }
  await page.waitForFunction(() => scrollY > 50);
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test(`the board is sharp and fits from 240 to 1200 px at pixel ratio ${deviceScaleFactor}`, async (t) => {
    const { game, page } = await embed(t, 'level="max"', {
      deviceScaleFactor,
      viewport: { width: 1240, height: 1500 },
    });
    for (const width of [1200, 517, 240]) {
      await game.run((element, width) => (element.style.width = `${width}px`), width);
      await page.waitForFunction((width) => {
        const element = document.querySelector("outflank-game");
        return (
          element.shadowRoot.querySelector("canvas").width ===
            Math.round(width * devicePixelRatio) && element.scrollWidth === width
        );
      }, width);
    }
    await game.expectReply();
  });
}

for (const [place, viewport] of [
  ["a phone", PHONE.viewport],
  ["a laptop", { width: 1366, height: 768 }],
]) {
  test(`on ${place}, the element has its size and its board's place before it has loaded`, async (t) => {
    const modes = ["play", "replay", "puzzle", "diagram"];
    const elements = modes.map(
      (mode) => `<outflank-game mode="${mode}" answer="f5"></outflank-game>`,
    );
    const host = await serve(t, { pages: { "/host.html": hostPage(elements.join("")) } });
    const boxes = (page) =>
      page
        .locator("outflank-game, [part=board]")
        .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON()));
    for (const path of ["host.html", "index.html"]) {
      const page = await newPage(t, { viewport, serviceWorkers: "block" });
      let arrive;
      const arrival = new Promise((resolve) => (arrive = resolve));
      host.intercept = (path) => (path.endsWith(".wasm") ? arrival : undefined);
      await page.goto(`${host.url}/${path}`, { waitUntil: "commit" });
      await page.getByText("Loading…").first().waitFor();
      const before = await boxes(page);
      arrive();
      for (const element of await page.locator("outflank-game").all())
        await new Driver(page, element).ready();
      assert.deepEqual(await boxes(page), before, path);
    }
  });
}
