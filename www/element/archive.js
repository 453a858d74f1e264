// Finished games and the player's results. Each game has a key of its own, so tabs cannot collide.
import { write } from "#widget";
import { uniqueStamp } from "./store.js";

/**
 * @import { Line } from "#types"
 * @import { Store } from "./store.js"
 * @typedef {"won" | "lost" | "drawn"} Outcome
 * @typedef {{ line: Line, date: number, black: number, white: number,
 *   level?: string, outcome?: Outcome }} Finished `level` and `outcome` are against the computer
 * @typedef {Record<string, Record<Outcome, number>>} Tally results by level
 */

const KEPT_GAMES = 200;
export const OUTCOMES = /** @type {const} */ (["won", "lost", "drawn"]);

/** @param {unknown} holds */
export function insist(holds) {
  if (!holds) throw new Error("stored data is damaged");
}

/**
 * @param {any} line
 * @returns {Line}
 */
export function checkLine(line) {
  insist(typeof line.start === "string" && typeof line.moves === "string");
  insist(Number.isInteger(line.ply) && line.ply >= 0 && line.ply <= line.moves.length / 2);
  insist([line.black, line.white].every((name) => name === null || typeof name === "string"));
  // Writing replays every move, and throws on one that is not legal.
  write(line, "moves");
  return line;
}

/** @returns {Finished} */
function checkFinished(/** @type {any} */ game) {
  checkLine(game.line);
  insist([game.date, game.black, game.white].every(Number.isInteger));
  insist(game.level === undefined || OUTCOMES.includes(game.outcome));
  return game;
}

/** @returns {Tally} */
function checkTally(/** @type {any} */ { levels }) {
  insist(
    Object.values(levels).every((row) => OUTCOMES.every((name) => Number.isInteger(row[name]))),
  );
  return levels;
}

/**
 * @param {Tally} tally
 * @param {Finished} game
 */
function count(tally, { level, outcome }) {
  if (level && outcome) (tally[level] ??= { won: 0, lost: 0, drawn: 0 })[outcome]++;
  return tally;
}

/**
 * Keeps `game`. Older games that make room for it live on in the tally.
 * @param {Store} store
 * @param {Finished} game
 */
export function keepFinished(store, game) {
  store.write(`finished:${uniqueStamp()}`, game, checkFinished);
  for (const key of store.keys("finished:").slice(0, -KEPT_GAMES)) {
    const old = store.read(key, checkFinished);
    const levels = old && count(store.read("tally", checkTally) ?? {}, old);
    if (levels && store.write("tally", { levels }, checkTally)) store.remove(key);
  }
}

/**
 * The kept games, newest first, and the results of all games ever finished.
 * @param {Store} store
 */
export function readArchive(store) {
  const games = store.keys("finished:").flatMap((key) => store.read(key, checkFinished) ?? []);
  return {
    games: games.reverse(),
    tally: games.reduce(count, store.read("tally", checkTally) ?? {}),
  };
}
