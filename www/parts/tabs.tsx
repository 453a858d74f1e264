// Ways to choose one of a few.
import type { ComponentChildren } from "preact";
import { hasModifier, takeKey } from "./keys.js";

export interface Choice<Value> {
  value: Value;
  label: ComponentChildren;
}

interface Props<Value> {
  /** The group's name, for a screen reader. */
  label: string;
  choices: Choice<Value>[];
  value: Value | null;
  onChange(value: Value): void;
}

/** The arrow keys choose the neighbor, as they do among a browser's own radio buttons. */
export function chooseWithArrows(event: KeyboardEvent) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || hasModifier(event)) return;
  takeKey(event);
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const next = buttons.at((from + step) % buttons.length);
  next?.focus();
  next?.click();
}

function Group<Value>({ label, choices, value, onChange, tabs }: Props<Value> & { tabs: boolean }) {
  const chosen = choices.findIndex((choice) => choice.value === value);
  return (
    <div
      class={tabs ? "tabs" : "segmented"}
      role={tabs ? "tablist" : "radiogroup"}
      aria-label={label}
      onKeyDown={chooseWithArrows}
    >
      {choices.map((choice, index) => (
        <button
          key={choice.value}
          type="button"
          role={tabs ? "tab" : "radio"}
          {...{ [tabs ? "aria-selected" : "aria-checked"]: index === chosen }}
          tabIndex={index === Math.max(chosen, 0) ? 0 : -1}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}

export const Tabs = <Value,>(props: Props<Value>) => <Group {...props} tabs />;

export const Segmented = <Value,>(props: Props<Value>) => <Group {...props} tabs={false} />;
