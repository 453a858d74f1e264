// The snippets in the docs, and those that the builder page writes, on another origin's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, newPage, visit } from "../support/browser.mjs";
import { Builder, SITE, expectFelt, paste } from "../support/builder.mjs";
import { snippets } from "../support/docs.mjs";
import { hostPage, serve } from "../support/server.mjs";

const CHECKS = [
  (game) => game.expectReply(),
  async (puzzle) => {
    await puzzle.sees("Win at once.");
    await puzzle.click("c5");
    await puzzle.sees("Solved!");
    await puzzle.sees("White has no discs left.");
  },
  (game) => game.until(({ ply }) => ply === 1),
  async (game) => {
    await game.page.waitForFunction(() => document.title === "f5");
    const [red, , blue] = await game.colorAt("b2");
    assert.ok(blue > 2 * red, "the felt is blue");
  },
];

test("every HTML snippet in the docs works", async (t) => {
  const site = await serve(t, SITE);
  const page = await newPage(t);
  // external.test.mjs runs those with an opponent of the page's.
  const all = snippets("embedding.md", "html").filter((html) => !html.includes('"external"'));
  assert.equal(all.length, CHECKS.length);
  for (const [index, snippet] of all.entries()) {
    const game = await paste(t, page, snippet.replaceAll("https://example.org", site.url));
    await CHECKS[index](game);
    assert.deepEqual(await game.heard("error"), []);
  }
});

test("the builder previews an owner's choices, and both of its snippets carry them", async (t) => {
  const builder = await Builder.open(t, "replay");
  const { page } = builder;
  await builder.fill("Game or position", "f5 a1");
  await builder.says("a1");
  await builder.fill("Game or position", '[Black "Tom & <Jerry>"]\n1. f5 d6 2. c3 *');
  await builder.fill("Open at move", "2");
  await builder.board.until(({ moves }) => moves === "f5d6");
  for (const snippet of [await builder.snippet("script"), await builder.snippet("iframe")]) {
    const game = await paste(t, page, snippet);
    assert.equal((await game.state()).moves, "f5d6");
    await game.sees("Tom & <Jerry>");
  }
});

test("a snippet's fallback text shows only if the script does not load", async (t) => {
  const builder = await Builder.open(t, "play", { allowErrors: /404/ });
  const { page, site } = builder;
  const snippet = await builder.snippet("script");
  const isShown = () => page.evaluate(() => /needs JavaScript/.test(document.body.innerText));
  await paste(t, page, snippet);
  assert.equal(await isShown(), false);
  site.pages["/post.html"] = hostPage(snippet.replace("outflank.js", "gone.js"), { script: "" });
  await page.goto(`${site.url}/post.html`);
  assert.equal(await isShown(), true);
});

test("embed.html takes every attribute, and colors that are plain", async (t) => {
  const site = await serve(t);
  const page = await newPage(t);
  const attributes = {
    ...{
      mode: "diagram",
      controls: "bare",
      theme: "dark",
      numbers: "2",
      marks: "a1:×",
      lang: "en",
    },
    ...{ opening: "random", handicap: "2", sound: "on", level: "7", answer: "c3", src: "/a.txt" },
  };
  site.pages["/a.txt"] = "f5 d6";
  const colors = { "--outflank-felt": "#000080", "--outflank-surface": "var(--x, url(a.png))" };
  const parameters = new URLSearchParams({ ...attributes, ...colors, style: "display: none" });
  const game = await visit(page, `${site.url}/embed.html?${parameters}`);
  assert.deepEqual(
    await game.run(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    ),
    { ...attributes, style: "--outflank-felt: #000080;" },
  );
  assert.equal((await game.state()).moves, "f5d6");
  await expectFelt(game, [0, 0, 128]);
});

test("embed.html reports a parameter that it does not know, and takes an empty one as unset", async (t) => {
  const site = await serve(t);
  const query = "levl=max&--outflank-flet=red&--outflank-felt=1&level=&--outflank-grid=";
  const game = await visit(await newPage(t), `${site.url}/embed.html?${query}`);
  assert.deepEqual(
    (await game.heard("error")).map(({ message }) => message.split(":")[0]),
    [
      '"levl" is not a parameter of embed.html',
      '"--outflank-flet" is not a parameter of embed.html',
      '"1" is not a value of --outflank-felt',
    ],
  );
});

test("a replay in a frame links to itself alone, where all of it prints", async (t) => {
  const frame =
    '<iframe title="Reversi" src="/embed.html?mode=replay&game=f5d6&lang=fr" height="630"></iframe>';
  const site = await serve(t, { pages: { "/post.html": hostPage(frame, { script: "" }) } });
  const page = await newPage(t);
  await page.goto(`${site.url}/post.html`);
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page
      .frameLocator("iframe")
      .getByRole("link", { name: /imprimer/ })
      .click(),
  ]);
  assert.equal((await (await new Driver(tab).ready()).state()).moves, "f5d6");
  assert.equal(await tab.getByRole("link").count(), 0);
});

/** Those of the frame's board and of `others` that are not whole in it, and whether it scrolls. */
const overflows = (game, others) =>
  game.run(({ shadowRoot }, selector) => {
    const outside = [...shadowRoot.querySelectorAll(selector)].filter((node) => {
      const { top, left, right, bottom } = node.getBoundingClientRect();
      return Math.min(top, left, innerWidth - right, innerHeight - bottom) < -0.5;
    });
    const { scrollHeight, scrollWidth } = document.documentElement;
    const scrolls = scrollHeight > innerHeight || scrollWidth > innerWidth;
    return [...outside.map(({ className }) => className), ...(scrolls ? ["scrolls"] : [])];
  }, `[part=board], ${others}`);

test("everything fits in the builder's iframe, in each mode, also on a phone either way up", async (t) => {
  const builder = await Builder.open(t);
  const frames = {};
  for (const mode of ["play", "replay", "diagram", "puzzle", "edit"]) {
    await builder.make(mode);
    await builder.fill("Game or position", "f5 d6 c3 d3 c4 {The Tiger.}");
    frames[mode] = await builder.snippet("iframe");
  }
  for (const [width, height] of [
    [800, 800],
    [320, 800],
    [740, 340],
  ]) {
    await builder.page.setViewportSize({ width, height });
    for (const [mode, frame] of Object.entries(frames)) {
      const game = await paste(t, builder.page, frame);
      const iframe = builder.page.locator("iframe");
      assert.equal(await iframe.getAttribute("allow"), "web-share; clipboard-write");
      assert.ok((await iframe.boundingBox()).height <= height, `${mode} at ${width}`);
      const board = await game.element.locator("[part=board]").boundingBox();
      assert.ok(board.width >= 260, `${mode} at ${width} has a board of ${board.width}`);
      if (mode === "play" && width === 320) {
        const card = game.element.locator(".card");
        const gap = (await iframe.boundingBox()).height - (await card.boundingBox()).height;
        assert.ok(gap < 24, `a gap of ${gap}`);
      }
      if (mode === "play") {
        await game.press("More");
        await game.element
          .getByRole("dialog")
          .evaluate((sheet) => Promise.all(sheet.getAnimations().map(({ finished }) => finished)));
      }
      if (mode === "replay") await game.element.locator(".study").waitFor();
      if (mode === "edit") await game.button("Mirror").waitFor();
      const parts = "dialog, [part=status], [part=controls], [part=comment]";
      assert.deepEqual(await overflows(game, parts), [], `${mode} at ${width}`);
    }
  }
});

test("a diagram fills its frame, down to 180 px, and its error lies inside it", async (t) => {
  const builder = await Builder.open(t, "diagram");
  await builder.fill("Game or position", "f5 d6");
  const frames = [];
  for (const width of [280, 180]) {
    await builder.fill("Width", String(width));
    frames.push([width, await builder.snippet("iframe")]);
  }
  for (const [width, frame] of frames) {
    const sound = await paste(t, builder.page, frame);
    assert.equal((await sound.element.locator("[part=board]").boundingBox()).width, width);
    const broken = await paste(t, builder.page, frame.replace("f5+d6", "f5+a1"));
    await broken.sees("flips nothing");
    assert.deepEqual(await overflows(broken, ".notice, .notice *"), [], `at ${width}`);
  }
});

test("a page shows through what the game leaves of its frame, in any color scheme", async (t) => {
  const builder = await Builder.open(t);
  const { page } = builder;
  const frame = await builder.snippet("iframe");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const scheme of ["normal", "dark", "light dark"]) {
      const head = `<style>:root { color-scheme: ${scheme}; background: #203040 }</style>`;
      await paste(t, page, frame, head);
      const { x, y, height } = await page.locator("iframe").boundingBox();
      const patch = (top) => page.screenshot({ clip: { x, y: top, width: 400, height: 4 } });
      const [inside, below] = [await patch(y + height - 5), await patch(y + height + 5)];
      assert.ok(inside.equals(below), `a ${scheme} page in ${colorScheme} mode`);
    }
  }
});

test("a frame on the page's own origin takes the page's color scheme", async (t) => {
  const page = await newPage(t, { colorScheme: "light" });
  const head = "<style>:root { color-scheme: dark }</style>";
  const frame = '<iframe title="Reversi" src="/embed.html" width="420" height="630"></iframe>';
  const site = await serve(t, { pages: { "/post.html": hostPage(frame, { script: "", head }) } });
  await page.goto(`${site.url}/post.html`);
  const game = page.frameLocator("iframe").locator("outflank-game");
  assert.equal(await game.evaluate((game) => getComputedStyle(game).colorScheme), "dark");
});
