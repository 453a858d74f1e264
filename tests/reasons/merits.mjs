// For each thing that is said of the best move, a check of what its sentence claims.
import { deepEqual, equal, ok } from "node:assert/strict";
import { CORNERS, at, flips, holding, legalMoves, play, pocket, unflippable } from "./board.mjs";
import { Replay } from "./evidence.mjs";
import * as shapes from "./shapes.mjs";

/** @import { Check, Claim } from "./evidence.mjs" */

const { alongEdge, cornersOf, emptyCorner, innerFrontier, isWedged, safeMoves } = shapes;

/**
 * The positions after the mover's other moves.
 * @type {(claim: Claim) => string[]}
 */
const afterOthers = ({ position, best }) =>
  legalMoves(position).flatMap((move) => (move === best ? [] : play(position, move)));

/** @type {Check} */
const liesBesideCorner = ({ position, best, corner }) =>
  equal(emptyCorner(position, best, "x") ?? emptyCorner(position, best, "c"), corner);

/** @type {Check} */
function givesUpCorner({ position, best, corner, opponent, better }) {
  const beside = emptyCorner(position, best, "x") ?? emptyCorner(position, best, "c");
  ok(corner === beside || cornersOf(better.next, opponent).includes(corner));
  deepEqual([at(position, corner), better.whoPlays(corner)], ["-", opponent]);
}

/** @type {Check} */
const leavesCorner = ({ position, best, corner, mover }) =>
  ok(cornersOf(position, mover).includes(corner) && best !== corner);

/** @type {(sign: number) => Check} */
const ends =
  (sign) =>
  ({ own, other, exact, better }) => {
    deepEqual([own, other], better.finalCounts());
    ok(exact && Math.sign(own - other) === sign);
    better.assertBest();
  };

/** @type {Record<string, Check>} */
export const MERITS = {
  stonerTrap: ({ position, best }) => ok(shapes.setsStonerTrap(position, best)),
  sacrifice({ position, best, corner, square, shown, end, mover, opponent }) {
    ok(shown.startsWith(best) && shown.endsWith(corner + square));
    ok(CORNERS.includes(corner) && !flips(position, corner, opponent).length);
    equal(at(end, corner), opponent);
    ok(alongEdge(corner).includes(square) && isWedged(end, square, mover));
  },
  holdsDiagonal({ position, best, corner, mover, opponent, better }) {
    equal(emptyCorner(position, best, "x"), corner);
    ok(shapes.controlled(better.next, corner, mover));
    deepEqual(flips(better.next, corner, opponent), []);
  },
  countedOut: ({ exact, better }) => ok(exact && better.finalCounts()),
  noSafeMove: ({ position, mover }) => deepEqual(safeMoves(position, mover), []),
  cornerTrade(claim) {
    givesUpCorner(claim);
    ok(CORNERS.includes(claim.square) && at(claim.position, claim.square) === "-");
    equal(at(claim.better.after(claim.shown), claim.square), claim.mover);
  },
  cornerLostAnyway(claim) {
    liesBesideCorner(claim);
    ok(cornersOf(claim.position, claim.opponent).includes(claim.corner));
  },
  cornerGivenUp: givesUpCorner,
  cornerDeclined: ({ corner, opponent, better }) =>
    ok(cornersOf(better.next, opponent).includes(corner) && better.reply !== corner),
  cornerOutOfReach(claim) {
    liesBesideCorner(claim);
    deepEqual(flips(claim.better.next, claim.corner, claim.opponent), []);
  },
  cornerAllowsWedge(claim) {
    const { position, corner, square, opponent } = claim;
    leavesCorner(claim);
    ok(isWedged(new Replay(position, corner + square).end, square, opponent));
  },
  cornerCanWait(claim) {
    leavesCorner(claim);
    const next = claim.better.positions.slice(1, 3).find((it) => it[65] === claim.mover);
    ok(next && legalMoves(next).includes(claim.corner));
  },
  cornerLeft: leavesCorner,
  wipesOut: ({ opponent, better }) => deepEqual(holding(better.next, opponent), []),
  onlyMove: ({ position, best }) => deepEqual(legalMoves(position), [best]),
  endsGame: ({ better }) => deepEqual(legalMoves(better.next), []),
  takesCorner: ({ best }) => ok(CORNERS.includes(best)),
  forcesPass: ({ mover, opponent, better }) =>
    ok(!legalMoves(better.next, opponent).length && legalMoves(better.next, mover).length),
  guardsCorners(claim) {
    const opened = afterOthers(claim).map((after) => cornersOf(after, claim.opponent));
    deepEqual(cornersOf(claim.better.next, claim.opponent), []);
    ok(opened.every((corners) => corners.length));
  },
  winsCorner: ({ corner, shown, mover, better }) =>
    ok(
      CORNERS.includes(corner) &&
        shown.endsWith(corner) &&
        at(better.after(shown), corner) === mover,
    ),
  wedgeWinsCorner({ best, corner, mover, better }) {
    ok(isWedged(better.next, best, mover) && CORNERS.includes(corner));
    ok(shapes.EDGES.some((edge) => edge.includes(best) && edge.includes(corner)));
    ok(better.wins(corner, mover));
  },
  wedge: ({ best, mover, better }) => ok(isWedged(better.next, best, mover)),
  winsRegion({ position, best, count, mover, better }) {
    const region = pocket(position, best);
    deepEqual([count, count % 2, better.lastIn(region)], [region.length, 1, mover]);
  },
  winsStable({ position, count, mover, better }) {
    const won = unflippable(better.next, mover).filter((disc) => at(position, disc) !== mover);
    equal(count, won.length);
  },
  freeMove: ({ position, best, mover }) => ok(shapes.isFree(position, best, mover)),
  quietMove: ({ position, best, mover }) => ok(shapes.quietMoves(position, mover).includes(best)),
  takesQuietSquare: ({ position, best, opponent }) =>
    ok(shapes.quietMoves(position, opponent).includes(best)),
  fewestSafeReplies(claim) {
    equal(claim.count, safeMoves(claim.better.next, claim.opponent).length);
    ok(afterOthers(claim).every((after) => safeMoves(after, claim.opponent).length > claim.count));
  },
  leastExposed(claim) {
    const least = innerFrontier(claim.better.next, claim.mover).length;
    ok(afterOthers(claim).every((after) => innerFrontier(after, claim.mover).length > least));
  },
  perfect({ exact, better }) {
    ok(exact && better.finalCounts());
    better.assertBest();
  },
  strongest: ({ exact }) => ok(!exact),
  wins: ends(1),
  draws: ends(0),
  loses: ends(-1),
};
