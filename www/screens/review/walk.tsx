// The walk through a reviewed game: a summary, its moments, and what to do next.
import type { Action, MomentView, Walk } from "#protocol";
import { useApp } from "../../host/context.js";
import { Advice } from "../../parts/advice.js";
import { Button, Buttons, Links } from "../../parts/button.js";
import { Phrase } from "../../parts/game-row.js";
import { Lines } from "./lines.js";
import { Graph } from "../../parts/graph.js";
import { LessonLink, PracticeButton, mistakesOf } from "../../parts/habit.js";
import { useLayout } from "../../parts/place.js";
import { Badge, Row } from "../../parts/row.js";

interface Props {
  walk: Walk;
}

export const momentOf = ({ moments, step }: Walk) => (step > 0 ? moments.at(step - 1) : undefined);

const stepTo = (step: number): Action => ({ type: "inReview", action: { type: "step", step } });

export function WalkStep({ walk }: Props) {
  const { view, send } = useApp();
  const isWide = useLayout() === "wide";
  const { moments, step } = walk;
  const moment = momentOf(walk);
  // The graph and the step buttons can take the board away from the moment.
  const isOnMoment = moment?.ply === view.state.ply;
  const linesComeFirst = !isWide && view.advice?.lines.length === 2;
  const lines = <Lines side={walk.side} />;
  return (
    <>
      <div class="walk-graph">
        <Graph
          leads={walk.leads}
          color={walk.side}
          dots={moments}
          ply={view.state.ply}
          onPick={(ply) => send({ type: "goTo", ply })}
          onPickDot={(index) => send(stepTo(index + 1))}
        />
      </div>
      {linesComeFirst && lines}
      {moments.map(
        (it, index) =>
          (isWide || (it === moment && !isOnMoment)) && (
            <MomentRow
              key={it.ply}
              moment={it}
              step={index + 1}
              isOpen={it === moment && isOnMoment}
            />
          ),
      )}
      {/* One live region tells every step, so it is moved among the moments by its order. */}
      <div
        class="walk-words"
        aria-live="polite"
        data-moment={isOnMoment}
        data-title-above={isWide && view.advice?.title?.key === moment?.title.key}
        style={{ order: step }}
      >
        {step === 0 && <Summary walk={walk} />}
        {step > moments.length && <LastStep walk={walk} />}
        <Advice lines={false} />
        {!linesComeFirst && lines}
      </div>
    </>
  );
}

function MomentRow({
  moment,
  step,
  isOpen,
}: {
  moment: MomentView;
  step: number;
  isOpen: boolean;
}) {
  const { words, send } = useApp();
  const { isMistake, title, detail } = moment;
  return (
    <Row
      lead={
        <Badge
          tone={isMistake ? "bad" : "good"}
          label={words.say(isMistake ? "review.isMistake" : "review.isFine")}
          children={isMistake ? "?" : undefined}
        />
      }
      title={<Phrase message={title} />}
      detail={!isOpen && <Phrase message={detail} />}
      end={null}
      current={isOpen}
      style={{ order: step }}
      onClick={() => send(stepTo(step))}
    />
  );
}

const Summary = ({ walk }: Props) => (
  <div>
    <p class="headline">
      <Phrase message={walk.headline} />
    </p>
    <p class="muted">
      {walk.summary.map((message) => [<Phrase key={message.key} message={message} />, " "])}
    </p>
  </div>
);

function LastStep({ walk: { habit, cards } }: Props) {
  const { words } = useApp();
  const theme = { key: `theme.name.${habit?.theme}` };
  return (
    <div>
      <p class="headline">{words.say(habit ? "review.workOn" : "review.end", { theme })}</p>
      <p class="muted">
        {words.say(habit ? `theme.advice.${habit.theme}` : "review.noHabit")}
        {habit && ` (${mistakesOf(words, habit)})`}
      </p>
      <Links>
        {habit && <LessonLink habit={habit} kind="link" />}
        {habit?.cards ? (
          <PracticeButton cards={habit.cards} theme={habit.theme} kind="link" />
        ) : (
          <PracticeButton cards={cards} kind="link" />
        )}
      </Links>
    </div>
  );
}

/** The main button's name, and what it does. */
function onward({ step, moments, question, canPlayAgain, byLink }: Walk): [string, Action] {
  if (step > moments.length) {
    if (!canPlayAgain) return ["review.done", { type: "back" }];
    if (byLink) return ["link.rematch", { type: "inReview", action: { type: "rematch" } }];
    return ["action.playAgain", { type: "newGame" }];
  }
  if (question === "asking" || question === "grading")
    return ["review.showAnswer", { type: "inReview", action: { type: "showAnswer" } }];
  return [step === 0 && moments.length > 0 ? "review.start" : "review.next", stepTo(step + 1)];
}

export function WalkButtons({ walk }: Props) {
  const { words, send } = useApp();
  const [label, action] = onward(walk);
  return (
    <Buttons>
      {walk.step > 0 && (
        <Button onClick={() => send(stepTo(walk.step - 1))}>{words.say("review.previous")}</Button>
      )}
      <Button kind="main" onClick={() => send(action)}>
        {words.say(label)}
      </Button>
    </Buttons>
  );
}
