// What the claims are checked with: the engine's lines replayed, and a sentence's arguments.
import { deepEqual, equal, ok } from "node:assert/strict";
import { holding, margin, legalMoves, play, rival, solve } from "./board.mjs";

/**
 * A sentence's arguments, and the evidence for it.
 * @typedef {object} Claim
 * @property {string} position
 * @property {string} mover
 * @property {string} opponent
 * @property {string} move The played move.
 * @property {string} best
 * @property {Replay} worse The line after the played move.
 * @property {Replay} better
 * @property {boolean} exact
 * @property {string} shown The line that the board plays for the sentence.
 * @property {string} end The position after that line.
 * @property {string} lead The key of the clause that the sentence starts with.
 * @property {string} corner
 * @property {string} square
 * @property {string} disc
 * @property {string} from One end of a straight row of discs.
 * @property {string} to
 * @property {string} list Squares that are listed, as "f5, d6".
 * @property {number} count
 * @property {number} own
 * @property {number} other
 * @property {number} before A count before the move.
 * @property {number} bestCount The same as `count`, after the best move.
 * @property {number} bestOwn
 * @property {number} bestOther
 *
 * @typedef {(claim: Claim) => void} Check Throws unless all that the sentence says is true.
 */

/** With this many empty squares or fewer, an ending is solved again here. */
const SOLVED_AGAIN = 8;

/** A line of legal moves. The constructor throws if one is not. */
export class Replay {
  /**
   * @param {string} start
   * @param {string} transcript
   */
  constructor(start, transcript) {
    /** @type {string[]} */
    this.moves = transcript.match(/../g) ?? [];
    /** The position before each move, and after the last. */
    this.positions = [start];
    for (const move of this.moves) this.positions.push(play(this.end, move));
  }

  get end() {
    return this.positions[this.positions.length - 1];
  }

  /** The position after the first move. */
  get next() {
    return this.positions[1];
  }

  /** @param {string} square */
  whoPlays(square) {
    return this.positions[this.moves.indexOf(square)]?.[65];
  }

  /**
   * Whether `side` plays `square` within the six moves that the board shows.
   * @param {string} square
   * @param {string} side
   */
  soonPlays(square, side) {
    return this.whoPlays(square) === side && this.moves.indexOf(square) < 6;
  }

  /**
   * Whether `side` plays `corner`, or still can when the line stops.
   * @param {string} corner
   * @param {string} side
   */
  wins(corner, side) {
    return this.whoPlays(corner) === side || legalMoves(this.end, side).includes(corner);
  }

  /**
   * Who fills the last of `squares`, all that can be played of which the line must play.
   * @param {string[]} squares
   */
  lastIn(squares) {
    ok(!legalMoves(this.end).length || squares.every((square) => this.moves.includes(square)));
    return this.whoPlays(this.moves.findLast((move) => squares.includes(move)) ?? "");
  }

  /**
   * The position after `spelled`, which must open this line.
   * @param {string} spelled
   */
  after(spelled) {
    ok(spelled && this.moves.join("").startsWith(spelled), "the line is not the evidence");
    return this.positions[spelled.length / 2];
  }

  /** The final discs of the first mover and the other side. The line must be perfect to the end. */
  finalCounts() {
    const [start, side] = [this.positions[0], this.positions[0][65]];
    deepEqual(legalMoves(this.end), []);
    if (holding(start, "-").length <= SOLVED_AGAIN) {
      ok(solve(this.next, side) === margin(this.end, side), "perfect play ends otherwise");
    }
    return [side, rival(side)].map((color) => holding(this.end, color).length);
  }

  /** Checks that no move beats the first, if the position is small enough to solve here. */
  assertBest() {
    const [start, side] = [this.positions[0], this.positions[0][65]];
    if (holding(start, "-").length > SOLVED_AGAIN) return;
    ok(solve(start, side) === margin(this.end, side), "another move is better");
  }

  /** The other side's answer to the first move. It must have one. */
  get reply() {
    equal(this.next[65], rival(this.positions[0][65]));
    return this.moves[1];
  }
}
