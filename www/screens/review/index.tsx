// The review of a game: whose it is, the wait for its grades, and then the walk.
import { useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button, Buttons } from "../../parts/button.js";
import { Switch } from "../../parts/field.js";
import { Disc } from "../../parts/mini-board.js";
import { playerName } from "../../parts/names.js";
import { Place, useLayout } from "../../parts/place.js";
import { Steps } from "../../parts/steps.js";
import type { ScreenOf } from "../index.js";
import { WalkButtons, WalkStep, momentOf } from "./walk.js";

export { default as css } from "./review.css";

export function Screen({ screen: { stage } }: { screen: ScreenOf<"review"> }) {
  const { words, send } = useApp();
  const isWide = useLayout() === "wide";
  const [own, setOwn] = useState(false);
  const walk = stage.type === "walk" && stage;
  const action =
    walk && momentOf(walk) && !isWide ? (
      words.say("review.step", { number: walk.step, count: walk.moments.length })
    ) : (
      <Button kind="link" onClick={() => send({ type: "inReview", action: { type: "study" } })}>
        {words.say("review.study")}
      </Button>
    );
  return (
    <Place
      title={words.say("action.review")}
      action={action}
      controls={isWide && <Steps />}
      footer={
        walk ? <WalkButtons walk={walk} /> : stage.type === "askingSide" && <Sides own={own} />
      }
      steps
    >
      {stage.type === "askingSide" && (
        <div>
          <p class="headline">{words.say("review.whose")}</p>
          <OwnGame own={own} onChange={setOwn} />
        </div>
      )}
      {stage.type === "grading" && (
        <div class="stack review-grading">
          <p class="headline">{words.say("review.grading")}</p>
          <progress aria-label={words.say("review.progress")} max={100} value={stage.percent} />
        </div>
      )}
      <div class="walk">{walk && <WalkStep walk={walk} />}</div>
    </Place>
  );
}

function OwnGame({ own, onChange }: { own: boolean; onChange(own: boolean): void }) {
  const { view, words } = useApp();
  return (
    <>
      <Switch label={words.say("review.own")} value={own} onChange={onChange} />
      {view.hasStorage && <small class="muted">{words.say("review.ownHelp")}</small>}
    </>
  );
}

function Sides({ own }: { own: boolean }) {
  const { view, words, send } = useApp();
  return (
    <Buttons>
      {view.sides.map(({ color, player }) => (
        <Button
          key={color}
          class="review-side"
          aria-description={player.type === "unnamed" ? undefined : words.say(`color.${color}`)}
          onClick={() => send({ type: "inReview", action: { type: "chooseSide", color, own } })}
        >
          <Disc color={color} />
          <bdi>{playerName(words, player, color)}</bdi>
        </Button>
      ))}
    </Buttons>
  );
}
