// Naive rules and board shapes that share nothing with the product, to check its claims against.
// A position is 64 cells from a1 to h8 (X black, O white, - empty), a space, and the side to move.

export const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
export const CORNERS = ["a1", "h1", "a8", "h8"];
export const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((file) => file + row));

const INDEX = Object.fromEntries(SQUARES.map((square, index) => [square, index]));
/** Opposite directions are next to each other. */
const DIRECTIONS = [1, 0, -1, 0, 0, 1, 0, -1, 1, 1, -1, -1, 1, -1, -1, 1];

/** For each square and direction, the squares from there to the border. */
const RAYS = SQUARES.map((_, index) =>
  Array.from({ length: 8 }, (_, direction) => {
    const [dx, dy] = DIRECTIONS.slice(2 * direction);
    return [1, 2, 3, 4, 5, 6, 7]
      .map((distance) => [(index % 8) + distance * dx, (index >> 3) + distance * dy])
      .filter((point) => point.every((line) => line >= 0 && line < 8))
      .map(([x, y]) => SQUARES[8 * y + x]);
  }),
);

/** @type {(position: string, square: string) => string} */
export const at = (position, square) => position[INDEX[square]];

/** @type {(position: string, cell: string) => string[]} */
export const holding = (position, cell) => SQUARES.filter((_, index) => position[index] === cell);

/** @type {(side: string) => string} */
export const rival = (side) => (side === "X" ? "O" : "X");

/** @type {(square: string) => string[]} */
export const neighbours = (square) => RAYS[INDEX[square]].flatMap((ray) => ray.slice(0, 1));

/** @type {(position: string, square: string) => boolean} */
export const touchesEmpty = (position, square) =>
  neighbours(square).some((next) => at(position, next) === "-");

/** @type {(position: string, side: string) => string[]} */
export const exposed = (position, side) =>
  holding(position, side).filter((disc) => touchesEmpty(position, disc));

/** @type {(position: string, square: string, side?: string) => string[]} */
export function flips(position, square, side = position[65]) {
  if (at(position, square) !== "-") return [];
  return RAYS[INDEX[square]].flatMap((ray) => {
    const end = ray.findIndex((seen) => at(position, seen) !== rival(side));
    return end > 0 && at(position, ray[end]) === side ? ray.slice(0, end) : [];
  });
}

/** @type {(position: string, side?: string) => string[]} */
export const movesOf = (position, side = position[65]) =>
  holding(position, "-").filter((square) => flips(position, square, side).length > 0);

/**
 * The position after a move and any pass that it forces. Throws if the move is not legal.
 * @type {(position: string, square: string) => string}
 */
export function play(position, square) {
  const [side, flipped, cells] = [position[65], flips(position, square), position.split("")];
  if (!flipped.length) throw new Error(`${square} is not legal in ${position}`);
  for (const changed of [square, ...flipped]) cells[INDEX[changed]] = side;
  const same = cells.join("");
  const canAnswer = SQUARES.some((reply) => flips(same, reply, rival(side)).length > 0);
  return canAnswer ? same.slice(0, 65) + rival(side) : same;
}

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
  const moves = movesOf(position);
  if (!moves.length) return margin(position, side);
  const maximises = position[65] === side;
  for (const move of moves) {
    const score = solve(play(position, move), side, low, high);
    if (maximises) low = Math.max(low, score);
    else high = Math.min(high, score);
    if (low >= high) break;
  }
  return maximises ? low : high;
}

/**
 * The empty squares joined to `square`.
 * @type {(position: string, square: string) => string[]}
 */
export function pocket(position, square) {
  const found = new Set([square]);
  for (const member of found) {
    for (const next of neighbours(member)) if (at(position, next) === "-") found.add(next);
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
      const halves = RAYS[INDEX[square]].slice(axis, axis + 2);
      const full = halves.flat().every((seen) => at(position, seen) !== "-");
      return full || halves.some((half) => half.every((seen) => safe.has(seen)));
    });
  for (let known = -1; known < safe.size;) {
    known = safe.size;
    for (const square of holding(position, side).filter(isSafe)) safe.add(square);
  }
  return [...safe];
}
