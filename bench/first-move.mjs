// The time from navigation until the board offers a move and until it is played, on a slow
// phone: 1.6 Mbit/s, 150 ms a round trip, the processor slowed four times, files gzipped.
// Usage: node bench/first-move.mjs [EARLIER_DIST]    (on a quiet machine; exits with 1 if a figure misses its bar)
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/programs.mjs";
import { DIST, hostPage } from "../tests/support/server.mjs";
import { report } from "./report.mjs";
import { serveSite } from "./site.mjs";

const RUNS = 5;
const MOST_KB = 286;
/** Beside the release whose board stayed empty until it had loaded. */
const MOST_RATIOS = { offered: 0.6, played: 1 };
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

const host = await serveSite({
  pages: { "/host.html": hostPage("<outflank-game></outflank-game>") },
  headers: { "content-encoding": "gzip" },
  intercept: (/** @type {string} */ _, /** @type {number | string | Buffer} */ body) =>
    typeof body === "number" ? body : gzipSync(body),
});
const browser = await chromium.launch({ executablePath: findChromium() });

/** Runs in the page, before its own scripts. */
function tapAtOnce() {
  const game = () => document.querySelector("outflank-game");
  const dot = () => game()?.shadowRoot?.querySelector("[data-square=f5]:not([aria-disabled=true])");
  const when = async (/** @type {() => unknown} */ holds) => {
    while (!holds()) await new Promise(requestAnimationFrame);
    return Math.round(performance.now());
  };
  window.times = when(dot).then(async (offered) => {
    dot().click();
    return { offered, played: await when(() => game().state?.ply) };
  });
}

/**
 * One visit with an empty cache.
 * @param {string} site
 * @param {string} path
 * @returns {Promise<{ offered: number, played: number, files: { path: string, body: Buffer }[] }>}
 */
async function visit(site, path) {
  Object.assign(host, { root: site, sent: [] });
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(tapAtOnce);
  await page.goto(host.url + path, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.times);
  await page.close();
  return { ...times, files: host.sent };
}

/** @param {{ body: Buffer }[]} files */
const kilobytes = (files) => files.reduce((sum, { body }) => sum + body.length, 0) / 1000;

const sites = [DIST, ...process.argv.slice(2, 3)];
for (const [place, path] of [
  ["the game's page", "/index.html"],
  ["embedded", "/host.html"],
]) {
  /** @type {Awaited<ReturnType<typeof visit>>[][]} */
  const visits = sites.map(() => []);
  for (let run = 0; run < RUNS; run++)
    for (const [index, site] of sites.entries()) visits[index].push(await visit(site, path));
  const [own, earlier] = visits.map((runs) => runs.sort((a, b) => a.played - b.played)[RUNS >> 1]);

  console.log(
    `${place}: a move is offered after ${own.offered} ms, and played after ${own.played}`,
  );
  for (const file of own.files)
    console.log(`${kilobytes([file]).toFixed(1).padStart(10)} KB ${basename(file.path)}`);
  const size = kilobytes(own.files);
  report("fetched until then", `${size.toFixed(1)} KB`, `${MOST_KB} KB`, size <= MOST_KB);
  if (!earlier) continue;
  for (const [step, most] of Object.entries(MOST_RATIOS)) {
    const ratio = own[step] / earlier[step];
    const figure = `${ratio.toFixed(2)} times the earlier build's ${earlier[step]} ms`;
    report(step, figure, `${most} times`, ratio <= most);
  }
}

await browser.close();
host.close();
