// The players' terms, written again from their one-line meanings in the wording.
import * as board from "./board.mjs";

const { CORNERS, SQUARES, at, flips, holding, legalMoves, neighbors, play, rival, touchesEmpty } =
  board;

/** @type {Record<string, string[]>} */
const BESIDE_CORNER = {
  x: ["b2", "g2", "b7", "g7"],
  c: ["b1", "a2", "g1", "h2", "a7", "b8", "h7", "g8"],
};

/** Each edge's squares, in order. */
export const EDGES = [..."18ah"].map((line) => SQUARES.filter((square) => square.includes(line)));
const DIAGONALS = ["a1b2c3d4e5f6g7h8", "h1g2f3e4d5c6b7a8"].map((line) => line.match(/../g) ?? []);

/** @type {(position: string, side: string) => string} */
const withTurn = (position, side) => position.slice(0, 65) + side;

/**
 * The empty corner beside `square`, if that is an X-square or a C-square as `shape` says.
 * @type {(position: string, square: string, shape: string) => string | undefined}
 */
export const emptyCorner = (position, square, shape) =>
  BESIDE_CORNER[shape].includes(square)
    ? neighbors(square).find((next) => CORNERS.includes(next) && at(position, next) === "-")
    : undefined;

/** @type {(position: string, side: string) => string[]} */
export const cornersOf = (position, side) =>
  CORNERS.filter((corner) => flips(position, corner, side).length);

/** @type {(position: string, side: string) => string[]} */
export function safeMoves(position, side) {
  const open = cornersOf(position, rival(side));
  return legalMoves(position, side).filter((move) => {
    const opened = cornersOf(play(withTurn(position, side), move), rival(side));
    return !emptyCorner(position, move, "x") && opened.every((corner) => open.includes(corner));
  });
}

/**
 * The flipped discs that then touch an empty square.
 * @type {(position: string, move: string, side: string) => string[]}
 */
export function loudFlips(position, move, side) {
  const after = play(withTurn(position, side), move);
  return flips(position, move, side).filter((disc) => touchesEmpty(after, disc));
}

/** @type {(position: string, side: string) => string[]} */
export const quietMoves = (position, side) =>
  safeMoves(position, side).filter((move) => !loudFlips(position, move, side).length);

/**
 * The other side's safe moves after `move`, where it had no move before.
 * @type {(position: string, move: string, side: string) => string[]}
 */
export const opened = (position, move, side) =>
  safeMoves(play(withTurn(position, side), move), rival(side)).filter(
    (reply) => !flips(position, reply, rival(side)).length,
  );

/** @type {(position: string, move: string, side: string) => boolean} */
export const isFree = (position, move, side) =>
  safeMoves(position, side).includes(move) &&
  !flips(position, move, rival(side)).length &&
  !opened(position, move, side).length;

/** @type {(position: string, side: string) => string[]} */
export const innerFrontier = (position, side) =>
  board.exposed(position, side).filter((disc) => !/[ah18]/.test(disc));

/**
 * `squares` in groups that are joined side by side.
 * @type {(squares: string[]) => string[][]}
 */
export function chains([first, ...rest]) {
  if (!first) return [];
  const chain = new Set([first]);
  for (const disc of chain) {
    const beside = neighbors(disc).filter((next) => next[0] === disc[0] || next[1] === disc[1]);
    for (const next of beside) if (rest.includes(next)) chain.add(next);
  }
  return [[...chain], ...chains(rest.filter((disc) => !chain.has(disc)))];
}

/** @type {(position: string, side: string) => string[][]} */
export const walls = (position, side) =>
  chains(board.exposed(position, side)).filter((chain) => chain.length >= 5);

/**
 * The other side's walls that `move` leaves in pieces.
 * @type {(position: string, move: string) => string[][]}
 */
export function wallsCut(position, move) {
  const flipped = flips(position, move);
  return walls(position, rival(position[65])).filter(
    (wall) => chains(wall.filter((disc) => !flipped.includes(disc))).length > 1,
  );
}

/** @type {(square: string) => string[]} */
export const alongEdge = (square) =>
  neighbors(square).filter((next) =>
    EDGES.some((edge) => edge.includes(square) && edge.includes(next)),
  );

/**
 * The squares from one to another in a straight line, or none if they are not in line.
 * @type {(from: string, to: string) => string[]}
 */
export function span(from, to) {
  const ray = board.raysOf(from).find((it) => it.includes(to));
  return ray ? [from, ...ray.slice(0, ray.indexOf(to) + 1)] : [];
}

/** @type {(position: string, side: string, from: string, to: string) => boolean} */
export const holdsEdge = (position, side, from, to) =>
  EDGES.some((edge) => from !== to && edge.includes(from) && edge.includes(to)) &&
  span(from, to).every((disc) => at(position, disc) === side);

/**
 * Whether `move` flips along an edge, and leaves its side exactly that row of it.
 * @type {(position: string, move: string, from: string, to: string) => boolean}
 */
export function takesEdge(position, move, from, to) {
  const [side, after, row] = [position[65], play(position, move), span(from, to)];
  const edge = EDGES.find((it) => it.includes(from) && it.includes(to)) ?? [];
  const beyond = [edge[edge.indexOf(from) - 1], edge[edge.indexOf(to) + 1]];
  return (
    holdsEdge(after, side, from, to) &&
    beyond.every((square) => !square || at(after, square) !== side) &&
    row.includes(move) &&
    flips(position, move).some((disc) => row.includes(disc))
  );
}

/**
 * Whether `side` has a disc on `square` between two of the other side's on an edge.
 * @type {(position: string, square: string, side: string) => boolean}
 */
export const isWedged = (position, square, side) =>
  !CORNERS.includes(square) &&
  at(position, square) === side &&
  alongEdge(square).filter((next) => at(position, next) === rival(side)).length === 2;

/**
 * Each unbalanced edge of `side`: its discs, and the corner at the end with the gap.
 * @type {(position: string, side: string) => { discs: string[], corner: string }[]}
 */
export const unbalancedEdges = (position, side) =>
  EDGES.flatMap((edge) => [edge, edge.toReversed()])
    .filter(
      (edge) => edge.map((square) => at(position, square)).join("") === `--${side.repeat(5)}-`,
    )
    .map((edge) => ({ discs: edge.slice(2, 7), corner: edge[0] }));

/**
 * The discs on the long diagonal through `corner`, if they are all `side`'s.
 * @type {(position: string, corner: string, side: string) => string[] | undefined}
 */
export function controlled(position, corner, side) {
  const diagonal = DIAGONALS.find((line) => line.includes(corner)) ?? [];
  if (diagonal.some((square) => at(position, square) === rival(side))) return undefined;
  return holding(position, side).filter((disc) => diagonal.includes(disc));
}

/**
 * Whether the X-square `move` sets a Stoner trap: the other side cannot take its corner, holds the
 * far C-square of an edge, and cannot stop the mover from having a corner of that edge to take
 * within two moves.
 * @type {(position: string, move: string) => boolean}
 */
export function setsStonerTrap(position, move) {
  const [side, near, after] = [
    position[65],
    emptyCorner(position, move, "x"),
    play(position, move),
  ];
  /** @type {(now: string, corners: string[], moves: number) => boolean} */
  function wins(now, corners, moves) {
    const options = legalMoves(now);
    if (now[65] !== side) return options.every((it) => wins(play(now, it), corners, moves));
    if (options.some((it) => corners.includes(it))) return true;
    return moves > 1 && options.some((it) => wins(play(now, it), corners, moves - 1));
  }
  return EDGES.flatMap((edge) => [edge, edge.toReversed()]).some(
    (edge) =>
      edge[0] === near &&
      !flips(after, near, rival(side)).length &&
      at(after, edge[6]) === rival(side) &&
      wins(after, [near, edge[7]], 2),
  );
}
