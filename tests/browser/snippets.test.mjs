// The snippets in the docs, and those that the builder page writes, on another origin's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, newPage, visit } from "../support/browser.mjs";
import { snippets } from "../support/docs.mjs";
import { hostPage, serve } from "../support/server.mjs";

const SITE = { folder: "/outflank/", headers: { "access-control-allow-origin": "*" } };

async function paste(t, page, snippet) {
  const host = await serve(t, { pages: { "/post.html": hostPage(snippet, { script: "" }) } });
  await page.goto(`${host.url}/post.html`);
  const scope = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
  return new Driver(page, scope.locator("outflank-game").last()).ready();
}

const CHECKS = [
  (game) => game.expectReply(),
  async (puzzle) => {
    await puzzle.click("c5");
    await puzzle.sees("Solved!");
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
  const all = snippets("embedding.md", "html");
  assert.equal(all.length, CHECKS.length);
  for (const [index, snippet] of all.entries()) {
    const game = await paste(t, page, snippet.replaceAll("https://example.org", site.url));
    await CHECKS[index](game);
    assert.deepEqual(await game.heard("error"), []);
  }
});

test("the builder previews an owner's choices, and both of its snippets carry them", async (t) => {
  const site = await serve(t, SITE);
  const page = await newPage(t);
  const preview = await visit(page, `${site.url}/outflank/builder.html`);
  await page.getByLabel("Game or position").fill("f5 a1");
  await page.locator("#problem", { hasText: "a1" }).waitFor();
  await page.getByLabel("What to show").selectOption("replay");
  await page.getByLabel("Game or position").fill('[Black "Tom & <Jerry>"]\n1. f5 d6 2. c3 *');
  await page.getByLabel("Open at move").fill("2");
  await preview.until(({ moves }) => moves === "f5d6");
  for (const snippet of [await page.inputValue("#script"), await page.inputValue("#iframe")]) {
    const game = await paste(t, page, snippet);
    assert.equal((await game.state()).moves, "f5d6");
    await game.sees("Tom & <Jerry>");
  }
});
