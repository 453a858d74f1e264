// The tools for judging a move with a glyph, and for marking squares.
import type { StudyView } from "#protocol";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Control } from "../../parts/button.js";
import { useStudy } from "./actions.js";

/** PGN numbers them from 1, in this order. */
const GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];
const PENS = { letter: "A", circle: "○", triangle: "△", square: "□", cross: "×" };
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export function MarkTools({ study, onDone }: { study: StudyView; onDone(): void }) {
  const { app, words, act } = useStudy();
  const [pen, setPen] = useState<string>();

  // While a pen is held, a tap on the board marks its square and plays no move.
  useLayoutEffect(() => {
    if (!pen) return;
    function markSquare(event: Event) {
      const { square } = (event.composedPath()[0] as HTMLElement).dataset;
      if (!square) return;
      event.stopPropagation();
      const used = app.view.board.marks.map(({ label }) => label);
      const letter = pen === PENS.letter && LETTERS.find((letter) => !used.includes(letter));
      act({ type: "mark", square, text: letter || pen! });
    }
    app.host.addEventListener("click", markSquare, true);
    return () => app.host.removeEventListener("click", markSquare, true);
  }, [pen]);

  return (
    <div class="mark-tools">
      <p role="status">{pen && words.say("study.penHelp")}</p>
      {GLYPHS.map((sign, index) => (
        <Control
          key={sign}
          title={words.say(`study.glyph.${index + 1}`)}
          aria-label={`${sign} ${words.say(`study.glyph.${index + 1}`)}`}
          aria-pressed={study.glyph === index + 1}
          disabled={!study.current}
          onClick={() => act({ type: "glyph", glyph: index + 1 })}
        >
          {sign}
        </Control>
      ))}
      {Object.entries(PENS).map(([name, sign]) => (
        <Control
          key={sign}
          title={words.say(`study.pen.${name}`)}
          aria-label={words.say(`study.pen.${name}`)}
          aria-pressed={pen === sign}
          onClick={() => setPen(pen === sign ? undefined : sign)}
        >
          {sign}
        </Control>
      ))}
      <Button kind="link" onClick={onDone}>
        {words.say("study.done")}
      </Button>
    </div>
  );
}
