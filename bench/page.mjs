// Times the built site in Chromium: the pause, long tasks, diagrams, big files and a review.
// Usage: node bench/page.mjs [EARLIER_DIST]    (on a quiet machine; exits with 1 if a figure misses its bar)
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/programs.mjs";
import { DIST, hostPage } from "../tests/support/server.mjs";
import { report } from "./report.mjs";
import { serveSite } from "./site.mjs";

const GAME = JSON.parse(
  readFileSync(new URL("../tests/cases/games.json", import.meta.url), "utf8"),
).at(-1).moves;
const diagram = `<outflank-game mode="diagram" game="${GAME}" ply="40" style="width: 240px; float: left"></outflank-game>`;

const pages = {
  "/one.html": hostPage("<outflank-game></outflank-game>"),
  "/many.html": hostPage(diagram.repeat(30)),
  "/book.html": hostPage(diagram.replace("240px", "360px").repeat(200)),
};
const host = await serveSite({ pages });
const browser = await chromium.launch({ executablePath: findChromium() });

/** A fresh profile with one element, whose page notes every task over 50 ms in `longTasks`. */
async function openGame() {
  const page = await browser.newPage({
    viewport: { width: 375, height: 667 },
    deviceScaleFactor: 2,
  });
  await page.goto(`${host.url}/one.html`);
  await page.evaluate(async () => {
    window.game = document.querySelector("outflank-game");
    await window.game.ready;
    await new Promise((drawn) => setTimeout(drawn, 500));
    window.longTasks = [];
    new PerformanceObserver((tasks) =>
      window.longTasks.push(...tasks.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  return page;
}

/** @type {(page: import("playwright-core").Page, what: string) => Promise<void>} */
async function reportLongTasks(page, what) {
  const tasks = await page.evaluate(() => window.longTasks);
  report(
    `tasks over 50 ms ${what}`,
    tasks.length ? `${tasks.join(", ")} ms` : "none",
    "none",
    !tasks.length,
  );
  await page.close();
}

for (const level of ["easy", "master", "max"]) {
  const page = await openGame();
  const pauses = await page.evaluate(async (level) => {
    const { game } = window;
    const rest = () => new Promise((resume) => setTimeout(resume, 400));
    const pauses = [];
    let moved = 0;
    game.addEventListener("outflank-move", ({ detail }) => {
      if (detail.by === "computer") pauses.push(performance.now() - moved);
      moved = performance.now();
    });
    game.level = level;
    while (!game.state.over) {
      await rest();
      if (game.state.turn === "black") {
        // The pause runs from the tap, not from the event that follows it.
        const tapped = performance.now();
        game.play(game.state.legal[0]);
        moved = tapped;
      }
    }
    return pauses;
  }, level);
  const [least, most] = [Math.min(...pauses), Math.max(...pauses)];
  const figure = `${least.toFixed(0)} to ${most.toFixed(0)} ms over ${pauses.length} replies`;
  report(`pause at ${level}`, figure, "280 to 400 ms", least >= 280 && most <= 400);
  await reportLongTasks(page, `in a game at ${level}`);
}

{
  // All thirty are on this screen, since no others are drawn.
  const page = await browser.newPage({ viewport: { width: 1920, height: 1600 } });
  await page.goto(`${host.url}/many.html`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => {
    const drawn = [...document.querySelectorAll("outflank-game")].filter(
      ({ shadowRoot }) => shadowRoot?.querySelector("canvas")?.width === 240,
    );
    return drawn.length === 30 && performance.now();
  });
  const ms = Number(await shown.jsonValue());
  report("thirty diagrams drawn", `${ms.toFixed(0)} ms after navigation`, "1000 ms", ms <= 1000);
  await page.close();
}

for (const [screen, width, height, deviceScaleFactor] of /** @type {const} */ ([
  ["phone", 390, 680, 3],
  ["laptop", 1366, 768, 2],
])) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.goto(`${host.url}/book.html`);
  const megabytes = await page.evaluate(async () => {
    const games = [...document.querySelectorAll("outflank-game")];
    await Promise.all(games.map(({ ready }) => ready));
    const canvases = games.map(({ shadowRoot }) => shadowRoot.querySelector("canvas"));
    let most = 0;
    for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const bytes = canvases.reduce((sum, { width, height }) => sum + 4 * width * height, 0);
      most = Math.max(most, bytes);
    }
    return most / 1e6;
  });
  const figure = `at most ${megabytes.toFixed(0)} MB while all are scrolled through`;
  report(`canvas of 200 diagrams on a ${screen}`, figure, "60 MB", megabytes <= 60);
  await page.close();
}

/** @type {number[]} */
const readingMs = [];
for (const count of [1000, 10_000]) {
  const page = await openGame();
  const ms = await page.evaluate(
    async ([moves, count]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(Array(count).fill(`${moves}\n`), "games.txt"));
      const started = performance.now();
      window.game.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      while (!window.game.shadowRoot.querySelector(".record-list"))
        await new Promise((again) => setTimeout(again, 5));
      return performance.now() - started;
    },
    [GAME, count],
  );
  readingMs.push(ms);
  await page.waitForTimeout(200);
  await reportLongTasks(page, `while ${count} games are read`);
}
const [few, many] = readingMs;
report(
  "1,000 and 10,000 games listed",
  `${few.toFixed(0)} and ${many.toFixed(0)} ms`,
  "linear",
  many <= 12 * few,
);

/**
 * The seconds until a review is settled, starting the engine included.
 * @param {string} site
 */
async function timeReview(site) {
  host.root = site;
  const page = await openGame();
  const ms = await page.evaluate(async (moves) => {
    const { game } = window;
    game.load(moves);
    // Loading and the tap on Review are two tasks for a player too.
    await new Promise((drawn) => setTimeout(drawn, 500));
    // A locator would run its own long task on the page.
    const find = (selector, text = "") =>
      [...game.shadowRoot.querySelectorAll(selector)].find((it) => it.textContent.includes(text));
    const started = performance.now();
    find("button", "Review").click();
    // A build before the walk shows its graph at once, and then looks deeper.
    const isSettled = () =>
      find(".walk .graph") ?? (find("progress")?.position === 1 && find(".refining")?.hidden);
    while (!isSettled()) {
      find(".review-side")?.click();
      await new Promise((again) => setTimeout(again, 20));
    }
    return performance.now() - started;
  }, GAME);
  await (site === DIST ? reportLongTasks(page, "in a review") : page.close());
  return ms / 1000;
}

/** @type {Record<string, number[]>} */
const reviews = Object.fromEntries([DIST, ...process.argv.slice(2)].map((site) => [site, []]));
for (let round = 0; round < 3; round++)
  for (const [site, times] of Object.entries(reviews)) times.push(await timeReview(site));
const [own, earlier] = Object.values(reviews).map((times) => times.sort((a, b) => a - b)[1]);
report("review of 60 moves, median of three", `${own.toFixed(2)} s`, "10 s", own <= 10);
if (earlier) {
  const figure = `${(own / earlier).toFixed(2)} times its ${earlier.toFixed(2)} s`;
  report("against the earlier build", figure, "1.2 times", own / earlier <= 1.2);
}

await browser.close();
host.close();
