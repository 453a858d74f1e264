// Each translation on the narrowest phone: in every view, nothing overflows and no English shows.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { readLanguages } from "../../scripts/site/wording.mjs";
import { WIPE_OUT, ownPage } from "../support/browser.mjs";
import { playOut } from "../support/panels.mjs";

/** A folder for a screenshot of every view, if someone wants to look. */
const SHOTS = process.env.OUTFLANK_SCREENSHOTS;
const NARROWEST = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
const { en: english, ...translations } = readLanguages();

const latinWords = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];

const proseOf = (template) => template.replace(/{\w+}|{\w+, plural,|(one|other) {|\[\w+\|/g, " ");

/** The words in Latin letters that a language may show: those of its file, and of its dates. */
function vocabulary(language, table) {
  const prose = Object.values(table).map(proseOf);
  const dates = ["full", "medium"].map((dateStyle) =>
    new Date().toLocaleDateString(language, { dateStyle }),
  );
  return new Set(latinWords([...prose, ...dates].join(" ")));
}

/** Runs in the page: all that is shown or spoken, and the texts that do not fit where they are. */
function survey() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) => [
      node,
      ...(node.shadowRoot ? within(node.shadowRoot) : []),
    ]);
  const [texts, overflowing] = [[document.title], []];

  function fits(text) {
    const range = new Range();
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const boxes = [];
    for (let box = text.parentElement; width && box; box = box.parentElement) boxes.push(box);
    const isOnlySpoken = boxes.some((box) => getComputedStyle(box).clipPath === "inset(50%)");
    // The names of the site and of a way out are meant to wrap out of sight where room is short.
    if (isOnlySpoken || text.parentElement?.matches("header h1 a, .way-out span")) return true;
    for (const box of boxes) {
      const { display, overflowX } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      // A strip of one line, such as the list of moves, is meant to scroll sideways.
      if (overflowX === "auto" && box.clientHeight < 60) return true;
      const bounds = box.getBoundingClientRect();
      if (left < bounds.left - 1 || right > bounds.right + 1) return false;
    }
    return true;
  }

  for (const node of within(document.body).filter((node) => node.checkVisibility())) {
    texts.push(...["aria-label", "aria-valuetext", "title"].map((name) => node.getAttribute(name)));
    if (node.matches("select:not(#language)")) texts.push(...[...node].map(({ text }) => text));
    if (node.matches("textarea, input")) texts.push(node.placeholder);
    if (node.matches("textarea")) continue;
    for (const text of [...node.childNodes].filter((child) => child instanceof Text)) {
      texts.push(text.data);
      if (/\p{L}/u.test(text.data) && !fits(text)) overflowing.push(text.data);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) overflowing.push("the page");
  return { text: texts.join(" "), overflowing };
}

for (const [language, table] of Object.entries(translations)) {
  test(`${language}: no phrase is left in English, but for the names of openings`, () => {
    const left = Object.keys(table).filter(
      (key) => table[key] === english[key] && latinWords(proseOf(table[key])).length > 1,
    );
    assert.deepEqual(
      left.filter((key) => !key.startsWith("opening.")),
      [],
    );
  });

  test(`${language}: nothing overflows at 320 px, and no English shows`, async (t) => {
    const { game, page } = await ownPage(t, { ...NARROWEST, locale: language });
    const known = vocabulary(language, table);
    const press = (key) => game.press(table[key]);
    const faults = [];
    async function check(view, selector, options) {
      await page.locator(selector).first().waitFor();
      await game.element.locator(".waiting, [aria-busy]").first().waitFor({ state: "hidden" });
      const { text, overflowing } = await page.evaluate(survey);
      const foreign = new Set(latinWords(text).filter((word) => !known.has(word)));
      faults.push(
        ...overflowing.map((text) => `${view}: "${text}" overflows`),
        ...[...foreign].map((word) => `${view}: "${word}" is not in ${language}.json`),
      );
      if (!SHOTS) return;
      mkdirSync(SHOTS, { recursive: true });
      await page.screenshot({ path: `${SHOTS}/${language} ${view}.png`, ...options });
    }

    await game.sees(table["status.yourTurn"]);
    await check("first view", "html:not(.untranslated)");
    await game.run((element) => void (element.level = "18"));
    await check("numbered level", ".tool span:has-text('18')");

    await game.run((element) => void (element.level = "beginner"));
    await playOut(game);
    await check("end", ".finale");

    const choose = (role, key) => page.getByRole(role, { name: table[key], exact: true }).click();
    await press("player.opponent");
    await check("opponent", ".ladder");
    await game.element.locator(".opponent-links > :last-child").click();
    await check("color and handicap", "dialog select");
    await press("way.back");
    await choose("radio", "player.link");
    await check("by link", "dialog input");
    await press("action.close");
    await press("action.more");
    await check("more", ".tiles");
    await press("menu.share");
    await check("share", "dialog .mini-board");
    await press("action.close");

    await press("action.review");
    await check("review", ".graph");
    await game.element.locator(".footer [data-kind=main]").click();
    await check("moment", ".walk .headline");
    await game.element.locator(".way-out").click();

    await page.locator("nav a[href='#games']").click();
    await check("my games", ".games-list .row");
    await choose("tab", "games.tab.progress");
    await check("progress", ".games-progress .heading");
    await choose("tab", "games.tab.games");
    await press("enter.title");
    await game.element.getByRole("textbox").pressSequentially("f5d6c3a1");
    await check("enter", ".enter .problem");
    await press("enter.mend");
    await check("mends", "dialog .row");
    await press("action.close");
    await press("enter.details");
    await check("details", "dialog input");
    await press("action.close");
    await game.element.locator(".way-out").click();
    await press("menu.open");
    await game.element.getByRole("textbox").fill("f5 d6 a1");
    await press("open.text");
    await check("record error", ".problem:has-text('a1')");
    await game.element.getByRole("textbox").fill(WIPE_OUT);
    await press("open.text");
    await check("study", ".study");

    await game.run((element) => void (element.mode = "edit"));
    await check("editor", `text=${table["edit.mirror"]}`);
    await game.run((element) => void Object.assign(element, { mode: "play", opponent: "link" }));
    await game.run((element) => element.newGame());
    await game.click("f5");
    await check("game by link", `text=${table["link.send.move"]}`);
    await check("page", "body > footer", { fullPage: true });

    for (const place of ["learn", "puzzles"]) {
      await page.locator(`nav a[href='#${place}']`).click();
      await check(place, "#place .row");
      await page.locator("#place a.row:not([data-card])").first().click();
      await check(`${place}, opened`, "#place .way-out");
      await page.locator("#place .way-out").click();
    }
    assert.deepEqual(faults, []);
  });
}

test("French has room for a numbered level and for New game, in a wide font", async (t) => {
  const { game, page } = await ownPage(t, { locale: "fr" });
  await game.run((element) => {
    element.level = "10";
    for (const { style } of [document.body, element.shadowRoot.querySelector(".root")])
      style.fontFamily = '"DejaVu Sans", Verdana';
  });
  await game.button(translations.fr["action.newGame"]).waitFor();
  await game.element.locator(".name", { hasText: "Niveau 10" }).waitFor();
  for (const width of [320, 340, 360, 375, 412]) {
    await page.setViewportSize({ width, height: 740 });
    const clipped = await game.run(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".name, .tool, .controls")]
        .filter((node) => node.scrollWidth > node.clientWidth)
        .map((node) => node.textContent),
    );
    assert.deepEqual(clipped, [], `at ${width} px`);
    const links = await page.locator("nav").boundingBox();
    assert.ok(links.x + links.width <= width - 10, `the header's links at ${width} px`);
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/fr wide font ${width}.png` });
  }
});
