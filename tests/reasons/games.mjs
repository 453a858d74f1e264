// The engine, and the games that it is checked on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readWthor, spreadOver } from "../../bench/data.mjs";
import { START, legalMoves, play } from "../../bench/rules.mjs";

const ROOT = join(import.meta.dirname, "../..");
const LEVELS = ["beginner", "medium", "hard", "master"];

/** @typedef {(request: object) => any} Ask */

/**
 * The engine as the site's last build left it.
 * @returns {Promise<Ask>}
 */
export async function loadEngine() {
  const built = join(ROOT, "target", "web");
  // On processor time, a busy machine searches as deep as an idle one.
  performance.now = () => process.cpuUsage().user / 1000;
  const source = encodeURIComponent(readFileSync(join(built, "engine.js"), "utf8"));
  const { Engine, initSync } = await import(`data:text/javascript,${source}`);
  initSync({ module: readFileSync(join(built, "engine.wasm")) });
  const engine = new Engine(readFileSync(join(ROOT, "www", "weights.bin")));
  return (request) => JSON.parse(engine.ask(JSON.stringify(request)));
}

/**
 * Games taken at even steps through WTHOR files.
 * @type {(files: string[], count: number) => string[]}
 */
function tournamentGames(files, count) {
  const all = files.flatMap(readWthor);
  if (all.length < count) throw new Error(`The files hold fewer than ${count} games.`);
  return spreadOver(all, count).map(({ moves }) => moves.join(""));
}

/**
 * Games in which every pairing of four levels takes its turn.
 * @type {(ask: Ask, count: number) => string[]}
 */
function ownGames(ask, count) {
  return Array.from({ length: count }, (_, index) => {
    let [position, transcript] = [START, ""];
    while (legalMoves(position).length) {
      const level = LEVELS[(position[65] === "X" ? index : index >> 2) % 4];
      const seed = 1000 * index + transcript.length;
      const { square } = ask({ type: "choose", position, level, thinkMs: 1, seed });
      [position, transcript] = [play(position, square), transcript + square];
    }
    return transcript;
  });
}

/**
 * Reads the command line that the scripts share: `[--games N] [--think-ms N] [WTB_FILE...]`.
 * @param {Ask} ask
 * @param {{ games: number, thinkMs: number }} defaults
 */
export function chosenGames(ask, defaults) {
  const { values, positionals: files } = parseArgs({
    options: { games: { type: "string" }, "think-ms": { type: "string" } },
    allowPositionals: true,
  });
  const count = Number(values.games ?? defaults.games);
  const thinkMs = Number(values["think-ms"] ?? defaults.thinkMs);
  if (![count, thinkMs].every((number) => Number.isInteger(number) && number > 0)) {
    console.error("--games and --think-ms take whole numbers from 1 up.");
    process.exit(2);
  }
  return { games: files.length ? tournamentGames(files, count) : ownGames(ask, count), thinkMs };
}
