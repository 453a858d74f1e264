// Naive rules that share nothing with the product, to referee its games and check its claims.
// A position is 64 cells from a1 to h8 (X black, O white, - empty), a space, and the side to move.

export const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
export const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((file) => file + row));
export const INDEX = Object.fromEntries(SQUARES.map((square, index) => [square, index]));

/** Opposite directions are next to each other. */
const DIRECTIONS = [1, 0, -1, 0, 0, 1, 0, -1, 1, 1, -1, -1, 1, -1, -1, 1];

/** For each square and direction, the indices of the squares from there to the border. */
export const RAYS = SQUARES.map((_, index) =>
  Array.from({ length: 8 }, (_, direction) => {
    const [dx, dy] = DIRECTIONS.slice(2 * direction);
    return [1, 2, 3, 4, 5, 6, 7]
      .map((distance) => [(index % 8) + distance * dx, (index >> 3) + distance * dy])
      .filter((point) => point.every((line) => line >= 0 && line < 8))
      .map(([x, y]) => 8 * y + x);
  }),
);

/** @param {number} index */
export const squareName = (index) => SQUARES[index];

/** @param {string} position */
export const sideToMove = (position) => position[65];

/** @param {string} side */
export const rival = (side) => (side === "X" ? "O" : "X");

/** @type {(position: string, side: string) => number} */
export const count = (position, side) => position.slice(0, 64).split(side).length - 1;

/** @type {(position: string, square: string, side?: string) => string[]} */
export function flips(position, square, side = sideToMove(position)) {
  if (position[INDEX[square]] !== "-") return [];
  const flipped = [];
  for (const ray of RAYS[INDEX[square]]) {
    const end = ray.findIndex((index) => position[index] !== rival(side));
    if (end > 0 && position[ray[end]] === side) flipped.push(...ray.slice(0, end).map(squareName));
  }
  return flipped;
}

/** @type {(position: string, side?: string) => string[]} */
export const legalMoves = (position, side) =>
  SQUARES.filter((square) => flips(position, square, side).length);

/** @type {(position: string, side?: string) => boolean} */
export const hasMove = (position, side) =>
  SQUARES.some((square, index) => position[index] === "-" && flips(position, square, side).length);

/**
 * The position after a move. The turn changes only if the other side has a move. Throws if the move
 * is not legal.
 * @type {(position: string, move: string) => string}
 */
export function play(position, move) {
  const [side, flipped] = [sideToMove(position), flips(position, move)];
  if (!flipped.length) throw new Error(`${move} is not legal in ${position}`);
  for (const square of [move, ...flipped])
    position = position.slice(0, INDEX[square]) + side + position.slice(INDEX[square] + 1);
  return hasMove(position, rival(side)) ? position.slice(0, 65) + rival(side) : position;
}

/** @param {string} opening moves such as "f5d6c3" */
export const positionAfter = (opening) =>
  [...(opening.match(/[a-h][1-8]/g) ?? [])].reduce(play, START);
