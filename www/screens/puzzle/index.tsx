// A puzzle: a page's own, one from a link, or one of the site's lessons and puzzles.
import type { ComponentChildren } from "preact";
import { useApp } from "../../host/context.js";
import { Advice } from "../../parts/advice.js";
import { Button, Links, Tool } from "../../parts/button.js";
import { Comment } from "../../parts/comment.js";
import { MoreTool } from "../../parts/more.js";
import { Place } from "../../parts/place.js";
import type { ScreenOf } from "../index.js";

export { default as css } from "./task.css";

interface Props {
  screen: ScreenOf<"puzzle">;
  title?: string;
  action?: ComponentChildren;
  /** What to do, for as long as the coach says nothing. */
  task?: string;
  /** The footer, but for a miss. */
  onward?: ComponentChildren;
}

export function Screen({ screen, title, action, task, onward }: Props) {
  const { view, words, send } = useApp();
  const retry = screen.stage === "failed" && (
    <>
      <Button kind="main" onClick={() => send({ type: "undo" })}>
        {words.say("action.tryAgain")}
      </Button>
      {screen.canExplain && (
        <Links>
          <Button
            kind="link"
            onClick={() => send({ type: "inPuzzle", action: { type: "explain" } })}
          >
            {words.say("coach.why")}
          </Button>
        </Links>
      )}
    </>
  );
  const prose = (
    <>
      <Advice />
      <Comment />
    </>
  );
  return (
    <Place
      title={title ?? words.say("practice.puzzle")}
      action={action}
      controls={<Tools />}
      footer={retry || onward}
      prose={
        <>
          {prose}
          {retry && <div class="footer">{retry}</div>}
        </>
      }
    >
      <Prompt />
      {task && !view.advice && <p class="muted">{task}</p>}
      {prose}
    </Place>
  );
}

/** The status, where there is a title bar and the coach has no title. */
function Prompt() {
  const { view, words, outer } = useApp();
  const hasWayOut = outer || view.routes.length > 1;
  if (!hasWayOut || !view.status || (view.advice?.title && !view.board.missedTaps)) return null;
  return <p class="headline task">{words.text(view.status)}</p>;
}

function Tools() {
  const { view, words, send } = useApp();
  return (
    <>
      <Tool
        icon="restart"
        label={words.say("tool.restart")}
        disabled={!view.canUndo}
        onClick={() => send({ type: "goTo", ply: view.firstPly })}
      />
      <Tool
        icon="undo"
        label={words.say("action.undo")}
        disabled={!view.canUndo}
        onClick={() => send({ type: "undo" })}
      />
      <Tool
        icon="hint"
        label={words.say("action.hint")}
        disabled={!view.canHint}
        onClick={() => send({ type: "hint" })}
      />
      <MoreTool />
    </>
  );
}
