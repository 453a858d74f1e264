// Measures this checkout's engine beside an earlier one's. Run it on a quiet machine.
// Usage: node bench/earlier.mjs EARLIER_CHECKOUT SHARED_DIR [BENCHMARK…]
// The bars are those for a new generation of the engine. Both checkouts need their dist/, and
// for `native` their target/release/outflank.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { raceAnalysis } from "./analysis.mjs";
import { dataLines, tournamentEndings } from "./data.mjs";
import { duel } from "./duel.mjs";
import { loadOutflank } from "./engines.mjs";
import { mean, playMatch } from "./referee.mjs";
import { report, reportTimeKept } from "./report.mjs";
import { play, sideToMove } from "./rules.mjs";

const [earlier, sharedDir, ...chosen] = process.argv.slice(2);
const checkouts = [fileURLToPath(new URL("..", import.meta.url)), earlier];
const dists = () => checkouts.map((checkout) => resolve(checkout, "dist"));
const loadBoth = () => Promise.all(dists().map(loadOutflank));

const endgames = () => ({
  "FFO 40-49": dataLines(sharedDir, "ffo/fforum-40-59.obf")
    .slice(0, 10)
    .map((line) => line.slice(0, 66)),
  "24 tournament endings": tournamentEndings(sharedDir, { games: 24, empties: 22 }).map(
    ({ position }) => position,
  ),
});

/** @typedef {{ score: number, nodes: number, seconds: number }} Solution */

/**
 * The two take turns at each position, so that a change in the machine's speed affects both.
 * @param {string} where
 * @param {number} bar
 * @param {((position: string) => Solution | Promise<Solution>)[]} solvers
 */
async function race(where, bar, solvers) {
  for (const [name, positions] of Object.entries(endgames())) {
    const [now, before] = solvers.map(() => ({ nodes: 0, seconds: 0 }));
    for (const position of positions) {
      const [ours, theirs] = [await solvers[0](position), await solvers[1](position)];
      if (ours.score !== theirs.score) throw new Error(`The scores of ${position} differ`);
      for (const key of /** @type {const} */ (["nodes", "seconds"])) {
        now[key] += ours[key];
        before[key] += theirs[key];
      }
    }
    const ratio = before.seconds / now.seconds;
    const both = [now, before].map(
      ({ nodes, seconds }) => `${seconds.toFixed(1)} s and ${(nodes / 1e6).toFixed(0)}M nodes`,
    );
    const figure = `${both.join(", earlier ")}, ${ratio.toFixed(2)} times as fast`;
    report(`${name}, ${where}`, figure, `${bar} times`, ratio >= bar);
  }
}

/**
 * What each of the first `count` moves lost against perfect play.
 * @param {any} engine
 * @param {{ position: string, moves: string[] }} ending
 * @param {number} count
 */
async function exactLosses(engine, { position, moves }, count) {
  const positions = [position];
  for (const move of moves.slice(0, count)) positions.unshift(play(positions[0], move));
  /** @type {number[]} */
  const losses = [];
  let later = { side: "", score: 0 };
  for (const at of positions) {
    const now = { side: sideToMove(at), score: (await engine.solve(at)).score };
    if (later.side) losses.unshift(now.score - (now.side === later.side ? 1 : -1) * later.score);
    later = now;
  }
  return losses;
}

/** @type {Record<string, () => Promise<void>>} */
const BENCHMARKS = {
  async solve() {
    const solvers = (await loadBoth()).map((engine) => async (/** @type {string} */ position) => {
      const started = performance.now();
      return { ...(await engine.solve(position)), seconds: (performance.now() - started) / 1000 };
    });
    await race("WebAssembly", 1, solvers);
  },

  async native() {
    const folder = mkdtempSync(join(tmpdir(), "outflank-"));
    const file = join(folder, "position.obf");
    const solvers = checkouts.map((checkout) => (/** @type {string} */ position) => {
      writeFileSync(file, `${position};\n`);
      const output = execFileSync(resolve(checkout, "target/release/outflank"), ["solve", file]);
      const [score, nodes, seconds] = `${output}`.split("\n")[1].trim().split(/ +/).slice(3);
      return { score: +score, nodes: +nodes, seconds: +seconds };
    });
    await race("native", 1, solvers).finally(() => rmSync(folder, { recursive: true }));
  },

  async review() {
    const [engines, judge] = [await loadBoth(), await loadOutflank(dists()[0])];
    const [now, before] = engines.map(() => ({ errors: /** @type {number[]} */ ([]), ms: 0 }));
    for (const ending of tournamentEndings(sharedDir, { games: 40, empties: 23 })) {
      const losses = await exactLosses(judge, ending, 4);
      for (const [index, tally] of [now, before].entries()) {
        const started = performance.now();
        const moves = await engines[index].review(`${ending.position} ${ending.moves.join("")}`);
        tally.ms += performance.now() - started;
        tally.errors.push(...losses.map((loss, ply) => Math.abs(moves[ply].loss - loss)));
      }
    }
    const both = [now, before].map(({ errors, ms }) => {
      const large = errors.filter((error) => error >= 4).length;
      return `${mean(errors).toFixed(2)} discs, ${large} of ${errors.length} off by 4, in ${(ms / 1000).toFixed(1)} s`;
    });
    const ratio = mean(now.errors) / mean(before.errors);
    const figure = `${both.join("; earlier ")}; ${ratio.toFixed(2)} times the error`;
    const met = ratio <= 0.8;
    report("review at 20 to 23 empty squares", figure, "0.8 times", met);
  },

  async analysis() {
    const endings = tournamentEndings(sharedDir, { games: 24, empties: 24 });
    const positions = endings.map(({ position }) => position);
    await raceAnalysis(dists(), positions);
  },

  async match() {
    const result = await duel(dists(), dataLines(sharedDir, "xot-500.txt").slice(0, 200), 300);
    report("max at 300 ms against the earlier max", result.figure, "57%", result.percent >= 57);
  },

  // On one thread: with every core busy, a virtual machine holds any program up now and then.
  async time() {
    const players = (await loadBoth()).map(
      (engine) => (/** @type {string} */ position) => engine.bestMove(position, { thinkMs: 300 }),
    );
    const { times } = await playMatch(dataLines(sharedDir, "xot-500.txt").slice(0, 15), players);
    reportTimeKept(times[0], 300);
  },
};

if (!sharedDir || chosen.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error("Usage: node bench/earlier.mjs EARLIER_CHECKOUT SHARED_DIR [BENCHMARK…]");
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exit(2);
}
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const name of chosen.length ? chosen : Object.keys(BENCHMARKS)) await BENCHMARKS[name]();
