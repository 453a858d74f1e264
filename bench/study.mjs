// Times the built study in Chromium: a step in trees of three sizes, and the running analysis.
// Usage: node bench/study.mjs    (on a quiet machine; exits with 1 if a figure misses its bar)
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/programs.mjs";
import { hostPage } from "../tests/support/server.mjs";
import { report } from "./report.mjs";
import { START, legalMoves, play, sideToMove } from "./rules.mjs";
import { serveSite } from "./site.mjs";

const GAME = JSON.parse(
  readFileSync(new URL("../tests/cases/games.json", import.meta.url), "utf8"),
).at(-1).moves;
const VARIATIONS = [100, 10_000, 100_000];

const host = await serveSite({
  pages: {
    "/host.html": hostPage('<outflank-game mode="replay" storage-key="k"></outflank-game>'),
  },
});
const browser = await chromium.launch({ executablePath: findChromium() });

/** @param {string} record */
async function openReplay(record) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${host.url}/host.html`);
  await page.evaluate(async (record) => {
    window.game = document.querySelector("outflank-game");
    await window.game.ready;
    window.game.game = record;
  }, record);
  await page.locator(".moves button").first().waitFor();
  return page;
}

/**
 * SGF in which each line branches until it has its share of `count` ends.
 * @param {string} position
 * @param {number} count
 * @param {string} main the rest of the game's own moves, if this is its line
 * @returns {string}
 */
function branches(position, count, main) {
  const first = main.slice(0, 2);
  const others = legalMoves(position).filter((move) => move !== first);
  const moves = [...(first ? [first] : []), ...others].slice(0, count > 1 ? Math.min(count, 4) : 1);
  if (count <= 1 && !main) return "";
  const color = sideToMove(position) === "X" ? "B" : "W";
  const lines = moves.map((move, index) => {
    const share = Math.floor((count + moves.length - 1 - index) / moves.length);
    const rest = branches(play(position, move), share, index ? "" : main.slice(2));
    return `;${color}[${move[0]}${"abcdefgh"[Number(move[1]) - 1]}]${rest}`;
  });
  return lines.length > 1 ? lines.map((line) => `(${line})`).join("") : lines.join("");
}

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

let smallest;
for (const count of VARIATIONS) {
  const page = await openReplay(`(;GM[2]${branches(START, count, GAME)})`);
  const { times, nodes } = await page.evaluate(async () => {
    const times = [];
    for (let ply = 0; ply < 40; ply++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      window.game.goTo(ply);
      window.game.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return { times, nodes: window.game.shadowRoot.querySelectorAll("*").length };
  });
  const step = median(times);
  smallest ??= step;
  const figure = `${step.toFixed(1)} ms, ${(step / smallest).toFixed(2)} times the first, ${nodes} nodes`;
  report(`a step among ${count} variations`, figure, "2 times", step <= 2 * smallest);
  await page.close();
}

const page = await openReplay(GAME);
await page.evaluate(() => window.game.goTo(1));
await page.getByRole("tab", { name: "Analysis" }).click();
await page.getByText(/^depth/).waitFor();
const { waits, longTasks } = await page.evaluate(async () => {
  const [waits, longTasks] = [[], []];
  const rest = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const score = () => window.game.shadowRoot.querySelector(".table-value").textContent;
  new PerformanceObserver((tasks) =>
    longTasks.push(...tasks.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  for (let ply = 2; ply < 50; ply++) {
    // The step comes at varied moments of a slice.
    await rest(400 + 7 * ply);
    const start = performance.now();
    window.game.goTo(ply);
    while (!score()) await rest(0);
    waits.push(performance.now() - start);
  }
  return { waits, longTasks };
});
const longest = Math.max(...waits);
const waited = `median ${median(waits).toFixed(0)} ms, longest ${longest.toFixed(0)} ms of ${waits.length}`;
report("first scores after a step", waited, "200 ms", longest <= 200);
report(
  "tasks over 50 ms in the analysis",
  longTasks.length ? `${longTasks.length}, up to ${Math.max(...longTasks)} ms` : "none",
  "none",
  !longTasks.length,
);

await browser.close();
host.close();
