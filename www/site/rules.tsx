// The rules in three small pictures, beside a newcomer's first game.
import type { Words } from "../locales/words.js";

export { default as css } from "./rules.css";

/** Each is three rows of four squares. `*` is a legal square, and `x` the disc just played. */
const PICTURES = {
  trap: "-O-- XOO* -X--",
  flip: "-O-- XXXx -X--",
  win: "XXOX XOXX OXXO",
};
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
          {cell === "x" && <circle class="legal" {...center} r={0.1} />}
        </>
      );
    })}
  </svg>
);

export const Rules = ({ words }: { words: Words }) => (
  <section class="rules">
    <h2>{words.say("page.how")}</h2>
    <ol>
      {Object.entries(PICTURES).map(([name, rows]) => (
        <li key={name}>
          <Picture rows={rows} />
          <p>
            <b>{words.say(`page.rule.${name}`)}</b>{" "}
            <span>{words.say(`page.rule.${name}.text`)}</span>
          </p>
        </li>
      ))}
    </ol>
  </section>
);
