// A lesson: in each of its positions the learner makes one move, and the board plays on.
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button, Buttons } from "../../parts/button.js";
import { Place, useLayout } from "../../parts/place.js";
import type { OutflankGameElement } from "../../types/outflank.js";
import { Board } from "./board.js";
import { LESSONS, type Lesson, tasksOf } from "./exercises.js";
import type { Site } from "./index.js";

const STEP_MS = 1100;

interface Attempt {
  board: OutflankGameElement;
  move: string;
  verdict: "right" | "trap" | "wrong";
}

interface Props {
  site: Site;
  lesson: Lesson;
}

/** It opens at the first position that is unsolved, or else at the start. */
export function LessonPlace({ site, lesson }: Props) {
  const unsolved = tasksOf(lesson).findIndex((task) => !site.progress.isSolved(task));
  const [index, setIndex] = useState(site.progress.isSolved(lesson) ? 0 : unsolved);
  return <Task key={index} {...{ site, lesson, index }} onNext={() => setIndex(index + 1)} />;
}

function Task({ site, lesson, index, onNext }: Props & { index: number; onNext(): void }) {
  const { words, router } = site;
  const { id, number, stable } = lesson;
  const tasks = tasksOf(lesson);
  const { position, answers, line, trap } = tasks[index];
  const [attempt, setAttempt] = useState<Attempt>();

  function show(board: OutflankGameElement, move: string) {
    const isTrapped = move === trap?.move;
    const sequel = move === answers[0] ? line : isTrapped ? trap.line : "";
    board.mode = "diagram";
    board.marks = "";
    board.load(`${position} ${move}${sequel}`);
    board.goTo(1);
    const verdict = answers.includes(move) ? "right" : isTrapped ? "trap" : "wrong";
    setAttempt({ board, move, verdict });
  }

  useEffect(() => {
    const timer = attempt && setInterval(() => attempt.board.redo(), STEP_MS);
    return () => clearInterval(timer);
  }, [attempt]);

  function tryAgain({ board }: Attempt, marks = "") {
    board.load(position);
    board.mode = "puzzle";
    board.marks = marks;
    setAttempt(undefined);
  }

  /** The first position has words of its own. The others share theirs. */
  function text() {
    if (!index) return words.say(`lesson.${id}.${attempt?.verdict ?? "task"}`);
    const task = { key: `lesson.${id}.again` };
    if (!attempt) return words.text(task);
    const { move, verdict } = attempt;
    if (verdict === "right") return words.say(`lesson.${id}.why`, { move });
    return words.say("learn.notThat", { move, task });
  }

  const next = LESSONS[number];
  const isLast = index === tasks.length - 1;
  const onward = isLast ? () => router.showExercise(next?.address) : onNext;
  const onwardKey = !isLast ? "learn.nextPosition" : next ? "learn.nextLesson" : "learn.done";
  const footer =
    attempt?.verdict === "right" ? (
      <Buttons>
        <Button onClick={() => tryAgain(attempt)}>{words.say("action.tryAgain")}</Button>
        <Button kind="main" onClick={onward}>
          {words.say(onwardKey)}
        </Button>
      </Buttons>
    ) : (
      attempt && (
        <Buttons>
          <Button onClick={() => tryAgain(attempt, `${answers[0]}:!`)}>
            {words.say("action.hint")}
          </Button>
          <Button kind="main" onClick={() => tryAgain(attempt)}>
            {words.say("action.tryAgain")}
          </Button>
        </Buttons>
      )
    );
  return (
    <Board
      site={site}
      exercise={tasks[index]}
      attributes={{ answer: answers.join(" "), overlay: stable ? "stable" : undefined }}
      settings={[{ type: "playsOut", value: false }]}
      onAttempt={(board, { square }) => show(board, square)}
    >
      {() => (
        <Place
          title={words.say("learn.lessonOf", { number, total: LESSONS.length })}
          action={words.say("learn.progress", { number: index + 1, total: tasks.length })}
          footer={footer}
        >
          <Headline>{words.say(`lesson.${id}.title`)}</Headline>
          <p role="status">{text()}</p>
        </Place>
      )}
    </Board>
  );
}

/** Where the title bar hides the status, a tap on a square with no move is answered here. */
function Headline({ children }: { children: string }) {
  const { view, words } = useApp();
  const status = useLayout() !== "wide" && view.board.missedTaps > 0 && view.status;
  return <h3 class="headline">{status ? words.text(status) : children}</h3>;
}
