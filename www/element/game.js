// Drives one Rust widget: feeds it attributes, moves and engine replies, and tells what changed.
import { Widget, readFirst, write } from "#widget";
import { randomSeed } from "../arguments.js";
import { EngineLink } from "../engine/link.js";
import { causeOf, say } from "../say.js";
import { KEYWORDS, NAMES, readAttribute } from "./attributes.js";
import { Keeper } from "./keeper.js";

/**
 * @import { Command, EngineRequest, Grade, Line, MoveDetail, View } from "#types"
 * @import { Name, Settings } from "./attributes.js"
 * @typedef {{ text: string, action?: { label: string, run: () => void } }} Notice
 */

/** A puzzle's ending is worth a wait, since the engine answers as soon as it has solved it. */
const PUZZLE_ENDING = { empties: 20, thinkMs: 5000 };
const PUZZLE_MIDGAME_MS = 600;
/** An estimate cannot tell apart moves that are closer than this, in discs. */
const SAME_WORTH = 1;
const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;

/**
 * @param {Element} host
 * @param {"move" | "pass" | "gameover" | "error"} type
 * @param {object} detail
 */
export const fire = (host, type, detail) =>
  host.dispatchEvent(
    new CustomEvent(`outflank-${type}`, { detail, bubbles: true, composed: true }),
  );

export class Game {
  widget = new Widget(randomSeed());
  view = this.widget.view();
  engine = new EngineLink(() => this.#refresh());
  keeper = new Keeper(this);
  settings = /** @type {Settings} */ ({});
  /** Whether the element is in a document. Only then are timers, workers and observers held. */
  live = false;
  /** Whether the player has asked for a score on every legal move. */
  showsScores = false;
  /** @type {Notice | null} */
  notice = null;
  /** @type {Grade | null} the verdict on the last puzzle move */
  verdict = null;
  /** @type {Map<string, string>} the move that the coach recommended, by position */
  knownBest = new Map();
  /** @type {(move: MoveDetail | null) => void} */
  onChange = () => {};

  #host;
  #started = false;
  /** @type {{ id: number, life: AbortController } | undefined} */
  #asked;
  /** @type {[Parameters<typeof fire>[1], object][]} */
  #events = [];
  #firing = false;
  /** @type {Notice | undefined} a notice about the last request, which the next one outdates */
  #stallNotice;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  start() {
    for (const name of NAMES) this.#readSetting(name);
    this.#configure();
    if (this.settings.game !== null || this.settings.ply !== "last") this.#openAttributeGame();
    this.keeper.restore();
    this.#started = true;
    this.#refresh();
  }

  /** @param {boolean} live */
  setLive(live) {
    if (live === this.live) return;
    this.live = live;
    if (!live) {
      this.widget.release();
      this.#callOffRequest();
      this.engine.stop();
    }
    this.#refresh();
  }

  /** @param {Name} name */
  attributeChanged(name) {
    if (this.#readSetting(name)) {
      if (name === "game" || name === "ply") this.#openAttributeGame(name);
      else if (name === "storage-key") this.keeper.restore();
      else this.#configure();
      if (name === "think-ms" && this.view.request?.level === "max") this.widget.send("askAgain");
      this.keeper.settingChanged(name);
    }
    this.#refresh();
  }

  /**
   * Changes a setting through its attribute, so that the page sees what the player chose.
   * @param {Name} name
   * @param {string} value
   */
  choose(name, value) {
    this.#host.setAttribute(name, value);
  }

  /** @param {boolean} shown */
  showScores(shown) {
    this.showsScores = shown;
    this.#refresh();
  }

  /** @param {string} square */
  play(square) {
    this.#refresh(this.widget.play(square));
  }

  /**
   * @param {Command} command
   * @param {number} [number]
   */
  send(command, number) {
    const move = this.widget.send(command, number);
    if (command === "newGame" || command === "playFromHere") this.#gameReplaced();
    this.#refresh(move);
  }

  /** @param {string} text */
  load(text) {
    this.widget.load("game", readFirst(text));
    this.#gameReplaced();
    this.#refresh();
  }

  /**
   * Opens a record over the game, which is still there when the record is closed.
   * @param {Line} line
   */
  study(line) {
    this.widget.load("study", line);
    this.notice = null;
    this.#refresh();
  }

  /** @param {string} format */
  export(format) {
    return write(this.view.line, format);
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    if (this.#started) this.onChange(null);
  }

  /**
   * Shows a failure to the player and reports it to the page.
   * @param {string} message
   * @param {Notice["action"]} [action]
   */
  complain(message, action) {
    this.notice = { text: message, action };
    this.#events.push(["error", { message }]);
    this.#refresh();
  }

  #gameReplaced() {
    this.notice = null;
    this.keeper.gameReplaced();
  }

  /**
   * @param {Name} name
   * @returns {boolean} whether the value in force has changed
   */
  #readSetting(name) {
    const { value, problem } = readAttribute(name, this.#host.getAttribute(name));
    if (problem) this.#events.push(["error", { message: problem }]);
    const changed = value !== this.settings[name];
    Object.assign(this.settings, { [name]: value });
    return changed;
  }

  #configure() {
    const { mode, opponent, side, level, markers, overlay } = this.settings;
    this.widget.configure(mode, opponent, side, level);
    this.widget.decorate(markers, overlay === "stable");
  }

  /** @param {"game" | "ply"} [changed] */
  #openAttributeGame(changed) {
    const { game, ply } = this.settings;
    /** @type {Line} */
    let line;
    try {
      line = game === null && changed !== "game" ? this.view.game : readFirst(game ?? START);
    } catch (error) {
      return this.complain(causeOf(error));
    }
    const last = line.moves.length / 2;
    const fits = ply !== "last" && ply <= last;
    if (ply !== "last" && !fits && game !== null) {
      this.#events.push(["error", { message: say("game.noSuchPly", { ply, last }) }]);
    }
    this.widget.load("game", { ...line, ply: fits ? ply : last });
    this.#gameReplaced();
  }

  /**
   * Brings timer, engine, storage, screen and page up to date with the widget.
   * @param {MoveDetail | null} [move] the move just made
   */
  #refresh(move = null) {
    if (!this.#started) return;
    this.view = this.widget.view();
    if (this.live) {
      this.widget.timePause(this.settings["reply-delay"], (/** @type {number} */ id) =>
        this.send("pauseOver", id),
      );
      this.#followRequest();
    }
    if (this.notice === this.#stallNotice && !this.view.stalled) this.notice = null;
    this.keeper.save(move !== null);
    this.onChange(move);
    if (move) this.#queueMoveEvents(move);
    this.#fireEvents();
  }

  /** @param {MoveDetail} move */
  #queueMoveEvents(move) {
    const { turn, over, winner, black, white } = this.view.state;
    this.#events.push(["move", move]);
    if (turn === move.color)
      this.#events.push(["pass", { color: turn === "black" ? "white" : "black" }]);
    if (over) this.#events.push(["gameover", { winner, black, white }]);
  }

  /** Events that a listener causes wait their turn, so the page hears everything in order. */
  #fireEvents() {
    if (this.#firing) return;
    this.#firing = true;
    for (let event; (event = this.#events.shift());) fire(this.#host, ...event);
    this.#firing = false;
  }

  #followRequest() {
    const { request, mode, computer } = this.view;
    if (request?.id !== this.#asked?.id) {
      this.#callOffRequest();
      if (request) this.#ask(request);
    }
    const strong = KEYWORDS.level.indexOf(this.settings.level) >= KEYWORDS.level.indexOf("expert");
    if (strong && computer && mode === "play") this.engine.warmUp();
  }

  #callOffRequest() {
    this.#asked?.life.abort();
    this.#asked = undefined;
  }

  /** @param {EngineRequest} request */
  async #ask({ id, position, level, move }) {
    const life = new AbortController();
    this.#asked = { id, life };
    const isEnding = position.split("-").length - 1 <= PUZZLE_ENDING.empties;
    const puzzleMs = isEnding ? PUZZLE_ENDING.thinkMs : PUZZLE_MIDGAME_MS;
    const thinkMs = this.view.mode === "puzzle" ? puzzleMs : this.settings["think-ms"];
    const request = move
      ? { method: "grade", position, move, thinkMs }
      : { method: "bestMove", position, level, thinkMs, seed: randomSeed() };
    try {
      const reply = await this.engine.ask(request, life.signal);
      if (!move) return this.#refresh(this.widget.chosen(id, reply.move));
      this.verdict = reply;
      // Two estimates may disagree, and the coach's own advice must never be marked wrong.
      const advised = !reply.exact && this.knownBest.get(position) === move;
      this.#refresh(this.widget.graded(id, advised || reply.loss < SAME_WORTH, reply.exact));
    } catch (error) {
      if (life.signal.aborted) return;
      this.widget.send("stalled", id);
      const message = say("load.engineFailed", { cause: causeOf(error) });
      const retry = { label: say("action.retry"), run: () => this.send("askAgain") };
      this.#stallNotice = this.notice = { text: message, action: retry };
      this.#events.push(["error", { message }]);
      this.#refresh();
    }
  }
}
