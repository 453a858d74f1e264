// The owner's record, as a replay on the builder's board changes it.
import { h } from "../../dom.js";
import { contextOf } from "../../element/site.js";
import { field } from "./form.js";

/**
 * @import { Action, StudyView } from "#protocol"
 * @import { OutflankGameElement } from "../../types/outflank.js"
 */

/** The actions that write about a move. */
const NOTES = ["comment", "glyph", "mark"];
const RESHAPES = ["delete", "promote"];

/**
 * The whole record as plain moves, or as PGN if it holds more than moves.
 * @param {OutflankGameElement} element
 */
export function wholeRecord(element) {
  const pgn = element
    .export("pgn", { whole: true })
    .replace(/^\[\w+ "[?.*-]+"\]\n/gm, "")
    .trim();
  const holdsMore = /[{(!?$]|^\[(?!(Result|SetUp|FEN) )/m.test(pgn);
  return holdsMore ? pgn : element.export("moves", { whole: true }).trim();
}

/**
 * If the record did not open, the replay's empty board must not replace it.
 * @param {OutflankGameElement} element
 */
export const hasOpened = (element) => Boolean(wholeRecord(element) || !field("game").value.trim());

/**
 * Calls `done` after each action of the owner's in a replay, with the study as it was before. The
 * element has no event for these.
 * @param {OutflankGameElement} element
 * @param {(action: Action, before: StudyView) => void} done
 */
export function afterAction(element, done) {
  const context = contextOf(element);
  const { send } = context;
  context.send = (action) => {
    const { study } = context.view;
    send(action);
    if (study) done(action, study);
  };
}

/**
 * Delete and Promote change a copy of a named or finished game, and offer a way back that drops
 * the change. This makes each such copy the board's own record.
 * @param {OutflankGameElement} element
 */
export function adoptCopies(element) {
  const context = contextOf(element);
  afterAction(element, ({ type }, before) => {
    const { study } = context.view;
    if (!RESHAPES.includes(type) || !study || study.game === before.game) return;
    context.attempt({ type: "answerNotice" });
    element.load(element.export("pgn", { whole: true }));
    context.attempt({ type: "goToMove", path: study.current });
  });
}

/**
 * Passes on the notes that are written on a replay, without the moves that are only tried there.
 * Each note is repeated on a second replay, which is on no page and gets no other moves.
 * @param {OutflankGameElement} element
 * @param {Record<string, string>} attributes
 * @param {(game: string) => void} changed
 */
export async function watchNotes(element, { game, src }, changed) {
  const kept = h("outflank-game", { game, src, mode: "replay" });
  await element.ready;
  const shownGame = () => contextOf(element).view.study?.game;
  // The menu can open another game, whose notes do not belong in this record.
  let ownGame = shownGame();
  adoptCopies(element);
  saveDrafts(element);
  afterAction(element, async (action, study) => {
    if (study.game !== ownGame) return;
    if (RESHAPES.includes(action.type)) ownGame = shownGame();
    if (!NOTES.includes(action.type)) return;
    await kept.ready;
    if (!hasOpened(kept)) return;
    contextOf(kept).send({ type: "tryLine", path: study.current });
    contextOf(kept).send(action);
    changed(wholeRecord(kept));
  });
}

/**
 * Saves a comment that is still being typed before the owner does anything else. The next change
 * to the form replaces the board, and its draft with it.
 * @param {OutflankGameElement} element
 */
export function saveDrafts(element) {
  const context = contextOf(element);
  const { send } = context;
  const save = () => {
    const text = context.view.study?.draft;
    if (typeof text === "string") context.send({ type: "comment", text: text.trim() });
  };
  context.send = (action) => {
    if (action.type !== "draft" && action.type !== "comment") save();
    send(action);
  };
  const replaced = new AbortController();
  const onLeaving = (/** @type {Event} */ { target }) => {
    if (!element.isConnected) replaced.abort();
    else if (target !== element) save();
  };
  for (const type of ["pointerdown", "focusin", "beforeunload"])
    addEventListener(type, onLeaving, { signal: replaced.signal });
}

/**
 * A way to write comments into a record, on a replay that is on no page.
 * @param {Record<string, string>} attributes
 */
export async function commenter({ game, src }) {
  const element = h("outflank-game", { game, src, mode: "replay" });
  await element.ready;
  const record = element.export("pgn", { whole: true });
  /** @param {[path: string, text: string][]} comments */
  return (comments) => {
    element.load(record);
    for (const [path, text] of comments) {
      contextOf(element).send({ type: "tryLine", path });
      contextOf(element).send({ type: "comment", text: text.toWellFormed() });
    }
    return wholeRecord(element);
  };
}
