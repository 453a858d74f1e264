// Practice: the cards that are due, in one sitting with an end.
import type { PracticeView } from "#protocol";
import { useApp } from "../../host/context.js";
import { Advice } from "../../parts/advice.js";
import { Button, Buttons } from "../../parts/button.js";
import { Place } from "../../parts/place.js";
import type { ScreenOf } from "../index.js";
import { Lines } from "../review/lines.js";

export function Screen({ screen }: { screen: ScreenOf<"practice"> }) {
  const { view, words, send } = useApp();
  const { stage, number, total: count, theme } = screen;
  const isAsking = stage === "asking" || stage === "grading";
  const onward = () =>
    stage
      ? send({ type: "inPractice", action: { type: isAsking ? "showAnswer" : "next" } })
      : send({ type: "back" });
  const footer = (
    <Buttons>
      <Button kind="main" onClick={onward}>
        {words.say(isAsking ? "review.showAnswer" : stage ? "review.next" : "review.done")}
      </Button>
    </Buttons>
  );
  return (
    <Place
      title={words.say(theme ? `theme.name.${theme}` : "practice.title")}
      action={stage && words.say("review.step", { number, count })}
      footer={footer}
    >
      <Advice lines={false} />
      <Lines side={view.state.turn} />
      <div class="live" role="status">
        {!stage && <End screen={screen} />}
      </div>
    </Place>
  );
}

function End({ screen: { learned, total } }: { screen: PracticeView }) {
  const { words } = useApp();
  return (
    <>
      <p class="headline">{words.say("practice.over")}</p>
      <p class="muted">
        {words.say(total ? "practice.learned" : "practice.empty", { learned, total })}{" "}
        {learned < total && words.say("practice.missed")}
      </p>
    </>
  );
}
