// The rules on three small boards, beside a newcomer's first game. A tap plays the dot.
import { useRef, useState } from "preact/hooks";
import type { Words } from "../locales/words.js";
// Each step is three rows of four squares. `*` is the legal square, and `x` the disc just played.
import RULES from "./rules.json" with { type: "json" };

export { default as css } from "./rules.css";

const CLASSES: Record<string, string> = { X: "black", x: "black", O: "white", "*": "legal" };

const Picture = ({ rows }: { rows: string }) => (
  <svg viewBox="0 0 4 3" aria-hidden="true">
    <path d="M1 0v3M2 0v3M3 0v3M0 1h4M0 2h4" />
    {[...rows.replaceAll(" ", "")].map((cell, index) => {
      const center = { cx: (index % 4) + 0.5, cy: (index >> 2) + 0.5 };
      return (
        <>
          {cell !== "-" && (
            <circle class={CLASSES[cell]} {...center} r={cell === "*" ? 0.13 : 0.4} />
          )}
          {cell === "x" && <circle class="last" {...center} r={0.08} />}
        </>
      );
    })}
  </svg>
);

/** `onTried` is called once each board has been played. */
export function Rules({ words, onTried }: { words: Words; onTried(): void }) {
  const [taps, setTaps] = useState<Record<string, number>>({});
  const untried = useRef(new Set(Object.keys(RULES))).current;

  function tap(name: string) {
    setTaps({ ...taps, [name]: (taps[name] ?? 0) + 1 });
    if (untried.delete(name) && !untried.size) onTried();
  }

  return (
    <section class="rules">
      <h2>{words.say("page.how")}</h2>
      <ol>
        {Object.entries(RULES).map(([name, steps]) => {
          const step = (taps[name] ?? 0) % steps.length;
          return (
            <li key={name}>
              <button type="button" onClick={() => tap(name)}>
                <Picture rows={steps[step]} />
                <span>
                  <b aria-live="polite">
                    {words.say(step ? `page.rule.${name}.${step}` : `page.rule.${name}`)}
                  </b>{" "}
                  <small>{words.say(`page.rule.${name}.text`)}</small>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
