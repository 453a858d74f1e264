// axe-core in every mode and sheet, and forced colors.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL_DRAW, PHONE, WIPE_OUT, embed, newPage, ownPage, visit } from "../support/browser.mjs";
import { serve } from "../support/server.mjs";
import { expectAccessible, leave, openMyGames, review } from "../support/panels.mjs";

/** Its eighth move was b3. */
const SLIP = "f5d6c3d3c4f4c5b8c2e6c6b4b5d2e3a6c1d7";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the game's page, in its sheets or in a review (${colorScheme})`, async (t) => {
    const { game, page } = await ownPage(t, { ...PHONE, colorScheme, reducedMotion: "reduce" });
    await expectAccessible(page, "first view");
    await game.press("Hint");
    await game.element.locator(".reason").waitFor();
    await expectAccessible(page, "hint");
    await game.press(/^Opponent/);
    for (const name of ["By link", "Two players", "Computer"]) {
      await page.getByRole("radio", { name }).click();
      await expectAccessible(page, name);
    }
    await game.press(/no handicap/);
    await expectAccessible(page, "color and handicap");
    await page.keyboard.press("Escape");
    await game.run((element, moves) => {
      element.load(moves.slice(0, -2));
      element.play("c5");
    }, WIPE_OUT);
    await expectAccessible(page, "the end");
    await game.press("More");
    await page.getByRole("dialog").waitFor();
    await expectAccessible(page, "More");
    await game.press("Share");
    await expectAccessible(page, "Share");
    await page.keyboard.press("Escape");
    await review(game);
    await expectAccessible(page, "review");
  });

  test(`axe finds nothing in the places that My games leads to (${colorScheme})`, async (t) => {
    const { game, page } = await ownPage(t, { ...PHONE, colorScheme, reducedMotion: "reduce" });
    async function check(moment, selector) {
      await game.element.locator(selector).first().waitFor();
      await expectAccessible(page, moment);
    }
    await openMyGames(game);
    await check("My games, empty", ".games-empty");
    await game.press("Enter a game");
    await check("Enter a game", ".enter");
    await game.element.getByRole("textbox").pressSequentially("f5d6c3a1");
    await check("a move that cannot be played", ".enter .problem");
    await game.element.locator(".footer [data-kind=main]").click();
    await check("its mends", "dialog .row");
    await game.press("Close");
    await game.press("Details");
    await check("its details", "dialog input");
    await game.press("Close");
    await leave(game);
    await game.press("Set up a position");
    await check("the editor", ".editor-choices");
    await leave(game);
    await game.press("Open a game");
    await game.element.getByRole("textbox").fill(SLIP);
    await game.press("Open game");
    await check("a record with a slip", ".offers .row");
    for (const place of ["counting", "practice"]) {
      await page.evaluate((place) => void (location.hash = place), place);
      await check(place, `[data-screen=${place}] .body p`);
    }
  });
}

test("axe finds nothing in any mode of embed.html, or in the builder", async (t) => {
  const host = await serve(t);
  const page = await newPage(t);
  const modes = ["play", "replay", "diagram", "puzzle", "edit"].map(
    (mode) => `embed.html?mode=${mode}&game=${FULL_DRAW}&ply=50`,
  );
  for (const path of [...modes, "embed.html?game=a1&controls=none"]) {
    await visit(page, `${host.url}/${path}`);
    await expectAccessible(page, path);
  }
  for (const place of ["", "play", "puzzle", "diagram/labels"]) {
    await page.goto(`${host.url}/builder.html#${place}`);
    await page.locator(place ? "outflank-game canvas" : ".kinds").waitFor();
    await expectAccessible(page, `the builder's #${place}`);
  }
});

test("with forced colors the discs, their counts and the dots can still be told apart", async (t) => {
  const { game } = await embed(t, "", { forcedColors: "active", colorScheme: "dark" });
  assert.deepEqual(await game.colorAt("f5"), [255, 179, 0]);
  assert.ok((await game.colorAt("d4"))[0] > 200 && (await game.colorAt("e4"))[0] < 90);
  const grounds = await game.element
    .locator(".count")
    .evaluateAll((counts) => counts.map((count) => getComputedStyle(count).backgroundColor));
  assert.notEqual(grounds[0], grounds[1]);
});

test("under a browser's forced dark mode, White's count stays white", async (t) => {
  const { game, page } = await embed(t, 'theme="light"', { colorScheme: "dark" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const picture = await game.element.locator(".white .count").screenshot();
  const red = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(40, 40).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return context.getImageData(7, 18, 1, 1).data[0];
    },
    [...picture],
  );
  assert.ok(red > 200, `its red is ${red}`);
});
