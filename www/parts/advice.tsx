// What the coach says: a verdict, its reason, and the play that shows it.
import type { Message } from "#protocol";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../host/context.js";
import { Button } from "./button.js";

/** A line may break after any button, which would start the next one with a comma. */
const PUNCTUATION = /^\u00a0?[,.:;，。：；、]/;

/** A sentence whose terms open their meaning under it. */
export function Sentence({ message }: { message: Message }) {
  const { words } = useApp();
  const [open, setOpen] = useState<string>();
  const parts = words.parts(message);
  const markAfter = (index: number) =>
    (parts[index]?.type === "term" && parts[index + 1]?.text.match(PUNCTUATION)?.[0]) || "";
  return (
    <>
      <p class="reason">
        {parts.map((part, index) =>
          part.type === "term" ? (
            <span key={index} class="unbroken">
              <button
                type="button"
                data-term={part.term}
                aria-expanded={open === part.term}
                onClick={() => setOpen(open === part.term ? undefined : part.term)}
              >
                {part.text}
              </button>
              {markAfter(index)}
            </span>
          ) : (
            part.text.slice(markAfter(index - 1).length)
          ),
        )}
      </p>
      {open && <p class="meaning">{words.say(`term.${open}`)}</p>}
    </>
  );
}

/** Buttons that play out the advice's lines. Of two, the first is the move that was played. */
export function AdviceLines({ labels }: { labels?: string[] }) {
  const { view, words, send } = useApp();
  const lines = view.advice?.lines ?? [];
  const buttons = lines.map((moves, index) => (
    <Button
      key={moves}
      kind="link"
      data-line={moves}
      aria-pressed={moves === view.board.shownLine}
      onClick={() => send({ type: "showLine", moves })}
    >
      {labels?.[index] ??
        words.say(index ? "review.showBetter" : "review.showMe", { move: moves.slice(0, 2) })}
    </Button>
  ));
  if (!lines.length) return null;
  return <div class={lines.length > 1 ? "lines segmented" : "lines"}>{buttons}</div>;
}

interface Props {
  /** False where the screen places `AdviceLines` itself. */
  lines?: boolean;
  children?: ComponentChildren;
}

/** It is drawn without advice too, since a live region must be there before it speaks. */
export function Advice({ lines = true, children }: Props) {
  const { view, words } = useApp();
  const { advice } = view;
  return (
    <div class="live" aria-live="polite">
      {advice && (
        <div class="advice" data-tone={advice.tone} aria-busy={advice.pending || undefined}>
          {advice.title && <p class="headline">{words.text(advice.title)}</p>}
          {advice.reason && (
            <Sentence key={JSON.stringify(advice.reason)} message={advice.reason} />
          )}
          {lines && <AdviceLines />}
          {children}
        </div>
      )}
    </div>
  );
}
