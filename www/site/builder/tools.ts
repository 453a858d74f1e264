// What a click on the builder's board does. Each tool is an element, and writes to the form.
import { contextOf } from "../../element/site.js";
import type { OutflankGameElement } from "../../types/outflank.js";
import { type Attributes, create, find } from "../dom.js";
import { fieldValue } from "./choices.js";
import { field, fields } from "./form.js";
import { squaresOf } from "./puzzle.js";
import { hasOpened, ownStudy, saveDrafts, watchNotes, wholeRecord, writable } from "./record.js";

type Tool = (attributes: Attributes, write: (values: Attributes) => void) => OutflankGameElement;

const TICK = "✓";
/** A record with nothing but a position, moves and their numbers. */
const BARE_RECORD = /^([\s\d.,xo*-]|[a-h][1-8])*$/i;

/**
 * Whether a new line or position must leave the record as it is: because it has more than moves to
 * lose, or because the board is not showing it.
 */
function sparesRecord({ mode, game = "", src }: Attributes) {
  const record = field("game").value.trim();
  return mode !== "replay" && Boolean(src || game !== record || !BARE_RECORD.test(record));
}

/** What to write for a board that shows `game`, which is a whole record. */
const showing = (spares: boolean, game: string): Attributes =>
  spares ? { shown: game } : { game, ply: "", shown: "" };

/** An element that shows the design's record. */
const board = ({ game, src, ply, theme }: Attributes, own: Partial<Attributes>) =>
  create("outflank-game", { game, src, ply, theme, ...own });

/** Calls `changed` whenever `read` gives another text. A screen opened over the board is ignored. */
function watch(element: OutflankGameElement, read: () => string, changed: (text: string) => void) {
  const app = contextOf(element);
  element.ready.then(() => {
    let before = read();
    app.subscribe(() => {
      if (app.view.routes.length === 1 && read() !== before) changed((before = read()));
    });
  }, console.warn);
}

function onSquare(element: OutflankGameElement, clicked: (square: string) => void) {
  element.addEventListener("click", (event) => {
    const { square } = (event.composedPath()[0] as HTMLElement).dataset;
    if (square) clicked(square);
  });
  return element;
}

/** A is followed by B, and 9 by 10. Any other label stays, to be used again. */
function labelAfter(label: string) {
  if (/^[a-y]$/i.test(label)) return String.fromCharCode(label.charCodeAt(0) + 1);
  return /^\d+$/.test(label) && +label < 99 ? String(+label + 1) : label;
}

/** The move to come back to, after an undo or a look at the preview. */
let annotatedPath: string | undefined;

/** A replay whose every change is the record's. */
const annotate: Tool = (attributes, write) => {
  const element = writable(board({ ...attributes, ply: "last" }, { mode: "replay" }));
  const app = contextOf(element);
  element.ready.then(() => {
    // The builder says what is wrong with a record, and this board then writes nothing.
    if (!hasOpened(element)) return;
    if (annotatedPath !== undefined)
      app.attempt({ type: "inStudy", action: { type: "goToMove", path: annotatedPath } });
    element.addEventListener("outflank-change", () => (annotatedPath = ownStudy(app)?.current));
    saveDrafts(element);
    watch(
      element,
      () => wholeRecord(element),
      (game) => write({ game }),
    );
  }, console.warn);
  return element;
};

/** Moves in an annotated record choose what this kind of board shows, and no more. */
const movesInRecord: Tool = (attributes, write) => {
  const element = board(attributes, { mode: "replay" });
  watchNotes(element, attributes, (game) => write({ game }));
  const hasPly = ["diagram", "puzzle"].includes(attributes.mode);
  let main = "";
  element.ready.then(() => (main = element.export("moves", { whole: true }).trim()));
  const place = (line: string) => {
    if (line === main) write({ ply: "", shown: "" });
    else if (hasPly && main.startsWith(line)) write({ ply: String(element.state?.ply), shown: "" });
    else write({ shown: line || element.export("position") });
  };
  watch(element, () => element.export("moves").trim(), place);
  return element;
};

export const TOOLS: Record<string, Tool> = {
  preview(attributes, write) {
    // The preview must not write to the storage of the game's own page.
    const element = create("outflank-game", { ...attributes, "storage-key": undefined });
    if (attributes.mode === "replay") watchNotes(element, attributes, (game) => write({ game }));
    // The element shows in its attributes what is chosen in its menu.
    const attributeFilter = fields.filter((one) => one.matches("select")).map(({ name }) => name);
    new MutationObserver((changes) => {
      const names = changes.map(({ attributeName }) => String(attributeName));
      const valueOf = (name: string) => fieldValue(name, element.getAttribute(name) ?? "");
      write(Object.fromEntries(names.map((name) => [name, valueOf(name)])));
    }).observe(element, { attributeFilter });
    return element;
  },

  annotate,

  moves(attributes, write) {
    const spares = sparesRecord(attributes);
    const showsRecord = attributes.src || attributes.game === field("game").value.trim();
    if (spares && showsRecord) return movesInRecord(attributes, write);
    const element = board(attributes, { opponent: "human" });
    const moves = () => element.export("moves").trim();
    let [given, isFaulty] = ["", false];
    element.ready.then(() => {
      given = element.export("moves", { whole: true }).trim();
      // A record with a typing error is kept, to be mended.
      isFaulty = !hasOpened(element);
    });
    // Stepping through a record that was given keeps it whole, where the mode has a ply to set.
    const keeps = !spares && ["diagram", "puzzle"].includes(attributes.mode);
    watch(element, moves, (game) => {
      const ply = game === given ? "" : String(element.state?.ply);
      const within = keeps && given && given.startsWith(game);
      const line = spares ? game || element.export("position") : game;
      write(within ? { game: attributes.game ?? "", ply } : showing(spares || isFaulty, line));
    });
    return element;
  },

  discs(attributes, write) {
    const element = board(attributes, { mode: "edit", opponent: "human" });
    let spares = sparesRecord(attributes);
    element.ready.then(() => (spares ||= !hasOpened(element)));
    watch(
      element,
      () => element.export("position").trim(),
      (game) => write(showing(spares, game)),
    );
    return element;
  },

  labels(attributes, write) {
    const { marks, numbers } = attributes;
    const element = board(attributes, { mode: "diagram", controls: "bare", marks, numbers });
    const next = find<HTMLInputElement>("#label");
    return onSquare(element, (square) => {
      const before = field("marks").value.split(/\s+/).filter(Boolean);
      const after = before.filter((mark) => !mark.toLowerCase().startsWith(`${square}:`));
      const label = [...next.value.replace(/\s/g, "")].slice(0, 2).join("");
      if (after.length === before.length && label) {
        after.push(`${square}:${label}`);
        next.value = labelAfter(label);
      }
      element.marks = after.join(" ");
      write({ marks: after.join(" ") });
    });
  },

  answer(attributes, write) {
    const squares = new Set(squaresOf(attributes.answer));
    const marks = () => [...squares].map((square) => `${square}:${TICK}`).join(" ");
    const element = board(attributes, { mode: "diagram", marks: marks() });
    return onSquare(element, (square) => {
      if (!squares.delete(square)) squares.add(square);
      element.marks = marks();
      write({ answer: [...squares].join(" ") });
    });
  },
};
