// Checks of the sentences on what happens after the played move, or what it misses.
import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { CORNERS, at, flips, holding, legalMoves, play, pocket, unflippable } from "./board.mjs";
import { MERITS } from "./merits.mjs";
import { opensBy, wasReserved } from "./replies.mjs";
import * as shapes from "./shapes.mjs";

/** @import { Check } from "./evidence.mjs" */

const { emptyCorner, loudFlips, opened, safeMoves } = shapes;

/** @type {Check} */
function givesCorner({ corner, opponent, worse, better }) {
  ok(CORNERS.includes(corner) && flips(worse.next, corner, opponent).length);
  deepEqual(flips(better.next, corner, opponent), []);
}

/** @type {Check} */
function losesCorner({ corner, square, shown, opponent, worse }) {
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
const countsOpened = ({ position, move, count, mover }) =>
  equal(count, opened(position, move, mover).length);

/** @type {Check} */
const countsLoudFlips = ({ position, move, count, mover }) =>
  equal(count, loudFlips(position, move, mover).length);

/** @type {(side: "mover" | "opponent") => Check} */
const countsSafeMoves = (side) => (claim) => {
  const after = claim.worse.after(claim.shown);
  deepEqual([after[65], claim.count], [claim[side], safeMoves(after, claim[side]).length]);
};

/** @type {Check} */
function statesEnding({ own, other, exact, worse }) {
  ok(exact);
  deepEqual([own, other], worse.finalCounts());
}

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
  fewSafeMoves: countsSafeMoves("mover"),
  givesSafeMoves: countsSafeMoves("opponent"),
  breaksWall(claim) {
    countsOpened(claim);
    ok(shapes.wallsCut(claim.position, claim.move).length);
  },
  buildsWall: ({ count, mover, worse }) =>
    ok(shapes.walls(worse.next, mover).some((wall) => wall.length === count)),
  opensMoves: countsOpened,
  flipsTooMany({ position, move, count, mover, worse, better }) {
    equal(count, flips(position, move).length);
    const [wide, narrow] = [worse, better].map(({ next }) => shapes.innerFrontier(next, mover));
    ok(wide.length > narrow.length);
  },
  louderMove: countsLoudFlips,
  losesOwnMove({ position, move, square, disc, mover, worse, better }) {
    ok([move, square].every((it) => flips(position, it).includes(disc)));
    deepEqual([flips(worse.next, square, mover), better.whoPlays(square)], [[], mover]);
  },
  lacksFollowUp: ({ square, mover, worse, better }) =>
    deepEqual([better.moves[2], flips(worse.positions[2], square, mover)], [square, []]),
  sharesSquare: wasReserved,
  wastesFreeMove: ({ position, move, mover, better }) =>
    ok(shapes.isFree(position, move, mover) && better.whoPlays(move) === mover),
  evenRegion({ position, move, count, opponent, worse }) {
    const region = pocket(position, move);
    deepEqual([count, count % 2, worse.lastIn(region)], [region.length, 0, opponent]);
  },
  closedRegion({ square, shown, mover, opponent, worse }) {
    const after = worse.after(shown);
    const region = pocket(after, square);
    ok(region.length % 2 && flips(after, square, opponent).length);
    ok(region.every((empty) => !flips(after, empty, mover).length));
  },
  losesEdge({ square, disc, count, shown, mover, opponent, worse, better }) {
    const edge = shapes.EDGES.find((it) => it.includes(square) && it.includes(disc)) ?? [];
    const [theirs, ours] = [
      unflippable(worse.after(shown), opponent),
      unflippable(better.end, mover),
    ];
    const span = edge.slice(edge.indexOf(square), edge.indexOf(disc) + 1);
    const lost = span.filter((it) => theirs.includes(it) && ours.includes(it));
    deepEqual([count, square, disc], [lost.length, lost[0], lost.at(-1)]);
  },

  missesWipeout: MERITS.wipesOut,
  missesCorner,
  missesCornerForGood(claim) {
    const { best, square, mover, worse } = claim;
    missesCorner(claim);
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
  missesPass: MERITS.forcesPass,
  missesStable: ({ position, mover, opponent, worse, better }) =>
    ok(
      unflippable(better.next, mover).some(
        (disc) => at(position, disc) !== mover && at(worse.end, disc) === opponent,
      ),
    ),
  missesFreeMove: countsOpened,
  missesQuietMove: countsLoudFlips,
  oddRegion({ position, best, opponent, worse }) {
    const region = pocket(position, best);
    deepEqual([region.length % 2, worse.lastIn(region)], [1, opponent]);
  },

  miscount: statesEnding,
  betterEnding(claim) {
    statesEnding(claim);
    claim.worse.assertSpells(claim.line);
  },
  betterLine: ({ line, worse }) => worse.assertSpells(line),
};
