// What the claims are checked with: the values in a sentence, and the engine's lines replayed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { holding, margin, movesOf, play, rival, solve } from "./board.mjs";

/**
 * What grades and hints have in common.
 * @typedef {object} Explained
 * @property {string} move
 * @property {number} score
 * @property {boolean} exact
 * @property {string} kind
 * @property {string} reason
 * @property {string[]} squares
 */

/** @type {Record<string, string>} */
const WORDING = JSON.parse(
  readFileSync(new URL("../../www/wording.json", import.meta.url), "utf8"),
);
/** With this many empty squares or fewer, an exact score is solved again here. */
const SOLVED_AGAIN = 8;

/** @type {(side: string) => string} */
export const title = (side) => (side === "X" ? "Black" : "White");

/** @type {(things: unknown[], noun: string) => string} */
export const counted = ({ length }, noun) => `${length} ${noun}${length === 1 ? "" : "s"}`;

/** @type {(actual: string[], expected: string[]) => void} */
export const assertSameSquares = (actual, expected) =>
  assert.deepEqual(actual.toSorted(), expected.toSorted());

/**
 * The values that `text` has in place of the names in the wording of `kind`.
 * @type {(kind: string, text: string) => Record<string, string>}
 */
export function valuesIn(kind, text) {
  const named = new Set();
  const pattern = WORDING[`reason.${kind}`]
    .replaceAll(".", "\\.")
    .replace(/{(\w+)}/g, (_, name) => {
      if (named.has(name)) return `\\k<${name}>`;
      named.add(name);
      return `(?<${name}>${/^(mover|opponent)$/.test(name) ? "\\w+" : ".+"})`;
    });
  const values = new RegExp(`^${pattern}$`).exec(text)?.groups;
  assert.ok(values, `the text is not a ${kind}`);
  return values;
}

/**
 * Checks each of these values that a sentence states.
 * @type {(said: Record<string, string>, truth: Record<string, string>) => void}
 */
export function assertNames(said, truth) {
  for (const name in truth) if (name in said) assert.equal(said[name], truth[name], name);
}

/**
 * Checks that no move beats `score`, if the position is small enough to solve here.
 * @type {(position: string, score: number) => void}
 */
export function assertBest(position, score) {
  if (holding(position, "-").length > SOLVED_AGAIN) return;
  assert.ok(solve(position, position[65]) === score, "the best move has another score");
}

/** A line of legal moves. The constructor throws if one is not. */
export class Line {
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

  /** @param {string} square */
  whoPlays(square) {
    return this.positions[this.moves.indexOf(square)]?.[65];
  }

  /**
   * Who fills the last of `squares` that the line fills.
   * @param {string[]} squares
   */
  lastIn(squares) {
    return this.whoPlays(this.moves.findLast((move) => squares.includes(move)) ?? "");
  }

  /**
   * The position after the moves that a sentence spells out, which must open this line.
   * @param {string} spelled
   */
  after(spelled) {
    const moves = spelled.split(", ");
    assert.deepEqual(moves, this.moves.slice(0, moves.length));
    return this.positions[moves.length];
  }

  /**
   * Checks that the line finishes the game with `score`, and says how that goes for its first mover.
   * @param {number} score
   */
  provenResult(score) {
    const [start, next] = this.positions;
    const side = start[65];
    assert.deepEqual(movesOf(this.end), []);
    assert.ok(margin(this.end, side) === score, "the line ends with another score");
    if (holding(start, "-").length <= SOLVED_AGAIN) {
      assert.ok(solve(next, side) === score, "perfect play ends with another score");
    }
    const [own, other] = [side, rival(side)].map((color) => holding(this.end, color).length);
    return `${["loses", "draws", "wins"][Math.sign(own - other) + 1]} ${own}–${other}`;
  }
}
