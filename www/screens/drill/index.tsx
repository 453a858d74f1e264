// The opening drill: the computer answers from the player's lines or the book, and a miss stops them.
import type { DrillView } from "#protocol";
import { useEffect } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Advice } from "../../parts/advice.js";
import { Button, Buttons, Tool } from "../../parts/button.js";
import { isolate } from "../../parts/names.js";
import { Place, useLayout } from "../../parts/place.js";

export { default as css } from "../puzzle/task.css";

export function Screen({ screen: { stage, canPlayOn, inLines } }: { screen: DrillView }) {
  const { view, words, send, archive } = useApp();
  const isWide = useLayout() === "wide";
  useArchiveWeights(!inLines);
  const count = view.state.ply - view.firstPly;
  const restart = () => send({ type: "goTo", ply: view.firstPly });
  const undo = () => send({ type: "undo" });

  const players = archive?.filter.players ?? [];
  const note = inLines
    ? words.say(`lines.note.${stage}`)
    : stage === "going" && players.length > 0
      ? words.say("study.drill.note.player", {
          name: isolate(players[0]),
          count: players.length - 1,
        })
      : words.say(`study.drill.note.${stage}`, { count });

  const controls = (
    <>
      <Tool
        icon="restart"
        label={words.say("tool.restart")}
        disabled={!view.canUndo}
        onClick={restart}
      />
      <Tool icon="undo" label={words.say("action.undo")} disabled={!view.canUndo} onClick={undo} />
      {!inLines && (
        <Tool
          icon="hint"
          label={words.say("action.hint")}
          disabled={!view.canHint}
          onClick={() => send({ type: "hint" })}
        />
      )}
    </>
  );
  const footer = (
    <Buttons>
      {stage === "missed" && (
        <Button kind="main" onClick={undo}>
          {words.say("action.tryAgain")}
        </Button>
      )}
      {stage === "ended" && count > 0 && (
        <Button kind={canPlayOn ? "quiet" : "main"} onClick={restart}>
          {words.say("study.drill.again")}
        </Button>
      )}
      {stage === "ended" && canPlayOn && (
        <Button kind="main" onClick={() => send({ type: "inDrill", action: { type: "playOn" } })}>
          {words.say("study.drill.playOn")}
        </Button>
      )}
    </Buttons>
  );

  return (
    <Place
      title={
        view.opening && !inLines
          ? words.say("study.openingNamed", { name: { key: `opening.${view.opening}` } })
          : words.say(inLines ? "lines.title" : "study.drill.title")
      }
      // The words on a miss need the room, and Try again takes the move back.
      controls={(isWide || stage !== "missed") && controls}
      footer={footer}
    >
      {!view.advice && view.status && <p class="headline task">{words.text(view.status)}</p>}
      <Advice />
      {/* Without storage a miss is not kept for practice, and a phone has no room to say so. */}
      {(stage !== "missed" || (view.hasStorage && isWide)) && <p class="muted">{note}</p>}
    </Place>
  );
}

/** With an archive, the computer plays each move as often as the archive's games do. */
function useArchiveWeights(isWanted: boolean) {
  const app = useApp();
  const { state, sides } = app.view;
  const answers = sides.some(({ computer, color }) => computer && color === state.turn);
  const counts = isWanted && answers && app.archive?.answerFor(state.position)?.moves;
  useEffect(() => {
    if (!counts || app.view.state.position !== state.position) return;
    const games = state.legal.map((move) => counts.find((it) => it.square === move)?.games ?? 0);
    app.attempt({ type: "inDrill", action: { type: "weighMoves", games } });
  }, [counts]);
}
