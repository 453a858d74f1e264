// The panel behind "More": settings, opening a record, sharing, and finished games.
import { button, h, set } from "../../dom.js";
import { say } from "../../say.js";
import { historyPane } from "./history.js";
import { Opener } from "./open.js";
import { settingsPane } from "./settings.js";
import { sharePane } from "./share.js";

/**
 * @typedef {"settings" | "open" | "share" | "history"} Tab
 * @typedef {{ node: HTMLElement, update?: () => void }} Pane
 */

/** @type {Tab[]} */
const TABS = ["settings", "open", "share", "history"];

export class Menu {
  open = false;
  /** @type {Tab} */
  #tab = "settings";
  /** @type {Pane | undefined} */
  #pane;
  #tabs = TABS.map((tab) => button(say(`menu.${tab}`), () => this.show(tab)));
  #place = h("div", { class: "pane" });
  node = h(
    "div",
    { class: "menu", hidden: true },
    h("div", { class: "tabs" }, ...this.#tabs),
    this.#place,
  );
  #game;
  #layout;
  #opener;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../layout.js").Layout} layout
   * @param {HTMLElement} host
   */
  constructor(game, layout, host) {
    this.#game = game;
    this.#layout = layout;
    this.#opener = new Opener(game, this, host);
  }

  toggle() {
    if (this.open) this.#close();
    else this.show(this.#tab);
  }

  /** @param {Tab} tab */
  show(tab) {
    const panes = {
      settings: () => settingsPane(this.#game, () => this.#review()),
      open: () => this.#opener,
      share: () => sharePane(this.#game, this.#layout.board.canvas),
      history: () => historyPane(this.#game, this),
    };
    [this.open, this.#tab, this.#pane] = [true, tab, panes[tab]()];
    if (this.#place.firstChild !== this.#pane.node) this.#place.replaceChildren(this.#pane.node);
    this.#game.onChange(null);
    this.node.scrollIntoView({ block: "nearest" });
  }

  /**
   * Puts a record on the board, and the menu away.
   * @param {import("#types").Line} line
   */
  study(line) {
    this.#game.study(line);
    this.#close();
    this.#layout.revealBoard();
  }

  /** @param {boolean} allowed whether the element has controls */
  update(allowed) {
    const { live, settings, keeper } = this.#game;
    const opens = allowed && settings.mode !== "puzzle";
    this.#opener.acceptDrops(live && opens);
    const offered = {
      settings: true,
      open: opens,
      share: true,
      history: opens && Boolean(keeper.store),
    };
    this.open &&= allowed && offered[this.#tab];
    this.node.hidden = !this.open;
    if (!offered[this.#tab]) this.#tab = "settings";
    if (!this.open) return;
    for (const [index, tab] of TABS.entries()) {
      set(this.#tabs[index], { hidden: !offered[tab], "aria-pressed": String(tab === this.#tab) });
    }
    this.#pane?.update?.();
  }

  #review() {
    this.#close();
    this.#layout.withCoach(this.#game, (coach) => coach.review());
  }

  #close() {
    this.open = false;
    this.#game.onChange(null);
  }
}
