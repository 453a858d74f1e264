// The steps in which the owner works on a board. All that is done there goes into the form at once.
import { type Attributes as Props, h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { contextOf } from "../../element/site.js";
import { Field } from "../../parts/field.js";
import type { OutflankGameElement } from "../../types/outflank.js";
import type { Attributes } from "../dom.js";
import { designOf } from "./fields.js";
import { useAnswer } from "./hooks.js";
import type { Kind } from "./kinds.js";
import { squaresOf } from "./puzzle.js";
import {
  type Reading,
  goToMove,
  makeWritable,
  ownStudy,
  read,
  saveDrafts,
  wholeRecord,
} from "./record.js";
import { styleOf } from "./snippets.js";
import type { Work } from "./work.js";

export const STEPS = {
  notes: {
    title: "Moves and notes",
    task: "Play both sides. Step back for a variation.",
    Tool: Notes,
  },
  moves: { title: "Moves", task: "Play or step to the position that you want.", Tool: Moves },
  discs: { title: "Discs", task: "Tap squares to place and remove discs.", Tool: Discs },
  labels: { title: "Labels", task: "Tap a square to add or clear a label.", Tool: Labels },
  answer: { title: "Answer", task: "Tap each move that counts as right.", Tool: Answer },
};

type Step = keyof typeof STEPS;

const STEPS_BY_KIND: Record<Kind, Step[]> = {
  play: ["moves", "discs"],
  replay: ["notes", "discs"],
  diagram: ["moves", "discs", "labels"],
  puzzle: ["moves", "discs", "labels", "answer"],
  edit: ["moves", "discs"],
};

export function stepsOf({ kind, values: { game = "", src } }: Work): Step[] {
  // New discs would have to replace a replay's moves.
  const hasMoves = game.trim() ? !/^[\sxo*-]*$/i.test(game) : src;
  return kind === "replay" && hasMoves ? ["notes"] : STEPS_BY_KIND[kind];
}

interface ToolProps {
  work: Work;
  /** Of the record as it was when the step began. */
  reading: Reading;
}

export function StepPage({ work, name }: { work: Work; name: Step }) {
  const [{ game, src }] = useState(designOf(work).attributes);
  const reading = useAnswer({ game, src }, read)?.answer;
  const { task, Tool } = STEPS[name];
  return (
    <div class="step">
      <p class="note">{task}</p>
      {reading?.problems.length ? (
        // A record with a typing error is kept, to be mended.
        <p class="problem" role="alert">
          Mend the record first. {reading.problems.join(" ")}
        </p>
      ) : (
        reading && <Tool work={work} reading={reading} />
      )}
      <a class="button" data-kind="main" href={`#${work.kind}`}>
        Done
      </a>
    </div>
  );
}

interface BoardProps extends ToolProps {
  own: Partial<Attributes>;
  isWritable?: boolean;
  onReady?(element: OutflankGameElement): void;
  onSquare?(square: string): void;
}

/** It opens the record once, and then holds the owner's changes itself. */
function Board({ work, reading, own, isWritable, onReady, onSquare }: BoardProps) {
  const [design] = useState(designOf(work));
  const node = useRef<OutflankGameElement>(null!);
  useLayoutEffect(() => {
    const element = node.current;
    if (isWritable) makeWritable(element);
    element.ready.then(() => onReady?.(element), console.warn);
  }, []);
  function onClick(event: Event) {
    const { square } = (event.composedPath()[0] as HTMLElement).dataset;
    if (square) onSquare?.(square);
  }
  const { ply, theme } = design.attributes;
  const style = styleOf({ ...design, width: null });
  const props = { ...reading.attributes, ply, theme, ...own, style, onClick, ref: node };
  return h("outflank-game", props as Props);
}

/** Calls `changed` whenever `read` gives another text. A screen opened over the board is ignored. */
function watch(element: OutflankGameElement, read: () => string, changed: (text: string) => void) {
  const app = contextOf(element);
  let before = read();
  app.subscribe(() => {
    if (app.view.routes.length === 1 && read() !== before) changed((before = read()));
  });
}

/** The move to come back to, after an undo or a look at the preview. */
let annotatedPath: string | undefined;

function Notes(props: ToolProps) {
  function onReady(element: OutflankGameElement) {
    const app = contextOf(element);
    if (annotatedPath !== undefined) goToMove(element, annotatedPath);
    element.addEventListener("outflank-change", () => {
      annotatedPath = ownStudy(app)?.current ?? annotatedPath;
    });
    saveDrafts(element);
    const write = (game: string) => props.work.change({ game });
    watch(element, () => wholeRecord(element), write);
  }
  return <Board {...props} own={{ mode: "replay", ply: "last" }} isWritable onReady={onReady} />;
}

function Moves({ work, reading }: ToolProps) {
  const hasPly = work.kind === "diagram" || work.kind === "puzzle";
  const { game = "" } = reading.attributes;
  /** The record keeps its notes, and stays as it was typed while the board is on its main line. */
  function showing(line: string, path: string): Attributes {
    const ply = String(path.length / 2);
    if (line === reading.moves) return { game, ply: "" };
    if (hasPly && reading.moves.startsWith(line)) return { game, ply };
    if (!hasPly || !reading.hasNotes) return { game: line, ply: "" };
    return { game: reading.withMainLine(path), ply };
  }
  function onReady(element: OutflankGameElement) {
    const write = (line: string) => work.change(showing(line, element.state?.moves ?? ""));
    watch(element, () => element.export("moves").trim(), write);
  }
  return <Board {...{ work, reading, onReady }} own={{ mode: "replay" }} />;
}

function Discs(props: ToolProps) {
  function onReady(element: OutflankGameElement) {
    const write = (game: string) => props.work.change({ game, ply: "" });
    watch(element, () => element.export("position").trim(), write);
  }
  return <Board {...props} own={{ mode: "edit" }} isWritable onReady={onReady} />;
}

/** A is followed by B, and 9 by 10. Any other label stays, to be used again. */
function labelAfter(label: string) {
  if (/^[a-y]$/i.test(label)) return String.fromCharCode(label.charCodeAt(0) + 1);
  return /^\d+$/.test(label) && +label < 99 ? String(+label + 1) : label;
}

function Labels({ work, reading }: ToolProps) {
  const { marks = "", numbers } = work.values;
  const before = marks.split(/\s+/).filter(Boolean);
  const [next, setNext] = useState(before.length ? labelAfter(before.at(-1)!.slice(3)) : "A");
  function onSquare(square: string) {
    const after = before.filter((mark) => !mark.toLowerCase().startsWith(`${square}:`));
    const label = [...next.replace(/\s/g, "")].slice(0, 2).join("");
    if (after.length === before.length && label) {
      after.push(`${square}:${label}`);
      setNext(labelAfter(label));
    }
    work.change({ marks: after.join(" ") });
  }
  const own = { mode: "diagram", controls: "bare", marks, numbers };
  return (
    <>
      <Board {...{ work, reading, own, onSquare }} />
      <Field label="Next label">
        <input
          autocapitalize="none"
          value={next}
          onInput={(event) => setNext(event.currentTarget.value)}
        />
      </Field>
    </>
  );
}

function Answer({ work, reading }: ToolProps) {
  const squares = new Set(squaresOf(work.values.answer));
  const marks = [...squares].map((square) => `${square}:✓`).join(" ");
  function onSquare(square: string) {
    if (!squares.delete(square)) squares.add(square);
    work.change({ answer: [...squares].join(" ") });
  }
  return <Board {...{ work, reading, onSquare }} own={{ mode: "diagram", marks }} />;
}
