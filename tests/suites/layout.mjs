// The one layout rule: the whole board, the status, and whatever the player must read or press next
// are in view together, with no scrolling of the page.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { readLanguages } from "../../scripts/site/wording.mjs";
import { FULL_DRAW, WIPE_OUT, winAGame } from "../support/browser.mjs";
import { hostPage, serve } from "../support/server.mjs";

/** A folder for a screenshot of every state, if someone wants to look. */
const SHOTS = process.env.OUTFLANK_SCREENSHOTS;
const SMALLEST_BOARD = 180;
const PLACES = [
  ["index.html", 390, 680],
  ["index.html", 375, 600],
  ["index.html", 320, 568],
  ["index.html", 750, 342],
  ["index.html", 568, 320],
  ["index.html", 1366, 768],
  ["index.html", 1920, 1080],
  ["embed.html", 420, 630],
];
const LANGUAGES = readLanguages();
for (const language of Object.keys(LANGUAGES).filter((tag) => tag !== "en"))
  PLACES.push(["index.html", 320, 568, language], ["index.html", 568, 320, language]);

const COMMENT = "White has few discs, and all of them in the middle, which leaves Black few moves.";
const ANNOTATED = `[Event "Club evening"]\n[Black "Ann"]\n[White "Wanda"]\n
  ${FULL_DRAW.slice(0, 40)} {${COMMENT}} ${FULL_DRAW.slice(40)} *`;

/** Runs in the page, and leaves there what the states below are reached and judged with. */
async function installTools({ language, labels }) {
  await customElements.whenDefined("outflank-game");
  const game = document.querySelector("outflank-game");
  await game.ready;
  const root = game.shadowRoot;
  if (language) game.lang = language;
  while (language && !root.querySelector(`.root:lang(${language})`))
    await new Promise(requestAnimationFrame);
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
  const find = (name) =>
    /^[.[]/.test(name)
      ? all(name)[0]
      : all("button").find((one) => (one.ariaLabel ?? one.textContent) === labels[name]);

  function faultOf(name) {
    const node = find(name);
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const place = [left, top, right, bottom].map(Math.round).join(" ");
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5)
      return `${name} is off screen, at ${place}`;
    const uncovered = [top + 2, bottom - 2].every((y) =>
      root.elementsFromPoint((left + right) / 2, y).includes(node),
    );
    return uncovered ? [] : `${name} is cut off, at ${place}`;
  }

  function faults(names) {
    const page = document.documentElement;
    const tooWide = all(".body, .controls, .tool, .status, .button").filter(
      (one) => one.scrollWidth > one.clientWidth + 1,
    );
    // A sheet covers the board, and a title bar stands in the status line's place.
    const always = find(".sheet") ? [] : [[".way-out", ".result", "[part=status]"].find(find)];
    if (!find(".sheet") && find("[part=board]")) always.push("[part=board]");
    const scrolling = all(".body").filter((one) => one.scrollHeight > one.clientHeight + 1);
    return [
      ...[...always, ...names].flatMap(faultOf),
      ...scrolling.map(() => "what is under the board scrolls"),
      ...tooWide.map((one) => `${one.className} overflows: ${one.textContent}`),
      ...(scrollY || page.scrollWidth > innerWidth ? ["the page scrolls"] : []),
      ...(game.getBoundingClientRect().bottom > innerHeight + 0.5
        ? ["the element is too tall"]
        : []),
    ];
  }
  window.tools = { game, find, faults };
}

/** The buttons' labels in a language, by their English. */
const labelsIn = (language) =>
  Object.fromEntries(
    Object.entries(LANGUAGES.en)
      .filter(([key]) => /^(action|coach|link|menu|player|share|study|tool)\./.test(key))
      .map(([key, english]) => [english, LANGUAGES[language][key]])
      .reverse(),
  );

async function checkEveryState(tab, place) {
  const shown = (name) => tab.until((name) => Boolean(window.tools.find(name)), name);
  const set = (values) =>
    tab.evaluate((values) => void Object.assign(window.tools.game, values), values);
  const play = (square) => tab.evaluate((square) => window.tools.game.play(square), square);
  async function press(name) {
    await shown(name);
    await tab.evaluate((name) => window.tools.find(name).click(), name);
  }
  const faults = [];
  const boards = {};
  async function check(state, ...names) {
    for (const name of names) await shown(name);
    await tab.until(() => !window.tools.find(".waiting") && !window.tools.find("[aria-busy]"));
    await tab.until(() => !window.tools.game.shadowRoot.getAnimations().length);
    const [found, board] = await tab.evaluate(
      (names) => [
        window.tools.faults(names),
        window.tools.find("[part=board]").getBoundingClientRect().toJSON(),
      ],
      names,
    );
    if (board.width < SMALLEST_BOARD || Math.abs(board.width - board.height) > 0.5)
      found.push(`the board is ${board.width} by ${board.height}`);
    boards[state] = board;
    faults.push(...found.map((fault) => `${state}: ${fault}`));
    if (SHOTS) writeFileSync(`${SHOTS}/${place} ${state}.png`, await tab.screenshot());
  }

  await check("first view", "[part=controls]");
  await press("Hint");
  await check("hint", ".advice .headline", ".advice .reason", "[part=controls]");

  await tab.evaluate(winAGame);
  await check("win", ".finale", "Play again", "More");
  await press("More");
  await check("more", ".sheet h2", "Share");
  await press("Share");
  await check("share", ".sheet [data-kind=main]");
  await press("Close");

  await press("Play again");
  await press("[data-action=opponent]");
  await check("opponent", ".ladder [aria-checked=true]", ".sheet [data-kind=main]");
  await press("Close");
  await set({ opponent: "link" });
  await play("f5");
  await check("by link", "Copy link", "Send your move", "[part=controls]");
  await set({ opponent: "human" });
  await play("d6");
  await press("New game");
  // Only an element with a storage key keeps the old game, and says so.
  if (await tab.evaluate(() => window.tools.game.storageKey))
    await check("notice", ".notice", "[part=controls]");

  await tab.evaluate((moves) => window.tools.game.load(moves), WIPE_OUT);
  await press("Review");
  await press(".review-side:last-child");
  await check("summary", ".graph", ".walk .headline", ".footer [data-kind=main]");
  await press(".footer [data-kind=main]");
  await check("question", ".advice .reason", ".footer [data-kind=main]");
  await press(".footer [data-kind=main]");
  await check("answer", ".advice .reason", ".footer [data-kind=main]");
  await press(".way-out");
  await press("More");
  await press("Study this game");
  await check("study", ".tabs", "Forward");
  await press(".way-out");

  // Only the site has an address for it.
  if (await tab.evaluate(() => "site" in window.tools.game.dataset)) {
    await tab.evaluate(() => void (location.hash = "enter"));
    await check("enter", ".enter input", ".footer [data-kind=main]");
    await tab.evaluate(() => {
      const field = Object.assign(window.tools.find(".enter input"), { value: "f5 d6 a1" });
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    });
    await check("slip", ".enter input", ".enter .problem", ".footer [data-kind=main]");
    await press(".way-out");
  }

  await set({ mode: "replay", game: ANNOTATED, ply: 20 });
  await check("replay", "[part=comment]", "Forward");
  await play(await tab.evaluate(() => window.tools.game.state.legal.at(-1)));
  await check("variation", ".study-return", "Forward");

  await set({ mode: "puzzle", game: WIPE_OUT, ply: 8 });
  await check("puzzle", "Hint");
  await play(await tab.evaluate(() => window.tools.game.state.legal.find((one) => one !== "c5")));
  await check("failed puzzle", ".advice .headline", "Try again", "Show why, and the answer");

  await set({ mode: "edit" });
  await check("editor", ".editor-choices", ".footer [data-kind=main]");
  await set({ mode: "diagram", game: "f5 d6 a1" });
  await check("diagram with an error", ".notice");
  assert.deepEqual(faults, []);
  return boards;
}

const GAME = "<outflank-game></outflank-game>";
const PARENTS = {
  "a centered flex row": `<div style="display: flex; justify-content: center"><div>${GAME}</div></div>`,
  "a centered flex column": `<div style="display: flex; flex-direction: column; align-items: center"><div>${GAME}</div></div>`,
  "a centered grid": `<div style="display: grid; place-content: center">${GAME}</div>`,
  "a table cell": `<table><tr><td>${GAME}</table>`,
  "a dialog": `<dialog open>${GAME}</dialog>`,
  "a float": `<div style="float: left">${GAME}</div>`,
};

export function layoutSuite(newTab) {
  for (const [file, width, height, language = "en"] of PLACES) {
    test(`every state of ${file} is in view at ${width}×${height} in ${language}`, async (t) => {
      if (SHOTS) mkdirSync(SHOTS, { recursive: true });
      const [host, tab] = [await serve(t), await newTab(t, { serviceWorkers: "block" })];
      await tab.open(`${host.url}/${file}`, { width, height });
      await tab.evaluate(installTools, { language, labels: labelsIn(language) });
      const boards = await checkEveryState(tab, `${width}x${height} ${language}`);
      // On the smallest screens the board may have to shrink.
      if (file !== "index.html" || width < 390 || width === 568) return;
      const sides = width > 1000 ? ["width", "x", "y"] : ["width", "x"];
      for (const state of ["hint", "win", "summary", "question", "answer", "study"])
        for (const side of sides)
          assert.equal(boards[state][side], boards["first view"][side], `${side} in ${state}`);
    });
  }

  test("the board neither collapses nor overflows where a parent fits its content", async (t) => {
    const [host, tab] = [await serve(t), await newTab(t)];
    for (const [index, [parent, html]] of Object.entries(PARENTS).entries()) {
      host.pages[`/${index}.html`] = hostPage(html);
      for (const [size, least] of [
        [{ width: 1280, height: 800 }, 560],
        [{ width: 320, height: 568 }, 260],
      ]) {
        await tab.open(`${host.url}/${index}.html`, size);
        await tab.evaluate(installTools, {});
        const [board, page] = await tab.evaluate(() => [
          window.tools.find("[part=board]").offsetWidth,
          document.documentElement.scrollWidth,
        ]);
        assert.ok(board >= least && page <= size.width, `${parent}: ${board} in ${page}`);
      }
    }
  });
}
