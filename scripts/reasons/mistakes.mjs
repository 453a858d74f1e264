// For each kind of reason that a grade can give, a check of what its sentence claims.
import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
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

const { CORNERS, at, flips, holding, movesOf, neighbours, rival } = board;

/**
 * @typedef {object} Comparison
 * @property {string} best
 * @property {number} loss
 * @property {string} playedLine
 * @property {string} bestLine
 *
 * @typedef {import("./evidence.mjs").Explained & Comparison} Grade
 *
 * @typedef {object} Evidence
 * @property {string} position
 * @property {string} mover
 * @property {string} opponent
 * @property {Line} worse The line after the played move.
 * @property {Line} better
 * @property {Record<string, string>} said The values in the sentence.
 *
 * @typedef {(claim: Grade & Evidence) => void} Check
 */

/** @type {Record<string, string[]>} */
const BESIDE_CORNER = {
  x: ["b2", "g2", "b7", "g7"],
  c: ["b1", "a2", "g1", "h2", "a7", "b8", "h7", "g8"],
};

/** @type {(position: string, square: string, shape: string) => string | undefined} */
const emptyCorner = (position, square, shape) =>
  BESIDE_CORNER[shape].includes(square)
    ? neighbours(square).find((next) => CORNERS.includes(next) && at(position, next) === "-")
    : undefined;

/** @type {(line: Line, side: string) => string[]} */
const exposed = (line, side) => board.exposed(line.positions[1], side);

/** @type {(corner: string, side: string, taken: Line, rivalLine: Line) => void} */
function onlyOneLineTakes(corner, side, taken, rivalLine) {
  ok(CORNERS.includes(corner));
  equal(taken.whoPlays(corner), side);
  notEqual(rivalLine.whoPlays(corner), side);
}

/** @type {(shape: string, isLost: boolean) => Check} */
const besideCorner =
  (shape, isLost) =>
  ({ position, move, best, said: { corner }, squares, mover, opponent, worse, better }) => {
    equal(emptyCorner(position, move, shape), corner);
    ok(!emptyCorner(position, best, shape) && !emptyCorner(position, best, "x"));
    assertSameSquares(squares, [move, corner]);
    notEqual(worse.whoPlays(corner), mover);
    notEqual(better.whoPlays(corner), opponent);
    if (isLost) equal(worse.whoPlays(corner), opponent);
    else if (shape === "c") {
      const edge = [...move].find((line) => corner.includes(line)) ?? "";
      const beside = neighbours(move).filter((next) => next.includes(edge));
      ok(beside.every((next) => at(worse.positions[1], next) !== mover));
    }
  };

/** @type {(entry: "move" | "best", remainder: number) => Check} */
const parity = (entry, remainder) => (claim) => {
  const pocket = board.pocket(claim.position, claim[entry]);
  assertSameSquares(claim.squares, pocket);
  deepEqual([claim.said.count, pocket.length % 2], [`${pocket.length}`, remainder]);
  ok(claim.exact && pocket.length > 1);
  equal(claim.worse.lastIn(pocket), claim.opponent);
  equal(claim.better.lastIn(pocket), claim.mover);
};

/** @type {(winner: "mover" | "opponent", line: "worse" | "better") => Check} */
const stable = (winner, line) => (claim) => {
  const { position, said, squares, [winner]: side } = claim;
  const safe = board.unflippable(claim[line].after(said.line), side);
  const rivalLine = claim[line === "worse" ? "better" : "worse"];
  const sameTime = Math.min(said.line.split(", ").length, rivalLine.moves.length);
  const safeAnyway = board.unflippable(rivalLine.positions[sameTime], side);
  equal(said.discs, counted(squares, "disc"));
  for (const disc of squares) {
    ok(at(position, disc) !== side && safe.includes(disc) && !safeAnyway.includes(disc));
    equal(at(claim[line].end, disc), side);
  }
};

/** @type {(noun: string, said: Record<string, string>, worse: string[], better: string[]) => void} */
function statesBoth(noun, said, worse, better) {
  const stated = noun === "move" ? [said.moves, said.bestMoves] : [said.discs, said.bestDiscs];
  deepEqual(stated, [counted(worse, noun), counted(better, noun)]);
}

/** @type {(line: Line, mover: string) => string[]} */
function movesAfterReply(line, mover) {
  equal(line.whoPlays(line.moves[1]), rival(mover));
  return movesOf(line.positions[2], mover);
}

/** @type {Check} */
function followsBestLine({ best, better, said, squares }) {
  better.after(said.line);
  deepEqual(squares, [best]);
}

/** @type {Record<string, Check>} */
const CHECKS = {
  wipeout({ position, worse, better, said, squares, mover }) {
    assertSameSquares(squares, holding(position, mover));
    deepEqual(holding(worse.after(said.line), mover), []);
    ok(holding(better.end, mover).length);
  },
  missesCorner({ move, best, squares, mover, worse, better }) {
    onlyOneLineTakes(best, mover, better, worse);
    ok(!CORNERS.includes(move));
    deepEqual(squares, [best]);
  },
  givesCorner({ said: { corner }, squares, opponent, worse, better }) {
    onlyOneLineTakes(corner, opponent, worse, better);
    ok(movesOf(worse.positions[1], opponent).includes(corner));
    ok(!movesOf(better.positions[1], opponent).includes(corner));
    deepEqual(squares, [corner]);
  },
  xSquareLosesCorner: besideCorner("x", true),
  cSquareLosesCorner: besideCorner("c", true),
  xSquare: besideCorner("x", false),
  cSquare: besideCorner("c", false),
  losesCornerLater({ said, squares, opponent, worse, better }) {
    onlyOneLineTakes(said.corner, opponent, worse, better);
    equal(at(worse.after(said.line), said.corner), opponent);
    deepEqual(squares, [said.corner]);
  },
  missesCornerLater({ said, squares, mover, worse, better }) {
    onlyOneLineTakes(said.corner, mover, better, worse);
    equal(at(better.after(said.line), said.corner), mover);
    deepEqual(squares, [said.corner]);
  },
  evenRegion: parity("move", 0),
  oddRegion: parity("best", 1),
  givesStable: stable("opponent", "worse"),
  missesStable: stable("mover", "better"),
  miscount({ position, exact, said, squares, better }) {
    ok(exact && squares.length <= 8);
    assertSameSquares(squares, holding(position, "-"));
    equal(better.after(said.line), better.end);
  },
  missesPass({ said, squares, mover, opponent, worse, better }) {
    assertSameSquares(squares, movesOf(worse.positions[1], opponent));
    equal(said.moves, counted(squares, "move"));
    ok(squares.length && movesOf(better.positions[1], mover).length);
    deepEqual(movesOf(better.positions[1], opponent), []);
  },
  mustPass({ said, squares, mover, opponent, worse, better }) {
    deepEqual(squares, [said.reply]);
    deepEqual(movesAfterReply(worse, mover), []);
    ok(movesOf(worse.positions[2], opponent).length && movesAfterReply(better, mover).length);
  },
  flipsTooMany({ position, move, best, said, squares, mover, worse, better }) {
    assertSameSquares(squares, flips(position, move));
    statesBoth("disc", said, squares, flips(position, best));
    ok(holding(position, "-").length >= 30 && squares.length > flips(position, best).length);
    ok(exposed(worse, mover).length > exposed(better, mover).length);
  },
  givesMoves({ said, squares, opponent, worse, better }) {
    const [many, few] = [worse, better].map((line) => movesOf(line.positions[1], opponent));
    statesBoth("move", said, many, few);
    assertSameSquares(squares, many);
    ok(many.length >= few.length + 2);
  },
  fewMoves({ said, squares, mover, worse, better }) {
    const [few, many] = [worse, better].map((line) => movesAfterReply(line, mover));
    statesBoth("move", said, few, many);
    assertSameSquares(squares, few);
    ok(many.length >= few.length + 2);
  },
  frontier({ said, squares, mover, worse, better }) {
    const [many, few] = [exposed(worse, mover), exposed(better, mover)];
    const added = many.filter((disc) => !few.includes(disc));
    statesBoth("disc", said, many, few);
    assertSameSquares(squares, added);
    ok(many.length > few.length);
  },
  squareLost({ best, squares, opponent, worse }) {
    deepEqual([worse.moves[1], worse.whoPlays(best), squares], [best, opponent, [best]]);
  },
  opensReply({ position, said: { reply }, squares, opponent, worse, better }) {
    deepEqual([worse.whoPlays(reply), squares], [opponent, [reply]]);
    ok([position, better.positions[1]].every((it) => !movesOf(it, opponent).includes(reply)));
  },
  betterEnding: followsBestLine,
  betterLine: followsBestLine,
};

export const MISTAKE_KINDS = Object.keys(CHECKS);

/**
 * Throws unless the grade is sound and all that its reason says is true.
 * @type {(position: string, grade: Grade) => void}
 */
export function checkGrade(position, grade) {
  const { move, best, score, loss, exact, kind, reason } = grade;
  ok(loss >= 0 && (loss === 0) === (best === move));
  ok(exact || holding(position, "-").length > 16);
  assertBest(position, score);
  equal(reason !== null, loss >= 1);
  if (reason === null) return;

  const [mover, opponent] = [position[65], rival(position[65])];
  const [worse, better] = [grade.playedLine, grade.bestLine].map(
    (line) => new Line(position, line),
  );
  deepEqual([worse.moves[0], better.moves[0]], [move, best]);
  const said = valuesIn(kind, reason);
  assertNames(said, {
    move,
    best,
    mover: title(mover),
    opponent: title(opponent),
    reply: worse.moves[1],
    result: exact ? worse.provenResult(score - loss) : "unknown",
    bestResult: exact ? better.provenResult(score) : "unknown",
  });
  CHECKS[kind]({ ...grade, position, mover, opponent, worse, better, said });
}
