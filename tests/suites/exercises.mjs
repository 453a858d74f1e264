// The layout rule for the page's lessons and puzzles, in every language on the smallest screens.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { readLanguages } from "../../scripts/site/wording.mjs";
import { serve } from "../support/server.mjs";

const SHOTS = process.env.OUTFLANK_SCREENSHOTS;
const SMALLEST_BOARD = 180;
const LESSONS = JSON.parse(readFileSync(new URL("../../www/site/lessons.json", import.meta.url)));
const SMALLEST = [
  [320, 568],
  [568, 320],
];
const PLACES = [
  ...[
    [375, 600],
    [750, 342],
    [1280, 800],
  ].map((size) => ["en", ...size]),
  ...Object.keys(readLanguages()).flatMap((tag) => SMALLEST.map((size) => [tag, ...size])),
];

/** Runs in the page: what is wrong with the exercise under `id`, once it has come to rest. */
function faultsOf([id, smallestBoard]) {
  const exercise = document.querySelector(`${id} .exercise`);
  const game = exercise?.querySelector("outflank-game");
  const isShown = (node) => node.getClientRects().length;
  if (!game?.state || game.state.thinking) return null;
  if ([...game.shadowRoot.querySelectorAll(".waiting")].some(isShown)) return null;
  const inside = game.shadowRoot.querySelectorAll("[part=board], [part=status], .tool, .advice b");
  const nodes = [...exercise.querySelectorAll("p, button, select"), ...inside];
  const faults = nodes.filter(isShown).flatMap((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const root = node.getRootNode();
    const seen =
      Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1 &&
      [top + 2, bottom - 2].every((y) =>
        root.elementsFromPoint((left + right) / 2, y).includes(node),
      );
    return seen || node.ariaHidden ? [] : `${node.localName} "${node.textContent}" is cut off`;
  });
  const { width } = inside[0].getRootNode().querySelector("[part=board]").getBoundingClientRect();
  if (width < smallestBoard) faults.push(`the board is ${width} px wide`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return faults;
}

export function exerciseSuite(newTab) {
  for (const [language, width, height] of PLACES) {
    test(`lessons and puzzles are in view at ${width}×${height} in ${language}`, async (t) => {
      const [host, tab] = [await serve(t), await newTab(t, { serviceWorkers: "block" })];
      await tab.open(`${host.url}/`, { width, height });
      const choose = (selector, value) =>
        tab.evaluate(
          ([selector, value]) => {
            const select = document.querySelector(selector);
            select[typeof value === "number" ? "selectedIndex" : "value"] = value;
            select.dispatchEvent(new Event("change"));
          },
          [selector, value],
        );
      const open = (id) =>
        tab.evaluate((id) => document.querySelector(`${id} summary`).click(), id);
      const play = (id, square) =>
        tab.evaluate(
          ([id, square]) => document.querySelector(`${id} outflank-game`).play(square),
          [id, square],
        );
      const faults = [];
      async function check(id, state) {
        const found = await tab.until(faultsOf, [id, SMALLEST_BOARD]);
        faults.push(...found.map((fault) => `${state}: ${fault}`));
        if (!SHOTS) return;
        mkdirSync(SHOTS, { recursive: true });
        writeFileSync(
          `${SHOTS}/${width}x${height} ${language} ${state}.png`,
          await tab.screenshot(),
        );
      }

      await choose("#language", language);
      await tab.until(() => document.querySelector("outflank-game").state);
      await open("#lessons");
      await tab.until(() => Boolean(document.querySelector("#lessons .bar select")));
      for (const [index, { id, answers }] of LESSONS.entries()) {
        await choose("#lessons .bar select", index);
        await check("#lessons", `lesson ${id}`);
        await play("#lessons", answers[0]);
        await check("#lessons", `lesson ${id}, solved`);
      }
      await open("#daily");
      await check("#daily", "daily puzzle");
      await tab.evaluate(() => {
        const day = new Date().toLocaleDateString("sv");
        localStorage.setItem(`outflank-site:daily:${day}-easy`, "1");
        document.querySelector("#daily .bar").lastChild.click();
      });
      await tab.until(() => !document.querySelector("#daily .task button").hidden);
      await check("#daily", "solved daily puzzle");
      await open("#puzzles");
      await check("#puzzles", "puzzle");
      await play("#puzzles", "b2");
      await tab.until(() =>
        Boolean(
          document.querySelector("#puzzles outflank-game").shadowRoot.querySelector(".advice b"),
        ),
      );
      await check("#puzzles", "failed puzzle");
      assert.deepEqual(faults, []);
    });
  }
}
