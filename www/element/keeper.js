// Makes a game and its settings survive a reload, when the element has a storage key.
import { say } from "../say.js";
import { checkLine, insist, keepFinished } from "./archive.js";
import { readAttribute } from "./attributes.js";
import { Store } from "./store.js";

/**
 * @import { Line } from "#types"
 * @import { Name } from "./attributes.js"
 * @typedef {{ source: string | null, settings: Partial<Record<Name, string>>,
 *   scores: boolean, game: Line, shelf: Line | null, study: Line | null }} Saved
 */

/** @type {Name[]} */
const PLAYER_SETTINGS = ["opponent", "level", "side", "markers", "think-ms", "overlay"];
const SLOTS = /** @type {const} */ (["game", "shelf", "study"]);

/** @returns {Saved} */
function checkSaved(/** @type {any} */ saved) {
  for (const slot of SLOTS) if (slot === "game" || saved[slot] !== null) checkLine(saved[slot]);
  for (const [name, value] of /** @type {[Name, string][]} */ (Object.entries(saved.settings))) {
    insist(PLAYER_SETTINGS.includes(name) && !readAttribute(name, value).problem);
  }
  return saved;
}

/** Tells one `game` attribute from another without storing what may be megabytes. */
function fingerprint(/** @type {string | null} */ text) {
  if (text === null) return null;
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (31 * hash + text.charCodeAt(index)) | 0;
  return `${text.length}:${hash}`;
}

export class Keeper {
  /** @type {Store | undefined} */
  store;
  #game;
  /** Only what was changed on the page is stored, so the owner's other defaults stay theirs to change. */
  #chosen = /** @type {Saved["settings"]} */ ({});
  /** @type {string | null} */
  #source = null;
  #lastSaved = "";
  #restoring = false;
  /** The endings of this game that are in the archive: undo and the same move again is no new game. */
  #archived = new Set();
  #told = new Set();

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  restore() {
    const game = this.#game;
    const name = game.settings["storage-key"];
    this.store = name === null ? undefined : new Store(name, (trouble) => this.#tell(trouble));
    this.#source = fingerprint(game.settings.game);
    this.#lastSaved = "";
    const saved = this.#keepsGame && this.store?.read("game", checkSaved);
    if (!saved) return;
    this.#restoring = true;
    // A page that now names another game means that one to be shown.
    if (this.#source === null || this.#source === saved.source) {
      for (const slot of SLOTS) if (saved[slot]) game.widget.load(slot, saved[slot]);
      this.#archived.add(saved.game.moves);
    }
    this.#chosen = saved.settings;
    game.showsScores = saved.scores === true;
    for (const [name, value] of Object.entries(saved.settings))
      game.choose(/** @type {Name} */ (name), value);
    this.#restoring = false;
    this.#lastSaved = JSON.stringify(this.#snapshot(game.widget.view()));
  }

  /** @param {Name} name */
  settingChanged(name) {
    if (PLAYER_SETTINGS.includes(name)) this.#chosen[name] = String(this.#game.settings[name]);
    if (name === "game") this.#source = fingerprint(this.#game.settings.game);
  }

  gameReplaced() {
    this.#archived.clear();
  }

  /** @param {boolean} moved whether a move has just been played */
  save(moved) {
    if (!this.store || !this.#keepsGame || this.#restoring) return;
    const { view } = this.#game;
    if (moved && view.state.over && view.mode === "play") this.#archive(this.store);
    const snapshot = this.#snapshot(view);
    const text = JSON.stringify(snapshot);
    if (text !== this.#lastSaved) this.store.write("game", snapshot, checkSaved);
    this.#lastSaved = text;
  }

  get #keepsGame() {
    return ["play", "replay"].includes(this.#game.settings.mode);
  }

  /**
   * @param {import("#types").View} view
   * @returns {Saved}
   */
  #snapshot({ game, shelf, study }) {
    const scores = this.#game.showsScores;
    return { source: this.#source, settings: this.#chosen, scores, game, shelf, study };
  }

  /** @param {Store} store */
  #archive(store) {
    const { game, computer, state } = this.#game.view;
    if (this.#archived.has(game.moves)) return;
    this.#archived.add(game.moves);
    const finished = { line: game, date: Date.now(), black: state.black, white: state.white };
    if (!computer) return keepFinished(store, finished);
    const { level } = this.#game.settings;
    const name = say("player.engine", { level: say(`level.${level}`) });
    const outcome = state.winner === "draw" ? "drawn" : state.winner === computer ? "lost" : "won";
    keepFinished(store, { ...finished, line: { ...game, [computer]: name }, level, outcome });
  }

  /** @param {import("./store.js").Trouble} trouble */
  #tell(trouble) {
    if (!this.#told.has(trouble)) this.#game.tell({ text: say(`storage.${trouble}`) });
    this.#told.add(trouble);
  }
}
