// Checks every claim that the coach makes about many games, with rules of its own.
// Usage: node scripts/check-reasons.mjs WTHOR_FOLDER [GAMES_OF_EACH_SORT] [THINK_MS]
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildEngine } from "./build-engine.mjs";
import { START, movesOf, play } from "./reasons/board.mjs";
import { Line } from "./reasons/evidence.mjs";
import { HINT_KINDS, checkHint } from "./reasons/hints.mjs";
import { MISTAKE_KINDS, checkGrade } from "./reasons/mistakes.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const LOW_LEVELS = ["beginner", "easy", "medium", "hard"];
const UNSPECIFIC = ["betterEnding", "betterLine"];
/** The loss, in discs, from which a move counts as a mistake. */
const MISTAKE = 6;
const MOVES_PER_HINT = 5;

/** @typedef {(request: object) => any} Ask */

/** @returns {Promise<Ask>} */
async function loadEngine() {
  const built = join(ROOT, "target", "web");
  await buildEngine(built);
  const source = encodeURIComponent(readFileSync(join(built, "engine.js"), "utf8"));
  const { Engine, initSync } = await import(`data:text/javascript,${source}`);
  initSync({ module: readFileSync(join(built, "engine-simd.wasm")) });
  const engine = new Engine(readFileSync(join(ROOT, "www", "weights.bin")));
  return (request) => JSON.parse(engine.ask(JSON.stringify(request)));
}

/**
 * Games taken at even steps through the .wtb files in `folder`.
 * @type {(folder: string, count: number) => string[]}
 */
function tournamentGames(folder, count) {
  const [HEADER, GAME, MOVES_AT] = [16, 68, 8];
  const names = readdirSync(folder).filter((name) => /\.wtb$/i.test(name));
  const all = Buffer.concat(
    names.sort().map((name) => readFileSync(join(folder, name)).subarray(HEADER)),
  );
  if (all.length < count * GAME) throw new Error(`${folder} holds fewer than ${count} games`);
  return Array.from({ length: count }, (_, index) => {
    const start = GAME * Math.floor((index * all.length) / GAME / count);
    const codes = [...all.subarray(start + MOVES_AT, start + GAME)].filter(Boolean);
    return codes.map((code) => "abcdefgh"[(code % 10) - 1] + Math.floor(code / 10)).join("");
  });
}

/**
 * Games in which every pairing of the low levels takes its turn.
 * @type {(ask: Ask, count: number) => string[]}
 */
function lowLevelGames(ask, count) {
  return Array.from({ length: count }, (_, index) => {
    let [position, transcript] = [START, ""];
    while (movesOf(position).length) {
      const level = LOW_LEVELS[(position[65] === "X" ? index : index >> 2) % 4];
      const seed = 1000 * index + transcript.length;
      const { move } = ask({ method: "bestMove", position, level, seed });
      [position, transcript] = [play(position, move), transcript + move];
    }
    return transcript;
  });
}

/**
 * Grades every move, asks for hints, and prints each false claim.
 * @param {Ask} ask
 * @param {string[]} games
 * @param {number} thinkMs
 */
function checkGames(ask, games, thinkMs) {
  /** @type {{ kind: string, isMistake: boolean, isTrue: boolean }[]} */
  const claims = [];
  /** @type {(check: typeof checkGrade | typeof checkHint, position: string, reply: any) => void} */
  const record = (check, position, reply) => {
    const claim = { kind: reply.kind, isMistake: reply.loss >= MISTAKE, isTrue: true };
    try {
      check(position, reply);
    } catch (error) {
      claim.isTrue = false;
      console.error(position, reply, error);
    }
    claims.push(claim);
  };
  for (const [index, game] of games.entries()) {
    const { moves, positions } = new Line(START, game);
    for (const [ply, move] of moves.entries()) {
      const position = positions[ply];
      record(checkGrade, position, ask({ method: "grade", position, move, thinkMs }));
      if ((index + ply) % MOVES_PER_HINT === 0) {
        record(checkHint, position, ask({ method: "hint", position, thinkMs }));
      }
    }
  }
  return claims;
}

/** @type {(name: string, claims: ReturnType<typeof checkGames>) => void} */
function report(name, claims) {
  const rows = [...MISTAKE_KINDS, ...HINT_KINDS].map((kind) => {
    const made = claims.filter((claim) => claim.kind === kind);
    const mistakes = made.filter((claim) => claim.isMistake).length;
    return [kind, { checked: made.length, [`lost ${MISTAKE} or more`]: mistakes }];
  });
  console.table(Object.fromEntries(rows));
  const mistakes = claims.filter((claim) => claim.isMistake);
  const specific = mistakes.filter((claim) => !UNSPECIFIC.includes(claim.kind)).length;
  const share = ((100 * specific) / mistakes.length).toFixed(1);
  const [reasons, wrong] = [claims.filter((it) => it.kind), claims.filter((it) => !it.isTrue)];
  console.log(`${name}: ${wrong.length} false of ${reasons.length} reasons`);
  console.log(
    `${name}: a specific reason for ${specific} of ${mistakes.length} mistakes, ${share}%`,
  );
  if (wrong.length) process.exitCode = 1;
}

const [folder, ...numbers] = process.argv.slice(2);
const [count = 200, thinkMs = 10] = numbers.map(Number);
if (!folder || !Number.isInteger(count) || count < 1 || !(thinkMs >= 1)) {
  console.error(
    "Usage: node scripts/check-reasons.mjs WTHOR_FOLDER [GAMES_OF_EACH_SORT] [THINK_MS]",
  );
  process.exit(2);
}
const tournament = tournamentGames(folder, count);
const ask = await loadEngine();
report("Tournament games", checkGames(ask, tournament, thinkMs));
report("Low levels", checkGames(ask, lowLevelGames(ask, count), thinkMs));
