// Plays each opening twice with the colors swapped, checking and timing every move.
import { count, hasMove, play, positionAfter, rival, sideToMove } from "./rules.mjs";

/** @typedef {(position: string) => { move: string } | Promise<{ move: string }>} Player */

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @typedef {{ margins: number[], times: number[][] }} Pair */

/**
 * The first player's final margin in each game, and both players' times per move in ms.
 * @param {string} opening moves such as "f5d6c3"
 * @param {Player[]} players
 * @returns {Promise<Pair>}
 */
export async function playPair(opening, players) {
  /** @type {Pair} */
  const { margins, times } = { margins: [], times: [[], []] };
  for (const side of ["X", "O"]) {
    let position = positionAfter(opening);
    while (hasMove(position)) {
      const mover = sideToMove(position) === side ? 0 : 1;
      const started = performance.now();
      const { move } = await players[mover](position);
      times[mover].push(performance.now() - started);
      position = play(position, move);
    }
    margins.push(count(position, side) - count(position, rival(side)));
  }
  return { margins, times };
}

/**
 * The result for the first player, also in words with its 95% margin.
 * @param {Pair[]} pairs
 */
export function summarize(pairs) {
  // The two games from an opening are not independent, so the error comes from pairs.
  const scores = pairs.map(({ margins }) => mean(margins.map((it) => 50 + 50 * Math.sign(it))));
  const percent = mean(scores);
  const variance = mean(scores.map((score) => (score - percent) ** 2));
  const plusMinus = 1.96 * Math.sqrt(variance / Math.max(1, pairs.length - 1));
  const times = [0, 1].map((player) => pairs.flatMap((pair) => pair.times[player]));
  const figure =
    `${percent.toFixed(1)}% ± ${plusMinus.toFixed(1)} of ${2 * pairs.length} games, ` +
    `${mean(pairs.flatMap(({ margins }) => margins)).toFixed(1)} discs a game, ` +
    `${times.map((own) => mean(own).toFixed(1)).join(" and ")} ms a move`;
  return { percent, figure, times };
}

/** @type {(openings: string[], players: Player[]) => Promise<ReturnType<typeof summarize>>} */
export async function playMatch(openings, players) {
  const pairs = [];
  for (const opening of openings) {
    pairs.push(await playPair(opening, players));
    if (pairs.length % 10 === 0) console.error(`  ${summarize(pairs).figure}`);
  }
  return summarize(pairs);
}
