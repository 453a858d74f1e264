// The owner's record, as a replay on the builder's board changes it.
import type { StudyAction } from "#protocol";
import { contextOf } from "../../element/site.js";
import type { App } from "../../host/context.js";
import type { OutflankGameElement } from "../../types/outflank.js";
import { type Attributes, create } from "../dom.js";
import { field } from "./form.js";

/** Lets notes be written on a new element, though it has no storage key. */
export function writable(element: OutflankGameElement) {
  const app = contextOf(element);
  app.beforeStorage(() => app.send({ type: "set", setting: { type: "readsNotes", value: true } }));
  return element;
}

/** A replay that is on no page. */
const copyOf = ({ game, src }: Attributes) =>
  writable(create("outflank-game", { game, src, mode: "replay" }));

function edit(element: Element, ...actions: StudyAction[]) {
  for (const action of actions) contextOf(element).send({ type: "inStudy", action });
}

/** The study of the board's own record, unless another screen is open over it. */
export const ownStudy = ({ view: { screen, routes } }: App) =>
  screen.type === "study" && routes.length === 1 ? screen : undefined;

/** The whole record as plain moves, or as PGN if it holds more than moves. */
export function wholeRecord(element: OutflankGameElement) {
  const pgn = element
    .export("pgn", { whole: true })
    .replace(/^\[\w+ "[?.*-]+"\]\n/gm, "")
    .trim();
  const holdsMore = /[{(!?$]|^\[(?!(Result|SetUp|FEN) )/m.test(pgn);
  return holdsMore ? pgn : element.export("moves", { whole: true }).trim();
}

/** If the record did not open, the replay's empty board must not replace it. */
export const hasOpened = (element: OutflankGameElement) =>
  Boolean(wholeRecord(element) || !field("game").value.trim());

/** All that is written about the move on screen. */
function notesOf(app: App) {
  const study = ownStudy(app);
  const { comment, board } = app.view;
  const labels = new Map(board.marks.map(({ square, label }) => [square, label ?? ""]));
  return study && { path: study.current, comment: comment ?? "", glyph: study.glyph, labels };
}

type Notes = NonNullable<ReturnType<typeof notesOf>>;

/** The actions that turn one move's notes from `before` into `after`. */
function editsBetween(before: Notes, after: Notes) {
  const edits: StudyAction[] = [];
  if (after.comment !== before.comment) edits.push({ type: "comment", text: after.comment });
  // A glyph is taken off by giving it again.
  const glyph = after.glyph ?? before.glyph;
  if (glyph && after.glyph !== before.glyph) edits.push({ type: "glyph", glyph });
  for (const square of new Set([...before.labels.keys(), ...after.labels.keys()])) {
    const text = after.labels.get(square) ?? "";
    if (text !== (before.labels.get(square) ?? "")) edits.push({ type: "mark", square, text });
  }
  return edits;
}

/**
 * Passes on the notes that are written on a new replay, without the moves that are only tried
 * there. Each note is repeated on a copy that gets no other moves.
 */
export async function watchNotes(
  element: OutflankGameElement,
  attributes: Attributes,
  changed: (game: string) => void,
) {
  const app = contextOf(writable(element));
  const copy = copyOf(attributes);
  await Promise.all([element.ready, copy.ready]);
  if (!hasOpened(copy)) return;
  let last = notesOf(app);
  app.subscribe(() => {
    const [before, after] = [last, (last = notesOf(app))];
    const edits = after && before?.path === after.path ? editsBetween(before, after) : [];
    if (!after || !edits.length) return;
    edit(copy, { type: "tryLine", path: after.path }, ...edits);
    changed(wholeRecord(copy));
  });
  saveDrafts(element);
}

/**
 * Saves a comment that is still being typed once the owner leaves its move or the board. The next
 * change to the form replaces the board, and its drafts with it.
 */
export function saveDrafts(element: OutflankGameElement) {
  const app = contextOf(element);
  function save() {
    const text = ownStudy(app)?.draft;
    if (typeof text === "string") edit(element, { type: "comment", text: text.trim() });
  }
  let last = ownStudy(app);
  app.subscribe(() => {
    const [before, after] = [last, (last = ownStudy(app))];
    if (!after || typeof before?.draft !== "string" || before.current === after.current) return;
    const [path, text] = [before.current, before.draft.trim()];
    // Actions sent during a draw would be drawn as one, and the comment would not be noticed.
    queueMicrotask(() => {
      const isGone = app.attempt({ type: "inStudy", action: { type: "goToMove", path } });
      if (!isGone)
        edit(element, { type: "comment", text }, { type: "goToMove", path: after.current });
    });
  });
  const replaced = new AbortController();
  function onLeaving({ target }: Event) {
    if (!element.isConnected) replaced.abort();
    else if (target !== element) save();
  }
  for (const type of ["pointerdown", "focusin", "beforeunload"])
    addEventListener(type, onLeaving, { signal: replaced.signal });
}

/** A way to write comments into a record. */
export async function commenter(attributes: Attributes) {
  const copy = copyOf(attributes);
  await copy.ready;
  const record = copy.export("pgn", { whole: true });
  return (comments: [path: string, text: string][]) => {
    copy.load(record);
    for (const [path, text] of comments)
      edit(copy, { type: "tryLine", path }, { type: "comment", text: text.toWellFormed() });
    return wholeRecord(copy);
  };
}
