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

/** @param {OutflankGameElement} element */
const withoutUnknownTags = (element) =>
  element
    .export("pgn", { whole: true })
    .replace(/^\[\w+ "[?.*-]+"\]\n/gm, "")
    .trim();

/**
 * The record's names, event and the like, as PGN's tags.
 * @param {OutflankGameElement} element
 */
export function tagsOf(element) {
  const [header] = withoutUnknownTags(element).match(/^(\[\w+ ".*"\]\n)*/) ?? [""];
  return header.replace(/^\[(Result|Score|Termination|SetUp|FEN) .*\n/gm, "").trim();
}

/**
 * The whole record as plain moves, or as PGN if it holds more than moves.
 * @param {OutflankGameElement} element
 */
export function wholeRecord(element) {
  const pgn = withoutUnknownTags(element);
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
  saveDraftsOnLeaving(element);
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
 * Saves the comments that are still being typed once the owner turns from the board, since the
 * next change to the form replaces it.
 * @param {OutflankGameElement} element
 */
export function saveDraftsOnLeaving(element) {
  const context = contextOf(element);
  /** @type {Map<string, string>} by the path to the move */
  const drafts = new Map();
  afterAction(element, (action, { current }) => {
    if (action.type === "draft" && action.text !== null) drafts.set(current, action.text);
    else if (action.type === "draft" || action.type === "comment") drafts.delete(current);
  });
  const save = (/** @type {Event} */ event) => {
    if (!element.isConnected) return stop.abort();
    const path = context.view.study?.current;
    if (event.target === element || path === undefined || !drafts.size) return;
    for (const [path, text] of [...drafts]) {
      context.attempt({ type: "goToMove", path });
      if (context.view.study?.current === path)
        context.send({ type: "comment", text: text.trim() });
    }
    drafts.clear();
    context.attempt({ type: "goToMove", path });
  };
  const stop = new AbortController();
  for (const type of ["pointerdown", "focusin", "visibilitychange"])
    document.addEventListener(type, save, { signal: stop.signal });
}
