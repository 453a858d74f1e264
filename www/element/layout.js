// Puts the element's parts together in its shadow root, and keeps them up to date with the game.
import { h, set, setText, styleSheet } from "../dom.js";
import { causeOf, say } from "../say.js";
import { readAttribute } from "./attributes.js";
import { NoticeBanner, WayBack } from "./banners.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Menu } from "./menu/menu.js";
import { copy, linkTo } from "./menu/takeaway.js";
import { MoveList } from "./move-list.js";
import { Scoreboard } from "./scoreboard.js";
import css from "./styles/index.css";

/** @import { Game } from "./game.js" */

/** @type {CSSStyleSheet | undefined} A constructed sheet needs no inline style, and is shared. */
let sheet;

export class Layout {
  board = new Board();
  /** Where the coach speaks, right under the board. */
  advice = h("div", { class: "advice", "aria-live": "polite" });
  /** Where the coach's review goes. */
  report = h("div", { class: "report" });

  /** Lent to the coach, whose own copy would not be joined to the widget's WebAssembly. */
  sharing = { copy, linkTo };

  #host;
  #scoreboard = new Scoreboard();
  #notice = new NoticeBanner();
  #wayBack = new WayBack();
  #moves = new MoveList();
  #announcer = h("div", { class: "unseen", role: "status" });
  #controlsPlace = h("div", { class: "controls-place" });
  #side = h(
    "div",
    { class: "aside" },
    this.#notice.node,
    this.advice,
    this.report,
    this.#wayBack.node,
    this.#moves.node,
  );
  #card = h(
    "div",
    { class: "card" },
    h("div", { class: "main" }, this.#scoreboard.node, this.board.node, this.#controlsPlace),
    this.#side,
    this.#announcer,
  );
  /** @type {Controls | undefined} */
  #controls;
  /** @type {Menu | undefined} */
  #menu;
  /** @type {import("../coach/coach.js").Coach | undefined} */
  #coach;
  #coachFetched = false;
  #announced = "";

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.root = host.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [(sheet ??= styleSheet(css))];
    this.root.append(h("div", { class: "root", lang: say("language") }, this.#card));
  }

  /** Takes the room that the controls will need, so that the page does not jump when they come. */
  reserveSpace() {
    const read = (/** @type {"mode" | "controls"} */ name) =>
      readAttribute(name, this.#host.getAttribute(name)).value;
    this.#controlsPlace.hidden = read("mode") === "diagram" || read("controls") === "none";
  }

  /** @param {string} message */
  showFailure(message) {
    setText(this.#scoreboard.status, message);
    set(this.#scoreboard.status, { role: "alert" });
    set(this.#card, { "data-failed": true });
  }

  /** @param {Game} game */
  show(game) {
    this.board.connect(game);
    game.onChange = (move) => {
      const focused = this.root.activeElement;
      this.#update(game);
      this.#announce(game, move);
      this.rescueFocus(focused);
    };
  }

  /**
   * Keeps the keyboard in the element when the control that it was on has gone.
   * @param {Element | null} focused
   */
  rescueFocus(focused) {
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) this.board.focus();
  }

  /** Brings the board back on screen after a tap further down. */
  revealBoard() {
    this.#scoreboard.node.scrollIntoView({ block: "nearest" });
  }

  /**
   * Fetches the coach on first use.
   * @param {Game} game
   * @param {(coach: import("../coach/coach.js").Coach) => void} [use]
   */
  async withCoach(game, use) {
    this.#coachFetched = true;
    try {
      const { Coach } = await import("../coach/coach.js");
      this.#coach ??= new Coach(game, this);
    } catch (error) {
      return game.complain(say("load.coachFailed", { cause: causeOf(error) }));
    }
    use?.(this.#coach);
    game.onChange(null);
  }

  /** @param {Game} game */
  #update(game) {
    const { mode, stage } = game.view;
    this.reserveSpace();
    const full = !this.#controlsPlace.hidden;
    this.#scoreboard.update(game);
    this.board.update(game);
    this.#notice.show(game.notice, () => game.tell(null));
    if ((stage === "grading" || game.showsScores) && !this.#coachFetched) this.withCoach(game);
    this.#coach?.update();
    if (full) this.#updateControls(game);
    else this.#wayBack.node.hidden = true;
    this.#menu?.update(full);
    this.#controls?.update(this.#menu?.open ?? false, this.#coach?.reviewing ?? false);
    this.#moves.node.hidden = !full || mode !== "replay" || !game.view.line.moves;
    const beside = !this.#moves.node.hidden || this.#menu?.open || this.report.hasChildNodes();
    set(this.#card, { "data-beside": Boolean(beside) });
    if (!this.#moves.node.hidden) this.#moves.update(game);
  }

  /** @param {Game} game */
  #updateControls(game) {
    if (!this.#controls || !this.#menu) {
      const menu = (this.#menu = new Menu(game, this, this.#host));
      this.#controls = new Controls(game, {
        hint: () => this.withCoach(game, (coach) => coach.hint()),
        review: () => this.withCoach(game, (coach) => coach.review()),
        toggleMenu: () => menu.toggle(),
      });
      this.#controlsPlace.append(this.#controls.node);
      this.#notice.node.after(menu.node);
    }
    this.#wayBack.update(game);
  }

  /**
   * @param {Game} game
   * @param {import("#types").MoveDetail | null} move
   */
  #announce({ view: { state, status, line } }, move) {
    const news = `${state.position} ${status}`;
    // What the board shows at first is no news: thirty diagrams would all speak at once.
    if (this.#announced && news !== this.#announced) {
      const square = line.moves.slice(2 * line.ply - 2, 2 * line.ply);
      const lead = move
        ? say("announce.move", {
            color: say(`color.${move.color}`),
            square,
            count: move.flipped.length,
          })
        : square && say("announce.at", { ply: line.ply, square });
      const count = say("announce.count", { black: state.black, white: state.white });
      setText(this.#announcer, `${lead} ${count} ${status}`);
    }
    this.#announced = news;
  }
}
