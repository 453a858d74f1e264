// Finds where level max loses its games: it plays itself, and a much longer search grades each move.
import { count, hasMove, play, positionAfter, rival } from "./rules.mjs";

const THINK_MS = 300;
/** A review uses about half of this for a move, and knows what it found out about later ones. */
const JUDGE_MS = 6000;
/** The fewest empty squares of each phase. */
const PHASES = [45, 37, 29, 25, 1];

/**
 * @param {any} engine
 * @param {string} start
 */
async function playItself(engine, start) {
  let [end, moves] = [start, ""];
  while (hasMove(end)) {
    const { move } = await engine.bestMove(end, { thinkMs: THINK_MS });
    [end, moves] = [play(end, move), moves + move];
  }
  return { end, moves };
}

/**
 * Prints, by phase, the discs given away by the loser of each game, or by both sides of a draw.
 * @param {any} player
 * @param {any} judge
 * @param {string[]} openings
 */
export async function gradeLosses(player, judge, openings) {
  const phases = PHASES.map((fewest) => ({ fewest, discs: 0, large: 0 }));
  let sides = 0;
  for (const opening of openings) {
    const start = positionAfter(opening);
    const { end, moves } = await playItself(player, start);
    const graded = ["X", "O"].filter((side) => count(end, side) <= count(end, rival(side)));
    sides += graded.length;
    const verdicts = await judge.review(`${start} ${moves}`, { thinkMs: JUDGE_MS });
    for (const [ply, { color, loss }] of verdicts.entries()) {
      if (!graded.includes(color === "black" ? "X" : "O")) continue;
      const phase = phases.find(({ fewest }) => count(start, "-") - ply >= fewest);
      if (!phase) continue;
      phase.discs += loss;
      phase.large += Number(loss >= 2);
    }
  }
  console.log(`${sides} sides lost or drew in ${openings.length} games`);
  for (const { fewest, discs, large } of phases) {
    const lost = `${(discs / sides).toFixed(2)} discs a game, ${large} moves lost 2 or more`;
    console.log(`down to ${fewest} empty: ${lost}`);
  }
}
