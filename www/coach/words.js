// Scores and verdicts in words.
import { say } from "../say.js";

/** @import { Grade } from "#types" */

/** Below this, a loss is within the noise of an estimate. */
export const NOTABLE_LOSS = 2;

/** @param {number} score */
export function signed(score) {
  const whole = Math.round(score);
  return whole < 0 ? `−${-whole}` : whole > 0 ? `+${whole}` : "0";
}

/** @param {{ loss: number, exact: boolean }} grade */
export function discsLost({ loss, exact }) {
  const count = Math.round(loss);
  const discs = say(count === 1 ? "coach.disc" : "coach.discs", { count });
  return exact ? discs : say("coach.about", { discs });
}

/** @param {number} lead Black's, in discs */
export function advantage(lead) {
  const count = Math.abs(Math.round(lead));
  const color = say(lead > 0 ? "color.black" : "color.white");
  return count ? say("coach.ahead", { color, count }) : say("coach.even");
}

/**
 * @param {Grade} grade
 * @param {number} ply counted from 1
 */
export function verdictOn(grade, ply) {
  const facts = { ply, color: say(`color.${grade.color}`), move: grade.move, best: grade.best };
  if (grade.loss >= NOTABLE_LOSS)
    return say("coach.mistake", { ...facts, discs: discsLost(grade) });
  return say(grade.loss > 0 ? "coach.good" : "coach.best", facts);
}

/**
 * @param {string[]} squares
 * @returns {import("#types").Mark[]}
 */
export const concerned = (squares) => squares.map((square) => ({ square, pointer: "concerned" }));

/**
 * @param {string} square
 * @param {"best" | "mistake"} pointer
 * @returns {import("#types").Mark}
 */
export const pointAt = (square, pointer) => ({
  square,
  pointer,
  spoken: say(`coach.mark.${pointer}`),
});
