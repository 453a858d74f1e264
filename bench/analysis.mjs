// Times the study's analysis in Chromium until every move is exact, beside one thread of another build.
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/programs.mjs";
import { hostPage } from "../tests/support/server.mjs";
import { report } from "./report.mjs";
import { serveSite } from "./site.mjs";

/** @import { Page } from "playwright-core" */

/** The most that `analyze` accepts. */
const THINK_MS = 60_000;

/** @type {(page: Page, position: string) => Promise<number>} */
async function secondsInStudy(page, position) {
  await page.evaluate(async (position) => {
    window.game = document.querySelector("outflank-game");
    await window.game.ready;
    window.game.game = position;
  }, position);
  const scores = page.getByRole("button", { name: "Scores" });
  await scores.waitFor();
  const started = performance.now();
  await scores.click();
  const isExact = () =>
    window.game.shadowRoot.querySelector(".reached")?.textContent.startsWith("exact");
  await page.waitForFunction(isExact, null, { polling: 50, timeout: 0 });
  return (performance.now() - started) / 1000;
}

/** @type {(page: Page, position: string) => Promise<number>} */
const secondsOnOneThread = (page, position) =>
  page.evaluate(
    async ([position, thinkMs]) => {
      const started = performance.now();
      const engine = await (await import("/outflank-engine.js")).createEngine();
      while (!(await engine.analyze(position, { thinkMs })).every(({ exact }) => exact));
      return (performance.now() - started) / 1000;
    },
    [position, THINK_MS],
  );

/**
 * Each position has a fresh page, and both times include starting the engines.
 * @param {string[]} dists this build, and the one to compare
 * @param {string[]} positions
 */
export async function raceAnalysis(dists, positions) {
  const pages = { "/host.html": hostPage('<outflank-game mode="replay"></outflank-game>') };
  const [ours, theirs] = await Promise.all(dists.map((root) => serveSite({ root, pages })));
  const browser = await chromium.launch({ executablePath: findChromium() });

  /** @type {(url: string, time: typeof secondsInStudy, position: string) => Promise<number>} */
  async function timeAt(url, time, position) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(url);
    return time(page, position).finally(() => page.close());
  }

  let [now, before] = [0, 0];
  for (const position of positions) {
    now += await timeAt(`${ours.url}/host.html`, secondsInStudy, position);
    before += await timeAt(`${theirs.url}/blank.html`, secondsOnOneThread, position);
  }
  await browser.close();
  ours.close();
  theirs.close();

  const ratio = now / before;
  const figure = `${now.toFixed(1)} s, on one thread ${before.toFixed(1)} s, ${ratio.toFixed(2)} times`;
  report(`all moves exact in ${positions.length} positions`, figure, "0.6 times", ratio <= 0.6);
}
