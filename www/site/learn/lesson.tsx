// A lesson: the learner makes one move, and the board plays on to show the point.
import { useEffect, useState } from "preact/hooks";
import { Button, Buttons } from "../../parts/button.js";
import { Place } from "../../parts/place.js";
import type { OutflankGameElement } from "../../types/outflank.js";
import { Board } from "./board.js";
import { LESSONS, type Lesson } from "./exercises.js";
import type { Site } from "./index.js";

const STEP_MS = 1100;

interface Attempt {
  board: OutflankGameElement;
  verdict: "right" | "trap" | "wrong";
}

export function LessonPlace({ site, lesson }: { site: Site; lesson: Lesson }) {
  const { words, router } = site;
  const { id, number, position, answers, line, trap, stable } = lesson;
  const [attempt, setAttempt] = useState<Attempt>();
  const next = LESSONS[number];

  function onAttempt(
    board: OutflankGameElement,
    { solved, square }: { solved: boolean; square: string },
  ) {
    const isTrapped = square === trap?.move;
    const sequel = square === answers[0] ? line : isTrapped ? trap.line : "";
    board.mode = "diagram";
    board.load(`${position} ${square}${sequel}`);
    board.goTo(1);
    setAttempt({ board, verdict: solved ? "right" : isTrapped ? "trap" : "wrong" });
  }

  useEffect(() => {
    const timer = attempt && setInterval(() => attempt.board.redo(), STEP_MS);
    return () => clearInterval(timer);
  }, [attempt]);

  function tryAgain({ board }: Attempt) {
    board.load(position);
    board.mode = "puzzle";
    setAttempt(undefined);
  }

  const isRight = attempt?.verdict === "right";
  const onward = () => router.showExercise(next?.address);
  const footer = (
    <Buttons>
      {attempt && (
        <Button key="again" kind={isRight ? "quiet" : "main"} onClick={() => tryAgain(attempt)}>
          {words.say("action.tryAgain")}
        </Button>
      )}
      {isRight && (
        <Button key="onward" kind="main" onClick={onward}>
          {words.say(next ? "learn.nextLesson" : "learn.done")}
        </Button>
      )}
    </Buttons>
  );
  return (
    <Board
      site={site}
      exercise={lesson}
      attributes={{ answer: answers.join(" "), overlay: stable ? "stable" : undefined }}
      settings={[{ type: "playsOut", value: false }]}
      onAttempt={onAttempt}
    >
      {() => (
        <Place
          title={words.say("learn.lessonOf", { number, total: LESSONS.length })}
          footer={attempt && footer}
        >
          <h3 class="headline">{words.say(`lesson.${id}.title`)}</h3>
          <p role="status">{words.say(`lesson.${id}.${attempt?.verdict ?? "task"}`)}</p>
        </Place>
      )}
    </Board>
  );
}
