// Checks of the sentences on what the best move does instead of the played one.
import { deepEqual, equal, ok } from "node:assert/strict";
import { CORNERS, flips, holding, legalMoves, play, pocket } from "./board.mjs";
import { loudFlips, wallsCut } from "./shapes.mjs";

/** @import { Check, Claim } from "./evidence.mjs" */

/**
 * The count is the best move's, and the played move's is on the side of it that `sign` gives.
 * @type {(sign: number, count: (claim: Claim, line: Claim["worse"]) => string[]) => Check}
 */
const compares = (sign, count) => (claim) => {
  const [own, played] = [claim.better, claim.worse].map((line) => count(claim, line).length);
  deepEqual([claim.count, Math.sign(played - own)], [own, sign]);
};

/** @type {Record<string, Check>} */
export const REMEDIES = {
  staysInGame({ mover, opponent, better: { next } }) {
    const replies = next[65] === opponent ? legalMoves(next) : [];
    ok(replies.every((reply) => holding(play(next, reply), mover).length));
  },
  betterCorner: ({ move, best }) => ok(CORNERS.includes(move) && CORNERS.includes(best)),
  keepsOut({ square, opponent, worse, better }) {
    ok(flips(worse.next, square, opponent).length && !flips(better.next, square, opponent).length);
    ok(!better.soonPlays(square, opponent), "the best line lets it in");
  },
  getsThereFirst: ({ best, opponent, worse }) => equal(worse.whoPlays(best), opponent),
  poisons({ square, count, opponent, worse, better }) {
    ok(better.reply !== square, "it is the best reply all the same");
    const [few, many] = [worse, better].map(({ next }) => loudFlips(next, square, opponent));
    ok(many.length === count && count > few.length);
  },
  keepsOwnMove: ({ square, mover, better }) =>
    ok(better.whoPlays(square) === mover && flips(better.positions[2], square, mover).length),
  keepsMoves: compares(-1, ({ mover }, line) => legalMoves(line.positions[2], mover)),
  leavesFewer: compares(1, ({ opponent }, line) => legalMoves(line.next, opponent)),
  keepsWall: ({ position, move, best }) =>
    ok(wallsCut(position, move).length && !wallsCut(position, best).length),
  quieter: compares(1, ({ position, mover }, line) => loudFlips(position, line.moves[0], mover)),
  getsLastMove: ({ position, move, mover, better }) =>
    equal(better.lastIn(pocket(position, move)), mover),
};
