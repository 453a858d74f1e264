// A deliberately naive Reversi that shares nothing with the product, to referee its games.
// A position is 64 cells from a1 to h8 (X black, O white, - empty), a space, and the side to move.

export const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;

const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

/** @param {number} index */
export const squareName = (index) => SQUARES[index];

/** @param {string} position */
export const sideToMove = (position) => position[65];

/** @param {string} side */
export const other = (side) => (side === "X" ? "O" : "X");

/** @type {(position: string, side: string) => number} */
export const count = (position, side) => position.slice(0, 64).split(side).length - 1;

/** @type {(position: string, index: number) => number[]} */
function flips(position, index) {
  if (position[index] !== "-") return [];
  const side = sideToMove(position);
  /** @type {(x: number, y: number) => string} */
  const cell = (x, y) => (x >= 0 && x < 8 && y >= 0 && y < 8 ? position[8 * y + x] : "-");
  return STEPS.flatMap(([dx, dy]) => {
    const line = [];
    let [x, y] = [(index % 8) + dx, (index >> 3) + dy];
    for (; cell(x, y) === other(side); x += dx, y += dy) line.push(8 * y + x);
    return cell(x, y) === side ? line : [];
  });
}

/** @param {string} position */
export const legalMoves = (position) => SQUARES.filter((_, index) => flips(position, index).length);

/** @param {string} position */
export const hasMove = (position) => SQUARES.some((_, index) => flips(position, index).length);

/**
 * The position after `move` and any pass that it forces. Throws if the move is not legal.
 * @type {(position: string, move: string) => string}
 */
export function play(position, move) {
  const [index, side] = [SQUARES.indexOf(move), sideToMove(position)];
  const flipped = flips(position, index);
  if (!flipped.length) throw new Error(`illegal move ${move} in ${position}`);
  const cells = [...position.slice(0, 64)];
  for (const square of [index, ...flipped]) cells[square] = side;
  const [next, passed] = [other(side), side].map((mover) => `${cells.join("")} ${mover}`);
  return !hasMove(next) && hasMove(passed) ? passed : next;
}

/** @param {string} opening moves such as "f5d6c3" */
export const positionAfter = (opening) =>
  [...(opening.match(/[a-h][1-8]/g) ?? [])].reduce(play, START);
