// The element as a guest in someone's page: its colors, keys, language, document and console.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Driver, WIPE_OUT, embed, newPage, visit } from "../support/browser.mjs";
import { buildInCapitals } from "../support/builds.mjs";
import { goToOpen } from "../support/panels.mjs";
import { hostPage, serve } from "../support/server.mjs";

async function visitHost(t, body, { head, ...options } = {}) {
  const host = await serve(t, { pages: { "/host.html": hostPage(body, { head }) } });
  return visit(await newPage(t, options), `${host.url}/host.html`);
}

const textColor = async (game) => {
  await game.atRest();
  return game.element.locator("[part=status]").evaluate((node) => getComputedStyle(node).color);
};
const [ON_LIGHT, ON_DARK] = ["rgb(28, 36, 32)", "rgb(233, 238, 233)"];

test("theme auto follows the host's color-scheme, and the others do not", async (t) => {
  const { game, page } = await embed(t, "", { colorScheme: "dark" });
  const setScheme = (scheme) =>
    page.evaluate((scheme) => (document.body.style.colorScheme = scheme), scheme);
  assert.equal(await textColor(game), ON_LIGHT, "a page with no dark scheme");
  await setScheme("light dark");
  assert.equal(await textColor(game), ON_DARK);
  await page.emulateMedia({ colorScheme: "light" });
  assert.equal(await textColor(game), ON_LIGHT);
  await game.run((element) => (element.theme = "dark"));
  assert.equal(await textColor(game), ON_DARK);
  await setScheme("dark");
  await game.run((element) => (element.theme = "light"));
  assert.equal(await textColor(game), ON_LIGHT);
});

test("text stays readable whichever colors an owner sets", async (t) => {
  const head = "<style>:root { color-scheme: light dark }</style>";
  const body = `<div><outflank-game opponent="human" game="${WIPE_OUT.slice(0, -2)}"></outflank-game></div>`;
  const game = await visitHost(t, body, { head });
  await game.click("c5");
  await game.page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await game.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const style of [
      "--outflank-surface: white",
      "--outflank-surface: oklch(0.25 0.05 260)",
      "--outflank-surface: transparent; background: white; color: black",
      "--outflank-surface: transparent; background: #123; color: #eee",
      "--outflank-text: white",
      "--outflank-text: navy",
      "--outflank-accent: gold",
      "--outflank-accent: navy",
    ]) {
      await game.run((element, style) => (element.parentElement.style = style), style);
      await game.atRest();
      const { violations, passes } = await game.run((element) =>
        window.axe.run(element, { runOnly: ["color-contrast"] }),
      );
      const faults = violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary));
      assert.deepEqual(faults, [], `${colorScheme}: ${style}`);
      assert.ok(passes[0].nodes.some(({ html }) => html.includes("Play again")));
    }
  }
});

test("typing in a field does not reach the host, and Escape closes a sheet, not the dialog", async (t) => {
  const game = await visitHost(t, "<dialog><outflank-game></outflank-game></dialog>");
  const { page } = game;
  await page.evaluate(() => {
    document.querySelector("dialog").showModal();
    window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, ({ key }) => key === "Escape" || window.keys.push(key));
  });
  await goToOpen(game);
  await game.element.getByRole("textbox").pressSequentially("f5/");
  await game.press(/^Back/);
  await game.press("More");
  await game.element.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await game.element.getByRole("dialog").count(), 0);
  assert.ok(await game.button("More").evaluate((more) => more.matches(":focus")));
  assert.deepEqual(await page.evaluate(() => window.keys), []);
  assert.ok(await page.locator("dialog").isVisible());
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "hidden" });
});

test("Escape closes the review", async (t) => {
  const { game, page } = await embed(t, `opponent="human" game="${WIPE_OUT}"`);
  await game.press("Review");
  await game.button(/^Back to/).waitFor();
  await page.keyboard.press("Escape");
  await game.button("Review").waitFor();
});

test("a paste is opened although Open a game has never been loaded", async (t) => {
  const { game, host } = await embed(t);
  assert.deepEqual(host.fetched(/open|study/), []);
  await game.run((element, moves) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", moves);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, WIPE_OUT);
  await game.until(({ moves }) => moves === WIPE_OUT);
});

test("moved to another document, it keeps its styles, its sheet and its game", async (t) => {
  const body =
    '<outflank-game></outflank-game><iframe title="Other" width="420" height="630"></iframe>';
  const here = await visitHost(t, body);
  await here.press("More");
  await here.element.getByRole("dialog").waitFor();
  await here.run((element) =>
    document.querySelector("iframe").contentDocument.body.append(element),
  );
  const game = new Driver(here.page, here.page.frameLocator("iframe").locator("outflank-game"));
  assert.deepEqual(await game.colorAt("f5"), [255, 179, 0]);
  assert.equal(
    await game.element.getByRole("dialog").evaluate((sheet) => getComputedStyle(sheet).display),
    "flex",
  );
  await game.press("Close");
  await game.click("f5");
  await game.until(({ ply }) => ply === 2);
});

test("a canvas that has lost its pixels is painted whole again", async (t) => {
  const { game } = await embed(t);
  await game.atRest();
  await game.element.locator("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  assert.deepEqual(await game.colorAt("f5"), [255, 179, 0]);
});

test("a bad attribute warns in the console", async (t) => {
  const { game, page } = await embed(t);
  for (const [name, value] of Object.entries({ theme: "sepia", game: "f5a1" })) {
    const warning = page.waitForEvent("console");
    await game.run((element, [name, value]) => element.setAttribute(name, value), [name, value]);
    assert.equal((await warning).type(), "warning");
    assert.ok((await warning).text().includes((await game.heard("error")).at(-1).message));
  }
});

test("it follows the nearest lang, through a shadow root and as that changes, sheets too", async (t) => {
  const { game, page } = await embed(t, "", { host: { root: await buildInCapitals() } });
  const expectWords = async (status, label) => {
    await game.sees(new RegExp(`^${status}$`));
    await game.element.getByRole("dialog").getByText(label, { exact: true }).waitFor();
  };
  await game.press("More");
  await page.evaluate(() => (document.documentElement.lang = "eo"));
  await expectWords("YOUR TURN", "SOUND");
  await game.run((element) => {
    const outer = Object.assign(document.createElement("div"), { lang: "en-GB" });
    document.body.appendChild(outer).attachShadow({ mode: "open" }).append(element);
  });
  await expectWords("Your turn", "Sound");
  await game.run((element) => element.getRootNode().host.removeAttribute("lang"));
  await expectWords("YOUR TURN", "SOUND");
});
