// Counting: the best move and the final count of an ending, which is then counted out.
import type { CountingAction, CountingView } from "#protocol";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Advice } from "../../parts/advice.js";
import { Button, Buttons } from "../../parts/button.js";
import { Field } from "../../parts/field.js";
import { Disc } from "../../parts/mini-board.js";
import { Place, useLayout } from "../../parts/place.js";
import { Steps } from "../../parts/steps.js";

export { default as css } from "./counting.css";

const STEP_MS = 1500;
const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;

export function Screen({ screen }: { screen: CountingView }) {
  const { view, words, send } = useApp();
  const { empties, choices, source, hasMove, isTold, isRunning } = screen;
  const act = (action: CountingAction) => send({ type: "inCounting", action });
  const [typed, setTyped] = useState("");
  const isWide = useLayout() === "wide";
  useArchiveGames(source === "selfPlay");
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => act({ type: "step" }), STEP_MS);
    return () => clearTimeout(timer);
  }, [isRunning, view.state.ply]);

  // An input method may give full-width digits.
  const digits = typed.normalize("NFKC").trim();
  const discs = /^\d+$/.test(digits) ? Number(digits) : Infinity;
  const canAnswer = hasMove && discs <= 64;
  const answer = () => canAnswer && act({ type: "answer", discs });
  function pose(empties: number) {
    setTyped("");
    act({ type: "pose", empties });
  }

  const picker = (
    <select
      class="counting-empties"
      aria-label={words.say("counting.empties")}
      value={empties}
      onChange={(event) => pose(Number(event.currentTarget.value))}
    >
      {choices.map((count) => (
        <option key={count} value={count}>
          {words.say("counting.empty", { count })}
        </option>
      ))}
    </select>
  );
  const footer = (
    <Buttons>
      {!isTold && (
        <Button onClick={() => act({ type: "showAnswer" })}>
          {words.say("review.showAnswer")}
        </Button>
      )}
      <Button
        key="main"
        kind="main"
        disabled={!isTold && !canAnswer}
        onClick={isTold ? () => pose(empties) : answer}
      >
        {words.say(isTold ? "review.next" : "counting.check")}
      </Button>
    </Buttons>
  );

  return (
    <Place
      title={words.say("counting.title")}
      action={picker}
      controls={(isTold || isWide) && <Steps />}
      footer={footer}
      steps
    >
      <Advice />
      {isTold ? (
        <RunningCount {...screen} />
      ) : (
        <Field label={words.say("counting.discs")}>
          <input
            class="counting-discs"
            inputMode="numeric"
            autocomplete="off"
            maxLength={2}
            placeholder="0–64"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && answer()}
          />
        </Field>
      )}
      {isWide && <p class="muted">{words.say(`counting.from.${source}`)}</p>}
    </Place>
  );
}

/** On a phone the title bar has taken the place of the count. */
function RunningCount({ lastStep }: CountingView) {
  const { view, words } = useApp();
  const [black, white] = view.sides.map(({ color, count }) => (
    <b key={color}>
      <Disc color={color} />
      <span class="unseen">{words.say(`color.${color}`)}</span> {count}
    </b>
  ));
  const step = lastStep ?? view.status;
  return (
    <p class="counting-count">
      {black} <span>{step && words.text(step)}</span> {white}
    </p>
  );
}

/** Hands in the archive's games, and more of them once their endings have run out. */
function useArchiveGames(hasRunOut: boolean) {
  const { archive, attempt } = useApp();
  const found = archive?.answerFor(START);
  useEffect(() => {
    const games = found?.games.flatMap(({ entry }) =>
      entry.type === "game" && entry.game.start === START ? entry.game.lines.slice(0, 1) : [],
    );
    if (games) attempt({ type: "inCounting", action: { type: "addGames", games } });
  }, [found]);
  useEffect(() => {
    if (hasRunOut && found && found.games.length < found.total) archive?.listMore(START);
  }, [hasRunOut]);
}
