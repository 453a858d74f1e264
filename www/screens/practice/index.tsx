// Practice: the cards that are due, in one sitting with an end.
import type { PracticeAction, PracticeView } from "#protocol";
import { useApp } from "../../host/context.js";
import { Advice } from "../../parts/advice.js";
import { Button, Buttons, Links } from "../../parts/button.js";
import { Place } from "../../parts/place.js";
import type { ScreenOf } from "../index.js";
import { Lines } from "../review/lines.js";

export function Screen({ screen }: { screen: ScreenOf<"practice"> }) {
  const { view, words, send } = useApp();
  const { stage, number, total: count, theme, isPutAway, putAway } = screen;
  const act = (action: PracticeAction) => send({ type: "inPractice", action });
  const isAsking = !isPutAway && (stage === "asking" || stage === "grading");
  const onward = () =>
    stage ? act({ type: isAsking ? "showAnswer" : "next" }) : send({ type: "back" });
  const footer = (
    <>
      <Buttons>
        {isPutAway !== null && (
          <Button onClick={() => act({ type: "putAway", away: !isPutAway })}>
            {words.say(isPutAway ? "practice.keep" : "practice.putAway")}
          </Button>
        )}
        <Button kind="main" onClick={onward}>
          {words.say(isAsking ? "review.showAnswer" : stage ? "review.next" : "review.done")}
        </Button>
      </Buttons>
      {!stage && putAway > 0 && (
        <Links>
          <Button kind="link" onClick={() => act({ type: "bringBack" })}>
            {words.say("practice.bringBack", { count: putAway })}
          </Button>
        </Links>
      )}
    </>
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

function End({ screen: { solved, missed, total } }: { screen: PracticeView }) {
  const { words } = useApp();
  const answered = solved + missed;
  return (
    <>
      <p class="headline">{words.say("practice.over")}</p>
      <p class="muted">
        {total === 0 && words.say("practice.empty")}
        {answered > 0 && words.say("practice.learned", { learned: solved, total: answered })}{" "}
        {answered > 0 && words.say(missed ? "practice.missed" : "practice.later")}
      </p>
    </>
  );
}
