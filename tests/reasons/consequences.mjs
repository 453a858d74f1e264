// Checks of the second sentences on what the played move leads to.
import { deepEqual, ok } from "node:assert/strict";
import { CORNERS, legalMoves } from "./board.mjs";
import { safeMoves } from "./shapes.mjs";

/** @import { Check } from "./evidence.mjs" */

/**
 * After one of these numbers of moves, it is the side's turn in both lines, with the stated counts.
 * @type {(movesOf: typeof safeMoves, side: "mover" | "opponent", ...lengths: number[]) => Check}
 */
const counts =
  (movesOf, side, ...lengths) =>
  (claim) => {
    /** @type {(position?: string) => number | false} */
    const counted = (position = "") =>
      position[65] === claim[side] && movesOf(position, claim[side]).length;
    /** @type {(length: number) => boolean} */
    const fits = (length) =>
      counted(claim.worse.positions[length]) === claim.count &&
      counted(claim.better.positions[length]) === claim.bestCount;
    ok(lengths.some(fits));
  };

/** @type {Record<string, Check>} */
export const CONSEQUENCES = {
  cornerFalls({ corner, opponent, worse, better }) {
    ok(CORNERS.includes(corner) && worse.wins(corner, opponent));
    ok(!better.soonPlays(corner, opponent), "it falls in both lines");
  },
  fewSafeMoves: counts(safeMoves, "mover", 2, 4),
  givesSafeMoves: counts(safeMoves, "opponent", 1, 3),
  fewerMoves: counts(legalMoves, "mover", 1, 2, 3, 4, 5, 6),
  moreMoves: counts(legalMoves, "opponent", 1, 2, 3, 4, 5, 6),
  counted({ own, other, bestOwn, bestOther, exact, worse, better }) {
    ok(exact);
    deepEqual([own, other, bestOwn, bestOther], [...worse.finalCounts(), ...better.finalCounts()]);
  },
};
