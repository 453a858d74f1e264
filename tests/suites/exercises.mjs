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

/** Runs in the page: what is wrong with the exercise, once it has come to rest. */
function faultsOf(smallestBoard) {
  const game = document.querySelector("#place outflank-game");
  const isShown = (node) => node.getClientRects().length;
  if (!game?.state || game.state.thinking) return null;
  const root = game.shadowRoot;
  if (!root.querySelector(".place") || root.querySelector(".waiting")) return null;
  const nodes = [...root.querySelectorAll("[part=board], .place :is(h2, p, button)")];
  const faults = nodes.filter(isShown).flatMap((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const seen =
      Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1 &&
      [top + 2, bottom - 2].every((y) =>
        root.elementsFromPoint((left + right) / 2, y).includes(node),
      );
    return seen || node.ariaHidden ? [] : `${node.localName} "${node.textContent}" is cut off`;
  });
  const { width } = root.querySelector("[part=board]").getBoundingClientRect();
  const body = root.querySelector(".body");
  if (body.scrollHeight > body.clientHeight + 1) faults.push("the words scroll");
  if (width < smallestBoard) faults.push(`the board is ${width} px wide`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return faults;
}

export function exerciseSuite(newTab) {
  for (const [language, width, height] of PLACES) {
    test(`lessons and puzzles are in view at ${width}×${height} in ${language}`, async (t) => {
      const [host, tab] = [await serve(t), await newTab(t, { serviceWorkers: "block" })];
      await tab.open(`${host.url}/`, { width, height });
      const open = (address) => tab.evaluate((address) => void (location.hash = address), address);
      const play = (square) =>
        tab.evaluate(
          (square) => document.querySelector("#place outflank-game").play(square),
          square,
        );
      const has = (selector) =>
        tab.until(
          (selector) =>
            Boolean(
              document.querySelector("#place outflank-game").shadowRoot.querySelector(selector),
            ),
          selector,
        );
      const faults = [];
      async function check(state) {
        const found = await tab.until(faultsOf, SMALLEST_BOARD);
        faults.push(...found.map((fault) => `${state}: ${fault}`));
        if (!SHOTS) return;
        mkdirSync(SHOTS, { recursive: true });
        writeFileSync(
          `${SHOTS}/${width}x${height} ${language} ${state}.png`,
          await tab.screenshot(),
        );
      }

      await tab.evaluate((language) => {
        localStorage.setItem("outflank-site:language", language);
        localStorage.setItem(
          `outflank-site:daily:${new Date().toLocaleDateString("sv")}-easy`,
          "1",
        );
      }, language);
      await tab.open(`${host.url}/index.html`, { width, height });
      await tab.until(() => document.querySelector("outflank-game").state);
      for (const { id, answers, position, more } of LESSONS) {
        await open(`lesson-${id}`);
        await tab.until(
          (position) => document.querySelector("#place outflank-game")?.game === position,
          position,
        );
        await check(`lesson ${id}`);
        await play(answers[0]);
        await has(".footer");
        await check(`lesson ${id}, solved`);
        // The further positions share their words.
        await tab.evaluate(() =>
          document
            .querySelector("#place outflank-game")
            .shadowRoot.querySelector(".footer [data-kind=main]")
            .click(),
        );
        await tab.until((position) => {
          const game = document.querySelector("#place outflank-game");
          return game?.state?.position === position;
        }, more[0].position);
        await play(more[0].answer);
        await has(".footer");
        await check(`lesson ${id}, second position`);
      }
      await open("daily");
      await has(".tool");
      await check("daily puzzle");
      await open("daily-easy");
      await has(".footer");
      await check("solved daily puzzle");
      await open("puzzle-1");
      await has(".footer [data-kind=quiet]");
      await check("puzzle");
      await play("b2");
      await has(".advice");
      await check("failed puzzle");
      assert.deepEqual(faults, []);
    });
  }
}
