// The page's lessons: the learner makes one move, and the board plays on to show the point.
import { button, h, set } from "../dom.js";
import { say } from "../say.js";
import { exerciseSeries } from "./exercise.js";
import lessons from "./lessons.json" with { type: "json" };

/** @typedef {(typeof lessons)[number]} Lesson */

const STEP_MS = 1100;

/** @type {(lesson: Lesson, part: string) => string} */
const text = ({ id }, part) => say(/** @type {import("../say.js").Key} */ (`lesson.${id}.${part}`));

/** @param {Lesson} lesson */
function build(lesson) {
  const { position, answers, line, trap, stable } = lesson;
  const board = h("outflank-game", {
    game: position,
    opponent: "human",
    controls: "none",
    overlay: stable ? "stable" : null,
  });
  const verdict = h("p", { class: "verdict", role: "status" });
  const again = button(say("action.tryAgain"), reset, { hidden: true });
  let timer = 0;

  function reset() {
    clearTimeout(timer);
    board.mode = "play";
    board.load(position);
    verdict.replaceChildren();
    again.hidden = true;
  }

  /** @param {number} movesLeft */
  function playOn(movesLeft) {
    if (!movesLeft || !board.isConnected) return;
    timer = setTimeout(() => {
      board.redo();
      playOn(movesLeft - 1);
    }, STEP_MS);
  }

  board.addEventListener("outflank-move", ({ detail: { square } }) => {
    const right = answers.includes(square);
    const trapped = square === trap?.move;
    const sequel = square === answers[0] ? line : trapped ? trap.line : "";
    set(verdict, { "data-right": String(right) }).replaceChildren(
      text(lesson, right ? "right" : trapped ? "trap" : "wrong"),
    );
    again.hidden = false;
    board.mode = "diagram";
    board.load(`${position} ${square}${sequel}`);
    board.goTo(1);
    playOn(sequel.length / 2);
  });
  return [h("p", {}, text(lesson, "task")), board, verdict, again];
}

export const lessonPlayer = () =>
  exerciseSeries(
    say("learn.lesson"),
    lessons.map((lesson) => text(lesson, "title")),
    (index) => build(lessons[index]),
  );
