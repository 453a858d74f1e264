// For each kind of reason that a hint can give, a check of what its sentence claims.
import { deepEqual, equal, ok } from "node:assert/strict";
import * as board from "./board.mjs";
import {
  Line,
  assertBest,
  assertNames,
  assertSameSquares,
  counted,
  title,
  valuesIn,
} from "./evidence.mjs";

const { CORNERS, at, exposed, flips, movesOf, play, pocket, rival, touchesEmpty } = board;

/**
 * @typedef {import("./evidence.mjs").Explained & { line: string }} Hint
 *
 * @typedef {object} Evidence
 * @property {string} position
 * @property {string} mover
 * @property {string} after The position after the hinted move.
 * @property {string[]} replies The opponent's moves there.
 * @property {string[]} others The mover's other moves.
 * @property {string[][]} otherReplies The opponent's moves after each of those.
 * @property {Line} expected
 * @property {Record<string, string>} said The values in the sentence.
 */

/** @type {(moves: string[]) => boolean} */
const hasCorner = (moves) => moves.some((move) => CORNERS.includes(move));

/** @type {Record<string, (claim: Hint & Evidence) => void>} */
const CHECKS = {
  "hint.onlyMove": ({ position, move }) => deepEqual(movesOf(position), [move]),
  "hint.endsGame": ({ after }) => deepEqual(movesOf(after), []),
  "hint.corner": ({ move }) => ok(hasCorner([move])),
  "hint.forcesPass": ({ after, mover, replies }) =>
    ok(!replies.length && movesOf(after, mover).length),
  "hint.guardsCorners"({ replies, otherReplies, squares }) {
    ok(!hasCorner(replies) && otherReplies.every(hasCorner));
    const atStake = CORNERS.filter((corner) => otherReplies.flat().includes(corner));
    assertSameSquares(squares, atStake);
  },
  "hint.winsCorner"({ expected, said, squares, mover }) {
    ok(hasCorner([said.corner]));
    equal(at(expected.after(said.line), said.corner), mover);
    deepEqual(squares, [said.corner]);
  },
  "hint.parity"({ position, move, expected, said, squares, mover }) {
    assertSameSquares(squares, pocket(position, move));
    deepEqual([said.count, squares.length % 2], [`${squares.length}`, 1]);
    equal(expected.lastIn(squares), mover);
  },
  "hint.fewestReplies"({ replies, otherReplies, said, squares }) {
    assertSameSquares(squares, replies);
    equal(said.moves, counted(replies, "move"));
    ok(otherReplies.every((others) => others.length > replies.length));
  },
  "hint.quiet"({ position, move, after, squares }) {
    assertSameSquares(squares, flips(position, move));
    ok(!squares.some((disc) => touchesEmpty(after, disc)));
  },
  "hint.stable"({ position, after, said, squares, mover }) {
    const won = board.unflippable(after, mover).filter((disc) => at(position, disc) !== mover);
    assertSameSquares(squares, won);
    equal(said.discs, counted(won, "disc"));
  },
  "hint.leastExposed"({ position, after, others, squares, mover }) {
    assertSameSquares(squares, exposed(after, mover));
    ok(others.every((other) => exposed(play(position, other), mover).length > squares.length));
  },
  "hint.perfect": ({ exact }) => ok(exact),
  "hint.line": ({ expected, said }) => void expected.after(said.line),
};

export const HINT_KINDS = Object.keys(CHECKS);

/**
 * Throws unless all that the hint's reason says is true.
 * @type {(position: string, hint: Hint) => void}
 */
export function checkHint(position, hint) {
  const [mover, opponent] = [position[65], rival(position[65])];
  const names = { move: hint.move, mover: title(mover), opponent: title(opponent) };
  const expected = new Line(position, hint.line);
  equal(expected.moves[0], hint.move);
  let { reason } = hint;
  if (hint.exact) {
    const outer = valuesIn("hint.withResult", reason);
    assertNames(outer, { ...names, result: expected.provenResult(hint.score) });
    reason = outer.reason;
  }
  const said = valuesIn(hint.kind, reason);
  assertNames(said, names);
  /** @type {(move: string) => string[]} */
  const repliesTo = (move) => movesOf(play(position, move), opponent);
  const others = movesOf(position).filter((move) => move !== hint.move);
  const choices = { replies: repliesTo(hint.move), others, otherReplies: others.map(repliesTo) };
  const after = expected.positions[1];
  if (hint.exact) assertBest(position, hint.score);
  CHECKS[hint.kind]({ ...hint, ...choices, position, mover, after, expected, said });
}
