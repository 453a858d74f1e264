// Review all: how far it has come, its games, and what they come to.
import type { ReviewAllView } from "#protocol";
import { useApp } from "../../host/context.js";
import { Button, Buttons } from "../../parts/button.js";
import { GameItem } from "../../parts/game-row.js";
import { Place } from "../../parts/place.js";
import { List } from "../../parts/row.js";
import { NextSteps, OtherHabits, ToWorkOn } from "../games/habits.js";
import type { ScreenOf } from "../index.js";

export { default as css } from "./review-all.css";

export function Screen({ screen }: { screen: ScreenOf<"reviewAll"> }) {
  const { words, send } = useApp();
  const { done, total, paused, percent } = screen;
  const isFinished = done.length === total;
  const pause = () => send({ type: "inReviewAll", action: { type: "pause", paused: !paused } });
  const footer = isFinished ? (
    <NextSteps habits={screen.habits} cardsDue={screen.cardsDue}>
      <Button kind="main" onClick={() => send({ type: "back" })}>
        {words.say("review.done")}
      </Button>
    </NextSteps>
  ) : (
    <Buttons>
      <Button kind={paused ? "main" : "quiet"} onClick={pause}>
        {words.say(paused ? "reviewAll.continue" : "reviewAll.pause")}
      </Button>
    </Buttons>
  );
  return (
    <Place title={words.say("reviewAll.offer")} footer={footer}>
      <p class="headline" role="status">
        {words.say(isFinished ? "reviewAll.finished" : "reviewAll.count", {
          done: done.length,
          count: total,
        })}
      </p>
      {!isFinished && (
        <progress
          aria-label={words.say("reviewAll.progress")}
          max={total}
          value={done.length + percent / 100}
        />
      )}
      <div class="scrolls stack batch">
        {isFinished && <Findings screen={screen} />}
        {done.length > 0 && (
          <section>
            <h3 class="heading">{words.say("reviewAll.games")}</h3>
            <List>
              {done.map((game) => (
                <GameItem
                  key={game.id}
                  game={game}
                  onClick={() => send({ type: "go", route: { type: "review", id: game.id } })}
                />
              ))}
            </List>
          </section>
        )}
      </div>
    </Place>
  );
}

function Findings({ screen: { goodMoves: percent, habits, done } }: { screen: ReviewAllView }) {
  const { words } = useApp();
  if (done.length > 0 && done.every(({ side }) => !side))
    return <p class="muted">{words.say("reviewAll.noSummary")}</p>;
  return (
    <>
      {percent !== null && <p>{words.say("reviewAll.goodMoves", { percent })}</p>}
      <ToWorkOn habit={habits[0]} />
      <OtherHabits habits={habits} />
    </>
  );
}
