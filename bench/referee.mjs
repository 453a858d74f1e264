// Plays each opening twice with the colors swapped, checking and timing every move.
import { START, count, hasMove, other, play, sideToMove } from "./rules.mjs";

/** @typedef {(position: string) => { move: string } | Promise<{ move: string }>} Player */

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The result for the first player, with its 95% margin, and both players' times per move in ms.
 * @param {string[]} openings moves such as "f5d6c3"
 * @param {[Player, Player]} players
 */
export async function playMatch(openings, players) {
  /** @type {[number[], number[]]} */
  const times = [[], []];
  const [margins, pairs] = /** @type {number[][]} */ ([[], []]);
  for (const opening of openings) {
    for (const side of ["X", "O"]) {
      let position = [...(opening.match(/[a-h][1-8]/g) ?? [])].reduce(play, START);
      while (hasMove(position)) {
        const mover = sideToMove(position) === side ? 0 : 1;
        const started = performance.now();
        const { move } = await players[mover](position);
        times[mover].push(performance.now() - started);
        position = play(position, move);
      }
      margins.push(count(position, side) - count(position, other(side)));
    }
    pairs.push(mean(margins.slice(-2).map((margin) => 50 + 50 * Math.sign(margin))));
    if (pairs.length % 10 === 0) {
      console.error(`  ${margins.length} of ${2 * openings.length}: ${mean(pairs).toFixed(1)}%`);
    }
  }
  // The two games from an opening are not independent, so the error comes from pairs.
  const percent = mean(pairs);
  const variance = mean(pairs.map((score) => (score - percent) ** 2));
  const plusMinus = 1.96 * Math.sqrt(variance / Math.max(1, pairs.length - 1));
  return { games: margins.length, percent, plusMinus, meanDiscs: mean(margins), times };
}
