// Checks of the sentences on what happens after the played move, or what it misses.
import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { CORNERS, at, flips, holding, legalMoves, play, pocket, unflippable } from "./board.mjs";
import { CONSEQUENCES } from "./consequences.mjs";
import { MERITS } from "./merits.mjs";
import { opensBy } from "./replies.mjs";
import * as shapes from "./shapes.mjs";

/** @import { Check } from "./evidence.mjs" */

const { emptyCorner, loudFlips, opened } = shapes;

/** @type {Check} */
function givesCorner({ corner, opponent, worse, better }) {
  ok(CORNERS.includes(corner) && flips(worse.next, corner, opponent).length);
  deepEqual(flips(better.next, corner, opponent), []);
}

/** @type {Check} */
function losesCorner({ corner, square, shown, opponent, worse, better }) {
  notEqual(better.whoPlays(corner), opponent, "it is lost in both lines");
  ok(CORNERS.includes(corner) && shown.endsWith(corner));
  deepEqual([square, at(worse.after(shown), corner)], [worse.reply, opponent]);
}

/** @type {(shape: string, more?: Check) => Check} */
const besideCorner = (shape, more) => (claim) => {
  equal(emptyCorner(claim.position, claim.move, shape), claim.corner);
  more?.(claim);
};

/** @type {Check} */
const missesCorner = ({ move, best }) => ok(CORNERS.includes(best) && !CORNERS.includes(move));

/** @type {Check} */
const opensSquare = ({ position, move, square, mover }) =>
  ok(opened(position, move, mover).includes(square));

/** @type {Check} */
function flipsMoreFrontier({ position, move, best, count, mover }) {
  equal(count, loudFlips(position, move, mover).length);
  ok(count > loudFlips(position, best, mover).length);
}

/**
 * The best line plays the move later, and until then the opponent never can.
 * @type {Check}
 */
function couldWait({ move, mover, opponent, better }) {
  equal(better.whoPlays(move), mover);
  const until = better.positions.slice(0, better.moves.indexOf(move) + 1);
  ok(until.every((position) => !flips(position, move, opponent).length));
}

/** @type {Check} */
const isSolved = ({ exact }) => ok(exact);

/** @type {Record<string, Check>} */
export const FAULTS = {
  wipeout: ({ square, mover, worse }) => deepEqual(holding(play(worse.next, square), mover), []),
  wipeoutLater: ({ square, mover, worse }) =>
    deepEqual([square, holding(worse.end, mover)], [worse.reply, []]),
  givesCorner,
  opensCorner(claim) {
    givesCorner(claim);
    opensBy(claim, claim.corner);
  },
  xSquareGivesCorner: besideCorner("x", givesCorner),
  xSquareLosesCorner: besideCorner("x", losesCorner),
  cSquareLosesCorner: besideCorner("c", losesCorner),
  losesCornerLater: losesCorner,
  xSquare: besideCorner("x"),
  flipsXSquare: ({ position, move, disc, corner }) =>
    ok(flips(position, move).includes(disc) && emptyCorner(position, disc, "x") === corner),
  cSquare: besideCorner("c", ({ move, mover, worse }) =>
    ok(shapes.alongEdge(move).every((next) => at(worse.next, next) !== mover)),
  ),
  wedgeLater: ({ move, square, shown, end, opponent }) =>
    ok(shown.startsWith(move) && shown.endsWith(square) && shapes.isWedged(end, square, opponent)),
  unbalancedEdge({ position, corner, shown, mover, worse }) {
    /** @type {(board: string) => number} */
    const found = (board) =>
      shapes.unbalancedEdges(board, mover).filter((edge) => edge.corner === corner).length;
    ok(found(worse.after(shown)) > found(position));
  },
  runsOutOfMoves: ({ square, list, mover, worse }) =>
    deepEqual([square, list], [worse.reply, legalMoves(worse.positions[2], mover).join(", ")]),
  runsShort(claim) {
    equal(claim.square, claim.worse.reply);
    CONSEQUENCES.fewSafeMoves(claim);
  },
  flipsLine({ position, move, from, to, before, count, square, opponent, worse }) {
    const row = shapes.span(from, to);
    ok(row.length > 2 && row.every((disc) => flips(position, move).includes(disc)));
    const moves = [position, worse.next].map((it) => legalMoves(it, opponent).length);
    deepEqual([before, count, square], [...moves, worse.reply]);
  },
  breaksWall(claim) {
    opensSquare(claim);
    ok(shapes.wallsCut(claim.position, claim.move).length);
  },
  opensMoves(claim) {
    const { position, move, square, opponent, worse } = claim;
    opensSquare(claim);
    flipsMoreFrontier(claim);
    ok(flips(worse.next, square, opponent).some((disc) => flips(position, move).includes(disc)));
  },
  flipsTooMany: flipsMoreFrontier,
  losesSquare: ({ best, worse }) => equal(worse.reply, best),
  leavesEasyMove: ({ square, count, opponent, worse }) =>
    deepEqual([square, count], [worse.reply, loudFlips(worse.next, square, opponent).length]),
  sharesSquare({ position, square, mover, opponent, worse }) {
    ok(flips(position, square, mover).length && !flips(position, square, opponent).length);
    equal(square, worse.reply);
  },
  couldWait(claim) {
    const { square, mover, worse, better } = claim;
    couldWait(claim);
    deepEqual([square, better.whoPlays(square)], [worse.reply, mover]);
  },
  wastesFreeMove: couldWait,
  evenRegion({ position, move, count, opponent, worse }) {
    const region = pocket(position, move);
    deepEqual([count, count % 2, worse.lastIn(region)], [region.length, 0, opponent]);
  },
  edgeTakenLater({ square, from, to, shown, opponent, worse }) {
    ok(shown.endsWith(square) && worse.whoPlays(square) === opponent);
    ok(shapes.takesEdge(worse.after(shown.slice(0, -2)), square, from, to));
  },
  passesLater({ square, mover, opponent, worse }) {
    const after = worse.positions[worse.moves.indexOf(square) + 1];
    equal(worse.whoPlays(square), opponent);
    ok(!legalMoves(after, mover).length && legalMoves(after, opponent).length);
  },
  allowsSweep({ square, count, opponent, worse }) {
    equal(worse.whoPlays(square), opponent);
    equal(count, flips(worse.positions[worse.moves.indexOf(square)], square).length);
  },

  missesWipeout: MERITS.wipesOut,
  missesCorner,
  missesCornerForGood(claim) {
    const { best, square, mover, worse } = claim;
    missesCorner(claim);
    ok(flips(worse.next, best, mover).length, "it was out of reach before the reply");
    deepEqual([square, flips(worse.positions[2], best, mover)], [worse.reply, []]);
    notEqual(worse.whoPlays(best), mover);
  },
  missesCornerLater: ({ mover, worse, better }) =>
    ok(CORNERS.some((it) => better.whoPlays(it) === mover && worse.whoPlays(it) !== mover)),
  missesStonerTrap: MERITS.stonerTrap,
  missesSacrifice: ({ position, best, opponent, better }) =>
    ok(emptyCorner(position, best, "x") || shapes.cornersOf(better.next, opponent).length),
  missesWedge: MERITS.wedge,
  missesDiagonal: ({ position, best }) => ok(emptyCorner(position, best, "x")),
  missesSqueeze({ count, opponent, worse, better }) {
    equal(count, legalMoves(worse.next, opponent).length);
    ok(legalMoves(better.next, opponent).length <= Math.min(3, count - 2));
  },
  missesPass: MERITS.forcesPass,
  missesStable: ({ position, mover, opponent, worse, better }) =>
    ok(
      unflippable(better.next, mover).some(
        (disc) => at(position, disc) !== mover && at(worse.end, disc) === opponent,
      ),
    ),
  oddRegion({ position, best, opponent, worse }) {
    const region = pocket(position, best);
    deepEqual([region.length % 2, worse.lastIn(region)], [1, opponent]);
  },

  miscount: isSolved,
  betterEnding: isSolved,
  betterLine: ({ exact }) => ok(!exact),
};
