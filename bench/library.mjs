// Times the game's own page in Chromium with 10,000 reviewed games in its library, and with none.
// Usage: node bench/library.mjs [GAMES]    (on a quiet machine; exits with 1 if a figure misses its bar)
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/programs.mjs";
import { report } from "./report.mjs";
import { START, count, legalMoves, play } from "./rules.mjs";
import { serveSite } from "./site.mjs";

const GAMES = Number(process.argv[2] ?? 10_000);
const GAMES_A_FILE = 1000;
const ROUNDS = 15;
const HOUR_MS = 3_600_000;
const SAMPLE = JSON.parse(readFileSync(new URL("../tests/stored/v3.json", import.meta.url))).backup;

let seed = 1;
const randomBelow = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const anyOf = (items) => items[randomBelow(items.length)];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A random game with made-up grades, as version 3 stored it. That format will never change. */
function reviewedGame(index) {
  const [game] = SAMPLE.value.games;
  const [verdicts, diagnoses] = [[], []];
  let [position, moves] = [START, ""];
  for (let legal; (legal = legalMoves(position)).length > 0;) {
    const [square, best] = [anyOf(legal), anyOf(legal)];
    const score = (randomBelow(21) - 10) * 100;
    const loss = square === best ? 0 : randomBelow(10) * 100;
    const others = square === best ? [] : [{ square, depth: 20, score: score - loss }];
    verdicts.push({ best: { square: best, depth: 20, score }, others, margin: 150, thinkMs: 125 });
    diagnoses.push(loss ? anyOf(game.diagnoses) : null);
    [position, moves] = [play(position, square), moves + square];
  }
  const lead = Math.sign(count(position, "X") - count(position, "O"));
  return {
    ...game,
    id: 1000 * (index + 1),
    date: game.date - index * HOUR_MS,
    tree: { ...game.tree, lines: [moves] },
    cursor: { start: START, moves, ply: moves.length / 2 },
    result: { ...game.result, outcome: ["lost", "drawn", "won"][lead + 1] },
    verdicts,
    diagnoses,
  };
}

const folder = mkdtempSync(join(tmpdir(), "outflank-library-"));
// A profile on the disk, since a temporary one keeps its databases in memory.
const browser = await chromium.launchPersistentContext(join(folder, "profile"), {
  executablePath: findChromium(),
  viewport: { width: 390, height: 680 },
  serviceWorkers: "block",
});
browser.setDefaultTimeout(600_000);
await browser.addInitScript(() => {
  window.readyAt = customElements
    .whenDefined("outflank-game")
    .then(() => document.querySelector("outflank-game").ready)
    .then(() => performance.now());
});
const page = await browser.newPage();
// Each has an origin, and so a library, of its own.
const hosts = await Promise.all([serveSite({}), serveSite({}), serveSite({})]);
const [workshop, full, empty] = hosts;

/** Opens Play, and returns the milliseconds until `ready`. */
async function load({ url }) {
  await page.goto(`${url}/blank.html`);
  await page.goto(`${url}/`);
  return page.evaluate(() => window.readyAt);
}

async function openBackup(host) {
  await load(host);
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("button", { name: "Backup" }).click();
}

async function closeBackup() {
  await page.keyboard.press("Escape");
  await page.locator("header h1 a").click();
}

/** Returns the seconds that it took, and what the player was told. */
async function restore(host, path) {
  await openBackup(host);
  const started = performance.now();
  await page.locator("dialog input[type=file]").setInputFiles(path);
  const status = page.locator(".backup [role=status]");
  await status.getByText(/\d/).first().waitFor();
  const outcome = { seconds: (performance.now() - started) / 1000, said: await status.innerText() };
  await closeBackup();
  return outcome;
}

/** Returns the seconds that it took. */
async function backUp(host, path) {
  await openBackup(host);
  const started = performance.now();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save to a file" }).click(),
  ]);
  await file.saveAs(path);
  const seconds = (performance.now() - started) / 1000;
  await closeBackup();
  return seconds;
}

/** The milliseconds from a tap on My games until a frame with its first games has been drawn. */
async function timeList(host) {
  await load(host);
  const ms = await page.evaluate(async () => {
    const { shadowRoot } = document.querySelector("outflank-game");
    const started = performance.now();
    document.querySelector('header a[href="#games"]').click();
    while (!shadowRoot.querySelector(".games-list .row")) await new Promise(requestAnimationFrame);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - started;
  });
  await page.locator("header h1 a").click();
  return ms;
}

const [history, backup, copy] = ["history", "backup", "copy"].map((name) =>
  join(folder, `${name}.json`),
);
for (let first = 0; first < GAMES; first += GAMES_A_FILE) {
  const length = Math.min(GAMES_A_FILE, GAMES - first);
  const games = Array.from({ length }, (_, index) => reviewedGame(first + index));
  writeFileSync(history, JSON.stringify({ ...SAMPLE, value: { ...SAMPLE.value, games } }));
  await restore(workshop, history);
}
await backUp(workshop, backup);

const { seconds, said } = await restore(full, backup);
const megabytes = (statSync(backup).size / 1e6).toFixed(1);
console.log(
  `     restoring ${megabytes} MB: ${seconds.toFixed(1)} s. ${said.replace(/\n+/g, " ")}`,
);
console.log(`     backing them up: ${(await backUp(full, copy)).toFixed(1)} s`);
const { values } = JSON.parse(readFileSync(copy));
for (const kind of ["game", "review"]) {
  const kept = values.filter((value) => kind in value).length;
  report(`${kind}s in that backup`, `${kept}`, `${GAMES}`, kept === GAMES);
}

const [withAll, withNone, lists] = [[], [], []];
await load(empty);
for (let round = 0; round < ROUNDS; round++) {
  withAll.push(await load(full));
  withNone.push(await load(empty));
}
for (let round = 0; round < ROUNDS; round++) lists.push(await timeList(full));
const [all, none, list] = [withAll, withNone, lists].map(median);
report(
  `ready with ${GAMES} games, against none`,
  `${(all / none).toFixed(2)} times (${all.toFixed(0)} ms and ${none.toFixed(0)} ms)`,
  "1.2 times",
  all <= 1.2 * none,
);
report("until My games lists them", `${list.toFixed(0)} ms`, "300 ms", list <= 300);

await browser.close();
for (const host of hosts) host.close();
rmSync(folder, { recursive: true });
