// Compares the opening book's scores with those of a search, and its blame with outside analysis.
import { dataLines, spreadOver, tournamentGames } from "./data.mjs";
import { mean } from "./referee.mjs";
import { report } from "./report.mjs";
import { START, play } from "./rules.mjs";

/** For each legal move. */
const MS_PER_MOVE = 150;

/**
 * The last position of a game that the book holds. Its scores rest on the fewest searches.
 * @param {any} engine
 * @param {string[]} moves
 */
async function lastInBook(engine, moves) {
  let position = START;
  for (const move of moves) {
    const next = play(position, move);
    if ((await engine.book(next)).length === 0) break;
    position = next;
  }
  return position;
}

/** @type {(engine: any, sharedDir: string) => Promise<void>} */
async function measureBlame(engine, sharedDir) {
  /** @type {number[][]} 1 for each move that a review blames, and 0 for each other */
  const [sound, mistakes] = [[], []];
  for (const row of dataLines(sharedDir, "opening-losses.tsv").slice(1)) {
    const [moves, move, loss] = row.split("\t");
    const position = moves.match(/../g)?.reduce((before, next) => play(before, next), START);
    const [{ kind }] = await engine.review(`${position} ${move}`);
    (Number(loss) <= 0.5 ? sound : mistakes).push(kind && kind !== "tooClose" ? 1 : 0);
  }
  const [blamed, found] = [100 * mean(sound), 100 * mean(mistakes)];
  report("sound moves blamed", `${blamed.toFixed(1)}% of ${sound.length}`, "1%", blamed <= 1);
  report("mistakes found", `${found.toFixed(1)}% of ${mistakes.length}`, "80%", found >= 80);
}

/** @type {(engine: any, sharedDir: string) => Promise<void>} */
export async function measureBook(engine, sharedDir) {
  await measureBlame(engine, sharedDir);
  const positions = new Set();
  for (const moves of tournamentGames(sharedDir, 2022))
    positions.add(await lastInBook(engine, moves));

  /** @type {number[][]} for each position, the error of each move, the book's best first */
  const errors = [];
  for (const position of spreadOver([...positions], 100)) {
    /** @type {{ move: string, score: number }[]} */
    const booked = await engine.book(position);
    /** @type {typeof booked} */
    const searched = await engine.analyze(position, { thinkMs: MS_PER_MOVE * booked.length });
    const scores = Object.fromEntries(searched.map(({ move, score }) => [move, score]));
    errors.push(booked.map(({ move, score }) => Math.abs(score - scores[move])));
  }
  const [all, best] = [mean(errors.flat()), mean(errors.map(([first]) => first))];
  const figure = `${all.toFixed(2)} discs in ${errors.flat().length} moves, ${best.toFixed(2)} in the best`;
  report("mean error of the book", figure, "1 disc", all <= 1);
}
