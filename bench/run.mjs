// Measures the built engine beside Egaroucid for Web. Run it on a quiet machine.
// Usage: node bench/run.mjs DIST PEER_DIR SHARED_DIR [BENCHMARK…]
// Prints a line for each figure, and exits with 1 if one misses its bar.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { measureBook } from "./book.mjs";
import { dataLines, tournamentEndings } from "./data.mjs";
import { PEER_EXACT_LEVEL, loadOutflank, loadPeer } from "./engines.mjs";
import { gradeLosses } from "./losses.mjs";
import { mean, playMatch } from "./referee.mjs";
import { report, reportTimeKept } from "./report.mjs";

/** @typedef {import("./referee.mjs").Player} Player */

const HERE = fileURLToPath(new URL(".", import.meta.url));
const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "max"];
const [dist, peerDir, sharedDir, ...chosen] = process.argv.slice(2);

/** @param {string} name */
const lines = (name) => dataLines(sharedDir, name);

/**
 * A level of the built engine. Each move has the next seed, so that the weaker levels' games repeat.
 * @type {(level: string, thinkMs?: number) => Promise<Player>}
 */
async function outflank(level, thinkMs = 300) {
  const engine = await loadOutflank(dist);
  let seed = 0;
  return (position) => engine.bestMove(position, { level, thinkMs, seed: seed++ });
}

/** @type {(what: string, games: number, bar: number, players: [Player, Player]) => Promise<number[]>} */
async function match(what, games, bar, players) {
  const result = await playMatch(lines("xot-500.txt").slice(0, games / 2), players);
  report(what, result.figure, `${bar}%`, result.percent >= bar);
  return result.times[0];
}

/** @type {(thinkMs: number, level: number, games: number, bar: number) => () => Promise<void>} */
const againstPeer = (thinkMs, level, games, bar) => async () => {
  const [ours, peer] = [await outflank("max", thinkMs), await loadPeer(peerDir)];
  const what = `max at ${thinkMs} ms against peer level ${level}`;
  reportTimeKept(await match(what, games, bar, [ours, (at) => peer(at, level)]), thinkMs);
};

/**
 * Solves OBF lines, and counts the answers whose score and move are the published ones.
 * @param {string[]} problems
 * @param {(position: string) => any} solve
 */
async function solveAll(problems, solve) {
  const started = performance.now();
  let right = 0;
  for (const line of problems) {
    const answers = [...line.matchAll(/([A-H][1-8]):([+-]\d+)/g)];
    const published = new Map(answers.map(([, move, score]) => [move.toLowerCase(), +score]));
    const best = Math.max(...published.values());
    const { move, score } = await solve(line.slice(0, 66));
    if (score === best && published.get(move) === best) right++;
  }
  return { right, seconds: (performance.now() - started) / 1000 };
}

/** @type {Record<string, () => void | Promise<void>>} */
const BENCHMARKS = {
  size() {
    const files = readdirSync(dist, { recursive: true, encoding: "utf8" });
    /** @param {RegExp} pattern */
    const largest = (pattern) => {
      const paths = files.filter((path) => pattern.test(basename(path)));
      if (!paths.length) throw new Error(`${dist} has no file like ${pattern}`);
      return Math.max(...paths.map((path) => gzipSync(readFileSync(join(dist, path))).length));
    };
    const scripts = [/^outflank-engine\.js$/, /^runtime.*\.js$/, /^worker.*\.js$/];
    const parts = [/^engine.*\.wasm$/, /^weights.*\.bin$/, ...scripts].map(largest);
    const total = parts.reduce((sum, bytes) => sum + bytes);
    const figure = `${parts.join(" + ")} = ${total} bytes gzipped`;
    report("WebAssembly, weights and scripts", figure, "500000", total <= 500_000);
    const book = largest(/^book-.*\.bin$/);
    report("opening book", `${book} bytes gzipped`, "400000", book <= 400_000);
  },

  start() {
    /** @type {(...args: string[]) => { ms: number, bytes: number }} */
    const medianOfFive = (...args) => {
      const run = () => execFileSync(process.execPath, [join(HERE, "start.mjs"), ...args]);
      return Array.from({ length: 5 }, () => JSON.parse(`${run()}`)).sort((a, b) => a.ms - b.ms)[2];
    };
    const both = [medianOfFive("outflank", dist), medianOfFive("peer", peerDir)];
    const times = both.map(({ ms }) => `${ms.toFixed(0)} ms`).join(", peer ");
    report("start-up", times, "a tenth of the peer's", 10 * both[0].ms <= both[1].ms);
    const sizes = both.map(({ bytes }) => `${(bytes / 1e6).toFixed(0)} MB`).join(", peer ");
    report("memory", sizes, "64 MB", both[0].bytes <= 64e6);
  },

  async race() {
    const problems = lines("ffo/fforum-40-59.obf").slice(0, 5);
    const [engine, solver] = [await loadOutflank(dist), await loadPeer(peerDir)];
    const ours = await solveAll(problems, (position) => engine.solve(position));
    const peer = await solveAll(problems, (position) => solver(position, PEER_EXACT_LEVEL));
    const ratio = peer.seconds / ours.seconds;
    const figure =
      `${ours.right} right in ${ours.seconds.toFixed(2)} s, ` +
      `peer ${peer.right} in ${peer.seconds.toFixed(2)} s, ${ratio.toFixed(1)} times as fast`;
    report("FFO 40-44", figure, "5 right, 4 times", ours.right === 5 && ratio >= 4);
  },

  async ffo() {
    const problems = ["ffo/fforum-1-19.obf", "ffo/fforum-20-39.obf"].flatMap(lines);
    const engine = await loadOutflank(dist);
    const { right, seconds } = await solveAll(problems, (position) => engine.solve(position));
    report("FFO 1-39", `${right} right in ${seconds.toFixed(1)} s`, "39 right", right === 39);
  },

  book: async () => measureBook(await loadOutflank(dist), sharedDir),

  async levels() {
    for (const [index, level] of LEVELS.slice(1).entries()) {
      const [below, games] = [LEVELS[index], level === "max" ? 40 : 200];
      const [upper, lower] = [await outflank(level), await outflank(below)];
      const times = await match(`${level} against ${below}`, games, 65, [upper, lower]);
      if (level === "max") reportTimeKept(times, 300);
    }
    await match("hard against easy", 200, 88, [await outflank("hard"), await outflank("easy")]);
  },

  peer10: againstPeer(300, 10, 200, 70),
  peer15: againstPeer(1000, 15, 60, 55),
};

/** Prints the figures behind `estimate_error` in src/coach/margin.rs. */
async function estimates() {
  const [engine, judge] = [await loadOutflank(dist), await loadOutflank(dist)];
  for (const empties of [21, 24, 28, 34, 42, 50]) {
    const errors = [];
    for (const { position, moves } of tournamentEndings(sharedDir, { games: 200, empties })) {
      const [quick] = await engine.review(`${position} ${moves[0]}`);
      // Only a move that seems to lose something can be called a mistake wrongly.
      if (quick.loss === 0) continue;
      const [deep] = await judge.review(`${position} ${moves[0]}`, { thinkMs: 2000 });
      errors.push(quick.loss - deep.loss);
    }
    const error = Math.sqrt(mean(errors.map((error) => error ** 2)));
    console.log(`${empties} empty: ${error.toFixed(2)} discs off in ${errors.length} losses`);
  }
}

async function losses() {
  const [player, judge] = [await loadOutflank(dist), await loadOutflank(dist)];
  await gradeLosses(player, judge, lines("xot-500.txt").slice(0, 14));
}

/** Those that run only by name. */
const AIMS = { "peer15-fast": againstPeer(300, 15, 60, 75), estimates, losses };

/** @type {typeof BENCHMARKS} */
const all = { ...BENCHMARKS, ...AIMS };
if (!sharedDir || chosen.some((name) => !Object.hasOwn(all, name))) {
  console.error("Usage: node bench/run.mjs DIST PEER_DIR SHARED_DIR [BENCHMARK…]");
  console.error(`The benchmarks are: ${Object.keys(all).join(", ")}`);
  process.exit(2);
}
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const name of chosen.length ? chosen : Object.keys(BENCHMARKS)) await all[name]();
