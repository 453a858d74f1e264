// Checks of the sentences about one punishing reply: how it is allowed, and what it wins.
import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { CORNERS, at, flips, legalMoves, play, pocket, unflippable } from "./board.mjs";
import * as shapes from "./shapes.mjs";

/** @import { Check } from "./evidence.mjs" */

/**
 * The played move flips `disc`, and so gives the opponent a move on `square` that flips it back.
 * @type {(claim: import("./evidence.mjs").Claim, square: string) => void}
 */
export function opensBy({ position, move, disc, opponent, worse }, square) {
  deepEqual(flips(position, square, opponent), []);
  ok(flips(position, move).includes(disc) && flips(worse.next, square, opponent).includes(disc));
}

/** @type {Record<string, Check>} */
const LEADS = {
  shared: ({ square, best }) => equal(square, best),
  threat: ({ position, square, opponent }) => ok(flips(position, square, opponent).length),
  answers: ({ square, worse }) => equal(square, worse.reply),
  flips: (claim) => opensBy(claim, claim.square),
  places: ({ position, square, opponent }) => deepEqual(flips(position, square, opponent), []),
};

/**
 * Each is given the position after the reply too.
 * @type {Record<string, (claim: import("./evidence.mjs").Claim, after: string) => void>}
 */
const GAINS = {
  allowsStonerTrap: ({ square, worse }) => ok(shapes.setsStonerTrap(worse.next, square)),
  allowsWedge: ({ square, opponent }, after) => ok(shapes.isWedged(after, square, opponent)),
  allowsSacrifice({ corner, opponent, worse }, after) {
    ok(CORNERS.includes(corner) && !flips(worse.next, corner, after[65]).length);
    const taken = play(after, corner);
    const gaps = shapes.alongEdge(corner).filter((gap) => flips(taken, gap, opponent).length);
    ok(gaps.some((gap) => shapes.isWedged(play(taken, gap), gap, opponent)));
  },
  replyTakesEdge({ square, from, to, opponent, worse, better }) {
    ok(shapes.takesEdge(worse.next, square, from, to));
    const shown = better.positions[6] ?? better.end;
    ok(!shapes.holdsEdge(shown, opponent, from, to), "it is taken in both lines");
  },
  replyWinsCorner({ corner, shown, opponent, worse, better }) {
    ok(CORNERS.includes(corner) && shown.endsWith(corner));
    equal(at(worse.after(shown), corner), opponent);
    notEqual(better.whoPlays(corner), opponent);
  },
  givesDiagonal({ square, corner, mover, opponent }, after) {
    equal(corner, shapes.emptyCorner(after, square, "x"));
    ok(shapes.controlled(after, corner, opponent) && !flips(after, corner, mover).length);
  },
  mustPass: ({ mover, opponent }, after) =>
    ok(!legalMoves(after, mover).length && legalMoves(after, opponent).length),
  givesStable({ position, count, opponent }, after) {
    const won = unflippable(after, opponent).filter((disc) => at(position, disc) !== opponent);
    equal(count, won.length);
  },
  givesLastMove({ position, square, mover, opponent, worse, better }) {
    const region = pocket(position, square);
    deepEqual([worse.lastIn(region), better.lastIn(region)], [opponent, mover]);
  },
  givesQuietMove: ({ square, opponent, worse }) =>
    ok(shapes.quietMoves(worse.next, opponent).includes(square)),
  allowsReply: ({ square, opponent }, after) => equal(at(after, square), opponent),
};

/** @type {Record<string, Check>} */
export const REPLIES = Object.fromEntries(
  Object.entries(GAINS).map(([kind, gain]) => [
    kind,
    (claim) => {
      equal(claim.square, claim.worse.reply);
      LEADS[claim.lead.replace("reason.lead.", "")](claim);
      gain(claim, claim.worse.positions[2]);
    },
  ]),
);
