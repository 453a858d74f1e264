// A score sheet: the moves of a game that is being entered or corrected.
import type { EnterAction, EnterView } from "#protocol";
import type { Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type App, useApp } from "../../host/context.js";
import { Button, Buttons, IconButton } from "../../parts/button.js";
import { Disc } from "../../parts/mini-board.js";
import { Place } from "../../parts/place.js";
import { reveal } from "../../parts/reveal.js";
import { List, Row } from "../../parts/row.js";
import { Sheet } from "../../parts/sheet.js";
import { Steps } from "../../parts/steps.js";
import { DetailsForm } from "./details.js";

export { default as css } from "./enter.css";

const REMOVE_ICON = { path: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6" };

interface Props {
  screen: EnterView;
  act(action: EnterAction): void;
}

export function Screen({ screen }: { screen: EnterView }) {
  const app = useApp();
  const { words, send } = app;
  const typing = useRef<HTMLInputElement>(null);
  /** Text that is still in the field is taken first, so that none is left behind unseen. */
  const afterTyping = (go: () => void) => () => {
    if (!typing.current?.value.trim() || take(app, typing.current)) go();
  };
  const act = (action: EnterAction) => send({ type: "inEnter", action });
  const showSheet = (sheet: string | null) => send({ type: "showSheet", sheet });
  const { problem, isNew } = screen;

  const controls = (
    <>
      <Steps />
      <IconButton
        icon={REMOVE_ICON}
        label={words.say("enter.remove")}
        disabled={screen.current === 0}
        onClick={() => act({ type: "remove" })}
      />
    </>
  );
  function startOver() {
    if (typing.current) typing.current.value = "";
    act({ type: "reset" });
  }
  const reset = screen.isChanged && (
    <Button kind="link" onClick={startOver}>
      {words.say(isNew ? "enter.clear" : "enter.revert")}
    </Button>
  );
  const save = (
    <Button
      kind="main"
      disabled={!screen.canSave}
      onClick={afterTyping(() => act({ type: "save" }))}
    >
      {words.say("study.save")}
    </Button>
  );
  const footer = (
    <Buttons>
      <Button aria-haspopup="dialog" onClick={afterTyping(() => showSheet("details"))}>
        {words.say("enter.details")}
      </Button>
      {problem ? (
        <Button kind="main" aria-haspopup="dialog" onClick={afterTyping(() => showSheet("mend"))}>
          {words.say("enter.mend")}
        </Button>
      ) : (
        save
      )}
    </Buttons>
  );
  function mend(action: EnterAction) {
    showSheet(null);
    act(action);
  }
  const playable = screen.moves.filter(([, color]) => color).length;

  return (
    <Place
      title={words.say(isNew ? "enter.title" : "enter.edit")}
      action={reset}
      controls={controls}
      footer={footer}
      steps
    >
      <div class="enter">
        <Typing screen={screen} field={typing} />
        <SheetMoves screen={screen} act={act} />
        <div class="live" role="status">
          {problem && <p class="problem">{words.text(problem)}</p>}
          {!problem && screen.discardsReview && <p class="muted">{words.say("enter.review")}</p>}
        </div>
      </div>
      <Sheet name="details" title={words.say("enter.details")} footer={!problem && save}>
        <DetailsForm screen={screen} onChange={(details) => act({ type: "setDetails", details })} />
      </Sheet>
      {problem && (
        <Sheet name="mend" title={words.say("enter.mend")}>
          <p>{words.text(problem)}</p>
          <List>
            {screen.mends.map((label, index) => (
              <Row
                key={index}
                title={words.text(label)}
                onClick={() => mend({ type: "mend", index })}
              />
            ))}
            <Row
              title={words.say("enter.look", { number: playable + 1 })}
              onClick={() => mend({ type: "select", index: playable })}
            />
            {screen.canSave && (
              <Row
                title={words.say("enter.savePart", { count: playable })}
                onClick={() => act({ type: "save" })}
              />
            )}
          </List>
        </Sheet>
      )}
    </Place>
  );
}

/** Says whether the text was taken. What is refused stays, to be mended. */
function take({ attempt, words }: App, field: HTMLInputElement) {
  const text = field.value.normalize("NFKC").toWellFormed();
  const refusal = attempt({ type: "inEnter", action: { type: "type", text } });
  field.setCustomValidity(refusal ? words.text(refusal) : "");
  if (field.reportValidity()) field.value = "";
  return !refusal;
}

interface TypingProps {
  screen: EnterView;
  field: Ref<HTMLInputElement>;
}

function Typing({ screen: { current, moves }, field }: TypingProps) {
  const app = useApp();
  const prompt = app.words.say(current < moves.length ? "enter.correct" : "enter.prompt", {
    number: current + 1,
  });
  /** A whole square needs no Enter, and anything else is refused as soon as it has been typed. */
  function takeSquare({ currentTarget, isComposing }: FieldEvent) {
    currentTarget.setCustomValidity("");
    if (!isComposing && /[a-z]\d$|\?\s$/i.test(currentTarget.value)) take(app, currentTarget);
  }
  return (
    <input
      ref={field}
      aria-label={prompt}
      placeholder={prompt}
      enterKeyHint="done"
      autocapitalize="off"
      autocomplete="off"
      spellcheck={false}
      onInput={takeSquare}
      onKeyDown={(event) =>
        event.key === "Enter" && !event.isComposing && take(app, event.currentTarget)
      }
    />
  );
}

interface FieldEvent {
  currentTarget: HTMLInputElement;
  isComposing?: boolean;
}

function SheetMoves({ screen: { moves, current }, act }: Props) {
  const { words } = useApp();
  const list = useRef<HTMLOListElement>(null);
  const shown = Math.min(current, moves.length - 1);
  useLayoutEffect(() => reveal(list.current?.children[shown]), [shown]);
  return (
    <ol ref={list} class="moves scrolls" aria-label={words.say("study.moves")}>
      {moves.map(([square, color], index) => (
        <li key={index}>
          <button
            type="button"
            tabIndex={index === shown ? 0 : -1}
            aria-current={index === current ? "step" : undefined}
            aria-description={color ? undefined : words.say("enter.unplayable")}
            data-unplayable={!color || undefined}
            onClick={() => act({ type: "select", index })}
          >
            <small>{index + 1}</small> {color && <Disc color={color} />}
            {square}
          </button>
        </li>
      ))}
    </ol>
  );
}
