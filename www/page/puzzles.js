// The page's endgame puzzles.
import { h } from "../dom.js";
import { say } from "../say.js";
import { exerciseSeries } from "./exercise.js";
import puzzles from "./puzzles.json" with { type: "json" };

export function puzzlePlayer() {
  const titles = puzzles.map(({ difficulty }, index) => {
    const key = /** @type {import("../say.js").Key} */ (`level.${difficulty}`);
    return `${index + 1}. ${say(key)}`;
  });
  return exerciseSeries(say("learn.puzzle"), titles, (index) => [
    h("p", {}, say("learn.puzzleTask")),
    h("outflank-game", { mode: "puzzle", game: puzzles[index].position }),
  ]);
}
