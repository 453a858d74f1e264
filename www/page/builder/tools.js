// What a click on the builder's board does. Each tool is an element, and writes to the form.
import { h, set } from "../../dom.js";
import { readSetting } from "../../element/attributes.js";
import { contextOf } from "../../element/site.js";
import { find } from "../find.js";
import { fieldValue } from "./choices.js";
import { field, fields } from "./form.js";
import {
  adoptCopies,
  afterAction,
  hasOpened,
  saveDrafts,
  watchNotes,
  wholeRecord,
} from "./record.js";

/**
 * @import { OutflankGameElement } from "../../types/outflank.js"
 * @typedef {Record<string, string>} Attributes
 * @typedef {(attributes: Attributes, write: (values: Attributes) => void) => OutflankGameElement} Tool
 */

const TICK = "✓";
/** A record with nothing but a position, moves and their numbers. */
const BARE_RECORD = /^([\s\d.,xo*-]|[a-h][1-8])*$/i;

/**
 * Whether a new line or position must leave the record as it is: because it has more than moves to
 * lose, or because the board is not showing it.
 * @param {Attributes} attributes
 */
function sparesRecord({ mode, game = "", src }) {
  const record = field("game").value.trim();
  return mode !== "replay" && Boolean(src || game !== record || !BARE_RECORD.test(record));
}

/**
 * What to write for a board that shows `game`, which is a whole record.
 * @param {boolean} spares
 * @param {string} game
 * @returns {Attributes}
 */
const showing = (spares, game) => (spares ? { shown: game } : { game, ply: "", shown: "" });

/**
 * An element that shows the design's record.
 * @param {Attributes} attributes the design's
 * @param {Record<string, string | undefined>} own
 */
const board = ({ game, src, ply, theme }, own) =>
  h("outflank-game", { game, src, ply, theme, ...own });

/**
 * Calls `changed` whenever the owner's doing has changed what `read` gives. The element has an
 * event for a change of position, and a note or a variation starts with a click or a key.
 * @param {OutflankGameElement} element
 * @param {() => string} read
 * @param {(text: string) => void} changed
 */
async function watch(element, read, changed) {
  await element.ready;
  let before = read();
  const compare = () => read() !== before && changed((before = read()));
  for (const type of ["outflank-change", "click", "keyup"]) element.addEventListener(type, compare);
  afterAction(element, ({ type }) => type === "comment" && compare());
}

/**
 * @param {OutflankGameElement} element
 * @param {(square: string) => void} clicked
 */
function onSquare(element, clicked) {
  element.addEventListener("click", (event) => {
    const { square } = /** @type {HTMLElement} */ (event.composedPath()[0]).dataset;
    if (square) clicked(square);
  });
  return element;
}

/**
 * A is followed by B, and 9 by 10. Any other label stays, to be used again.
 * @param {string} label
 */
function labelAfter(label) {
  if (/^[a-y]$/i.test(label)) return String.fromCharCode(label.charCodeAt(0) + 1);
  return /^\d+$/.test(label) && +label < 99 ? String(+label + 1) : label;
}

/** @type {string | undefined} the move to come back to, after an undo or a look at the preview */
let annotatedPath;

/** @type {Tool} A replay whose every change is the record's, and in which any move can be deleted. */
function annotate({ game, ...attributes }, write) {
  // The element protects the moves that its attributes give, but not those that it loads.
  const element = board({ ...attributes, ply: "last" }, { mode: "replay" });
  const changed = (/** @type {string} */ game) => {
    // A position that is set up from the menu must not replace the record.
    const { editor, canEditAgain } = contextOf(element).view;
    if (!editor && !canEditAgain) write({ game });
  };
  element.ready
    .then(() => {
      if (game) element.load(game);
      adoptCopies(element);
      saveDrafts(element);
      const context = contextOf(element);
      if (annotatedPath !== undefined) context.attempt({ type: "goToMove", path: annotatedPath });
      element.addEventListener(
        "outflank-change",
        () => (annotatedPath = context.view.study?.current),
      );
      if (hasOpened(element)) watch(element, () => wholeRecord(element), changed);
    })
    // The builder says what is wrong with a record, and this board then writes nothing.
    .catch(() => {});
  return element;
}

/** @type {Tool} Moves in an annotated record choose what this kind of board shows, and no more. */
function movesInRecord(attributes, write) {
  const element = board(attributes, { mode: "replay" });
  watchNotes(element, attributes, (game) => write({ game }));
  const hasPly = ["diagram", "puzzle"].includes(attributes.mode);
  let main = "";
  element.ready.then(() => (main = element.export("moves", { whole: true }).trim()));
  const place = (/** @type {string} */ line) => {
    if (line === main) write({ ply: "", shown: "" });
    else if (hasPly && main.startsWith(line)) write({ ply: String(element.state?.ply), shown: "" });
    else write({ shown: line || element.export("position") });
  };
  watch(element, () => element.export("moves").trim(), place);
  return element;
}

/** @type {Record<string, Tool>} */
export const TOOLS = {
  preview(attributes, write) {
    // The preview must not write to the storage of the game's own page.
    const element = h("outflank-game", { ...attributes, "storage-key": null });
    if (attributes.mode === "replay") watchNotes(element, attributes, (game) => write({ game }));
    // The element shows in its attributes what is chosen in its menu.
    const attributeFilter = fields.filter((one) => one.matches("select")).map(({ name }) => name);
    new MutationObserver((changes) => {
      const names = changes.map(({ attributeName }) => String(attributeName));
      const valueOf = (/** @type {string} */ name) =>
        fieldValue(name, element.getAttribute(name) ?? "");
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
    const next = /** @type {HTMLInputElement} */ (find("#label"));
    return onSquare(element, (square) => {
      const before = field("marks").value.split(/\s+/).filter(Boolean);
      const after = before.filter((mark) => !mark.toLowerCase().startsWith(`${square}:`));
      const label = [...next.value.replace(/\s/g, "")].slice(0, 2).join("");
      if (after.length === before.length && label) {
        after.push(`${square}:${label}`);
        next.value = labelAfter(label);
      }
      set(element, { marks: after.join(" ") });
      write({ marks: after.join(" ") });
    });
  },

  answer(attributes, write) {
    const { value } = readSetting("answer", attributes.answer ?? null).setting;
    const squares = new Set(/** @type {string[]} */ (value));
    const marks = () => [...squares].map((square) => `${square}:${TICK}`).join(" ");
    const element = board(attributes, { mode: "diagram", marks: marks() });
    return onSquare(element, (square) => {
      if (!squares.delete(square)) squares.add(square);
      set(element, { marks: marks() });
      write({ answer: [...squares].join(" ") });
    });
  },
};
