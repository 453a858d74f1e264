// Reads and changes the owner's record, through replays.
import type { StudyAction } from "#protocol";
import { contextOf } from "../../element/site.js";
import type { App } from "../../host/context.js";
import type { GameState, OutflankGameElement } from "../../types/outflank.js";
import { type Attributes, create } from "../dom.js";

export type Reading = Awaited<ReturnType<typeof read>>;

/** Lets notes be written on a new element, though it has no storage key. */
export function makeWritable(element: Element) {
  const app = contextOf(element);
  app.beforeStorage(() => app.send({ type: "set", setting: { type: "readsNotes", value: true } }));
}

const act = (element: Element, action: StudyAction) =>
  contextOf(element).attempt({ type: "inStudy", action });

/** Returns the refusal, if the record has no such move. */
export const goToMove = (element: Element, path: string) =>
  act(element, { type: "goToMove", path });

function comment(element: Element, text: string) {
  const replaces = contextOf(element).view.comment ?? "";
  act(element, { type: "comment", text: text.trim().toWellFormed(), replaces });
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

/** What the element makes of some attributes, found by giving them to one that is on no page. */
export async function read(attributes: Attributes) {
  const element = create("outflank-game", {
    ...attributes,
    mode: "replay",
    "storage-key": undefined,
  });
  makeWritable(element);
  const problems: string[] = [];
  element.addEventListener("outflank-error", ({ detail }) => problems.push(detail.message));
  await element.ready;
  const record = element.export("pgn", { whole: true });
  const moves = element.export("moves", { whole: true }).trim();
  return {
    attributes,
    problems: [...problems],
    state: element.state as GameState,
    /** The main line. */
    moves,
    hasNotes: wholeRecord(element) !== moves,
    /** The whole record with these comments, each after the moves of its path. */
    withComments(comments: string[][]) {
      element.load(record);
      for (const [path, text] of comments) {
        act(element, { type: "tryLine", path });
        comment(element, text);
      }
      return wholeRecord(element);
    },
    /** The whole record with a main line that starts with these moves. */
    withMainLine(path: string) {
      element.load(record);
      act(element, { type: "tryLine", path });
      act(element, { type: "promote" });
      return wholeRecord(element);
    },
  };
}

/** Saves a comment that is still being typed, once the owner leaves its move or the board. */
export function saveDrafts(element: OutflankGameElement) {
  const app = contextOf(element);
  function save() {
    const text = ownStudy(app)?.draft;
    if (typeof text === "string") comment(element, text);
  }
  let last = ownStudy(app);
  app.subscribe(() => {
    const [before, after] = [last, (last = ownStudy(app))];
    if (!after || typeof before?.draft !== "string" || before.current === after.current) return;
    const [path, text] = [before.current, before.draft];
    // Actions sent during a draw would be drawn as one, and the comment would not be noticed.
    queueMicrotask(() => {
      if (goToMove(element, path)) return;
      comment(element, text);
      goToMove(element, after.current);
    });
  });
  const replaced = new AbortController();
  function onLeaving({ target }: Event) {
    if (!element.isConnected) replaced.abort();
    else if (target !== element) save();
  }
  for (const type of ["pointerdown", "focusin", "popstate", "beforeunload"])
    addEventListener(type, onLeaving, { signal: replaced.signal });
}
