// What the checker asks of a board, beyond the rules.
import { INDEX, RAYS, SQUARES, legalMoves, play, rival } from "../../bench/rules.mjs";

export { START, SQUARES, flips, legalMoves, play, rival } from "../../bench/rules.mjs";
export const CORNERS = ["a1", "h1", "a8", "h8"];

/** @type {(square: string) => string[][]} */
export const raysOf = (square) =>
  RAYS[INDEX[square]].map((ray) => ray.map((index) => SQUARES[index]));

/** @type {(position: string, square: string) => string} */
export const at = (position, square) => position[INDEX[square]];

/** @type {(position: string, cell: string) => string[]} */
export const holding = (position, cell) => SQUARES.filter((_, index) => position[index] === cell);

/** @type {(square: string) => string[]} */
export const neighbors = (square) =>
  RAYS[INDEX[square]].filter((ray) => ray.length).map(([next]) => SQUARES[next]);

/** @type {(position: string, square: string) => boolean} */
export const touchesEmpty = (position, square) =>
  neighbors(square).some((next) => at(position, next) === "-");

/** @type {(position: string, side: string) => string[]} */
export const exposed = (position, side) =>
  holding(position, side).filter((disc) => touchesEmpty(position, disc));

/**
 * The final margin for `side`, with the empty squares going to the winner.
 * @type {(position: string, side: string) => number}
 */
export function margin(position, side) {
  const lead = holding(position, side).length - holding(position, rival(side)).length;
  return lead + Math.sign(lead) * holding(position, "-").length;
}

/**
 * The final margin for `side` under perfect play, by alpha-beta in its plainest form.
 * @type {(position: string, side: string, low?: number, high?: number) => number}
 */
export function solve(position, side, low = -64, high = 64) {
  const moves = legalMoves(position);
  if (!moves.length) return margin(position, side);
  const maximizes = position[65] === side;
  for (const move of moves) {
    const score = solve(play(position, move), side, low, high);
    if (maximizes) low = Math.max(low, score);
    else high = Math.min(high, score);
    if (low >= high) break;
  }
  return maximizes ? low : high;
}

/**
 * The empty squares joined to `square`.
 * @type {(position: string, square: string) => string[]}
 */
export function pocket(position, square) {
  const found = new Set([square]);
  for (const member of found) {
    for (const next of neighbors(member)) if (at(position, next) === "-") found.add(next);
  }
  return [...found];
}

/**
 * Discs of `side` that cannot flip: each line through one is full, or safe on one side of it.
 * @type {(position: string, side: string) => string[]}
 */
export function unflippable(position, side) {
  const safe = new Set();
  /** @type {(square: string) => boolean} */
  const isSafe = (square) =>
    [0, 2, 4, 6].every((axis) => {
      const halves = raysOf(square).slice(axis, axis + 2);
      const full = halves.flat().every((seen) => at(position, seen) !== "-");
      return full || halves.some((half) => half.every((seen) => safe.has(seen)));
    });
  for (let known = -1; known < safe.size;) {
    known = safe.size;
    for (const square of holding(position, side).filter(isSafe)) safe.add(square);
  }
  return [...safe];
}
