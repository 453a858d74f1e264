// The end of a game: the result, and one thing to do next.
import type { Action, Finale, Level, PlayView } from "#protocol";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { Button, type ButtonKind, Buttons, Links } from "../../parts/button.js";
import { levelName } from "../../parts/names.js";
import { useLayout } from "../../parts/place.js";
import { keepCounts } from "../frame/count.js";

export function Result({ finale: { title, note, outcome } }: { finale: Finale }) {
  const { words } = useApp();
  const text = words.text(title);
  // A Chinese or Japanese character is as wide as two letters.
  const letters = text.replace(/[\u3000-\uffff]/g, "xx").length;
  return (
    <div class="finale" data-outcome={outcome}>
      <p class="result" style={{ "--letters": letters }}>
        {keepCounts(text)}
      </p>
      {note && <p class="muted">{words.text(note)}</p>}
    </div>
  );
}

interface StepProps {
  kind: ButtonKind;
  action: Action;
  label: string;
  spoken?: string;
}

export function Step({ kind, action, label, spoken }: StepProps) {
  const { send } = useApp();
  return (
    <Button
      kind={kind}
      aria-label={spoken}
      aria-haspopup={action.type === "showSheet" ? "dialog" : undefined}
      onClick={() => send(action)}
    >
      {label}
    </Button>
  );
}

export const reviewOf = ({ game }: PlayView): Action => ({
  type: "go",
  route: { type: "review", id: game },
});

/** Whether the result has the place of the row of controls. */
export function useReplacesRow() {
  const { controls } = useApp().view.settings;
  return useLayout() !== "wide" && controls === "full";
}

/** The links under the buttons. They stand in for the row of controls where the result has its place. */
export function EndLinks({ screen, children }: { screen: PlayView; children: ComponentChildren }) {
  const { view, words } = useApp();
  const replacesRow = useReplacesRow();
  // There is no room for both, so the offer of an easier level leads to the opponents.
  const easier = screen.finale?.easier;
  const offer = easier ? words.say("end.easier", { name: levelName(words, easier) }) : undefined;
  const isOwn = screen.opponent !== "external";
  const link = (key: string, action: Action) => (
    <Step kind="link" label={words.say(key)} action={action} />
  );
  return (
    <Links>
      {children}
      {replacesRow && (
        <>
          {isOwn && view.canUndo && link("action.undo", { type: "undo" })}
          {isOwn && (
            <Step
              kind="link"
              label={offer ?? words.say("player.opponent")}
              spoken={offer && words.say("player.opponentIs", { name: offer })}
              action={{ type: "showSheet", sheet: "opponent" }}
            />
          )}
          {link("action.more", { type: "showSheet", sheet: "more" })}
        </>
      )}
    </Links>
  );
}

export function NextSteps({ screen, finale }: { screen: PlayView; finale: Finale }) {
  const { words } = useApp();
  const replacesRow = useReplacesRow();
  const against = (key: string, value: Level | null) =>
    value && {
      label: words.say(key, { name: levelName(words, value) }),
      action: {
        type: "inPlay",
        action: { type: "start", settings: [{ type: "level", value }] },
      } satisfies Action,
    };
  const review = screen.canReview && {
    label: words.say("action.review"),
    action: reviewOf(screen),
  };
  const again = screen.opponent !== "external" && {
    label: words.say("action.playAgain"),
    action: { type: "newGame" } as const,
  };
  const steps =
    finale.outcome === "lost"
      ? [review, again, !replacesRow && against("end.easier", finale.easier)]
      : finale.next
        ? [against("end.next", finale.next), review, again]
        : [again, review];
  const [main, quiet, third] = steps.filter((step) => !!step);
  return (
    <>
      <Buttons>
        {quiet && <Step kind="quiet" {...quiet} />}
        {main && <Step kind="main" {...main} />}
      </Buttons>
      <EndLinks screen={screen}>{third && <Step kind="link" {...third} />}</EndLinks>
    </>
  );
}

/** A handful of discs thrown up over the board, when the game has just been won. */
export function Cheer({ finale }: { finale: Finale | null }) {
  const { events } = useApp();
  const isFresh = useRef(false);
  const hasJustEnded = events.some(({ type }) => type === "gameover");
  isFresh.current = finale?.outcome === "won" && (isFresh.current || hasJustEnded);
  if (!isFresh.current) return null;
  return (
    <div class="cheer" aria-hidden="true">
      {Array.from({ length: 24 }, (_, index) => (
        <i key={index} style={{ "--across": index / 23 - 0.5, "--up": ((index * 7) % 11) / 10 }} />
      ))}
    </div>
  );
}
