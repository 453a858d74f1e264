// Puts the element's parts together in its shadow root, and draws each from the view.
import { excerpt } from "../arguments.js";
import { adoptStyles, h, set, setText, windowOf } from "../dom.js";
import { english } from "../locales/english.js";
import { Announcer } from "./announcer.js";
import { Canvas } from "./canvas.js";
import { Column } from "./column.js";
import { createContext } from "./context.js";
import { Controls } from "./controls.js";
import { handleDrops, ignoreStraySecondTaps, keepTyping, takeKey, takesRecords } from "./input.js";
import { Notice } from "./notice.js";
import { Palette } from "./palette.js";
import { Scoreboard } from "./scoreboard.js";
import { Squares } from "./squares.js";
import { stepWithKeys } from "./stepping.js";
import css from "./styles/index.css";

/**
 * @import { Event, Settings } from "#protocol"
 * @import { Situation } from "./types.js"
 */

/** @type {(settings: Pick<Settings, "mode" | "controls">) => boolean} */
const hasControls = ({ mode, controls }) =>
  controls === "full" && mode !== "diagram" && mode !== "edit";

export class RootView {
  palette = new Palette();
  isPrinting = false;

  #controlsPlace = h("div", { class: "controls-place" });
  #menuOpen = false;
  #picksRung = false;
  #shadow;
  #styles = new Set([css]);
  #canvas = new Canvas(() => {
    this.palette.check(this.root, (name, value) => {
      const problem = english.say("api.notColor", { name, value: excerpt(value) });
      // The canvas is being drawn, and a listener may draw it again.
      queueMicrotask(() => this.host.refresh([], problem));
    });
    this.palette.adapt(this.root);
    return this.palette.boardColors;
  });
  #squares;
  #column;
  #notice;
  #scoreboard = new Scoreboard();
  #announcer = new Announcer();
  #waiting = h("p", { class: "waiting", hidden: true });
  /** @type {Controls | undefined} */
  #controls;

  /** @param {import("../host/host.js").Host} host */
  constructor(host) {
    this.host = host;
    this.context = createContext(host, this);
    this.#squares = new Squares(this.context);
    this.#column = new Column(this.context);
    this.#notice = new Notice(host, this.context);
    const board = h(
      "div",
      { class: "board", part: "board" },
      this.#canvas.node,
      this.#squares.node,
    );
    const stage = h("div", { class: "stage" }, board, this.#waiting);
    const card = h(
      "div",
      { class: "card" },
      h("div", { class: "main" }, this.#scoreboard.node, stage, this.#controlsPlace),
      h("div", { class: "aside" }, this.#notice.node, this.#column.node),
      this.#announcer.node,
    );
    this.root = h("div", { class: "root" }, card, this.palette.node);
    this.#shadow = host.element.attachShadow({ mode: "open" });
    this.#shadow.append(h("div", { class: "strut" }, this.palette.outerNode), this.root);

    for (const probes of [this.palette.node, this.palette.outerNode])
      probes.ontransitionend = () => this.#canvas.fit();
    keepTyping(this.#shadow);
    ignoreStraySecondTaps(this.root);
    handleDrops(
      host.element,
      () => host.started && this.#hasMenu && takesRecords(this.context.view),
      this.context.openRecord,
    );
    stepWithKeys(this.#controlsPlace, this.context, () => this.context.view.mode === "replay");
    this.root.onkeydown = (event) => this.#escape(event);
  }

  /** @param {AbortSignal} signal aborted when the element leaves its document */
  connect(signal) {
    adoptStyles(this.#shadow, this.#styles);
    this.#canvas.connect(signal);
    const view = windowOf(this.root);
    const paper = view.matchMedia("print");
    const follow = (/** @type {{ type: string }} */ { type }) => {
      this.isPrinting = type === "beforeprint" || (type === "change" && paper.matches);
      this.host.refresh();
    };
    view.addEventListener("beforeprint", follow, { signal });
    view.addEventListener("afterprint", follow, { signal });
    paper.addEventListener("change", follow, { signal });
  }

  /** @param {string} css */
  addStyles(css) {
    adoptStyles(this.#shadow, this.#styles.add(css));
  }

  /**
   * Can be called before the game has loaded, so that the page does not jump afterwards.
   * @param {Pick<Settings, "mode" | "controls" | "theme">} settings
   */
  arrange({ mode, controls, theme }) {
    const recolored = theme !== this.root.dataset.theme;
    this.#controlsPlace.hidden = !hasControls({ mode, controls });
    this.#scoreboard.node.hidden = controls === "bare";
    set(this.root, { "data-theme": theme, "data-bare": controls === "bare" });
    if (recolored) this.#canvas.fit();
  }

  /**
   * What decides which parts are shown, once the host has started.
   * @returns {Situation}
   */
  get situation() {
    const { view } = this.context;
    const { controls } = view.settings;
    const menuOpen = this.#menuOpen && hasControls({ mode: view.mode, controls });
    const showsPanels = controls === "full" && view.mode !== "diagram" && !menuOpen;
    const showsProse = controls !== "bare" && !menuOpen;
    const isTall = menuOpen || (showsPanels && (view.review ?? view.reviewAll ?? view.editor));
    const room = isTall ? "tall" : showsPanels && (view.study ?? view.drill) ? "list" : null;
    return {
      view,
      record: this.host.record,
      isListed: this.host.listing.holdsGameOf(view),
      menuOpen,
      picksRung: this.#picksRung,
      showsPanels,
      showsProse,
      room,
    };
  }

  /**
   * @param {boolean} open
   * @param {boolean} [picksRung]
   */
  showMenu(open, picksRung = false) {
    if (!open && this.#column.node.matches(":focus-within"))
      this.#controls?.more.focus({ preventScroll: true });
    [this.#menuOpen, this.#picksRung] = [open, picksRung];
    this.host.refresh();
  }

  /** @param {Event[]} events what has just happened */
  draw(events) {
    const { words, started, loads } = this.host;
    if (!words) return;
    const focused = this.#shadow.activeElement;
    const [fraction] = loads.progress.values();
    const percent = Math.round(100 * fraction);
    const loading = words.say(percent % 100 ? "load.progress" : "status.loading", { percent });
    set(this.root, { lang: words.language, "data-failed": loads.errors.has("widget") });
    this.#waiting.hidden = !started || fraction === undefined;
    setText(started ? this.#waiting : this.#scoreboard.status, loading);
    if (started) this.#drawView(events);
    this.#notice.update();
    // The keyboard stays in the element when the control that it was on has gone.
    const now = this.#shadow.activeElement ?? focused;
    if (now && (!now.isConnected || now.closest("[hidden]"))) this.#squares.focus();
  }

  get #hasMenu() {
    return !this.#controlsPlace.hidden;
  }

  /** @param {Event[]} events */
  #drawView(events) {
    // The rungs close when the player picks another opponent, or plays on.
    if (this.#picksRung && events.length) this.#menuOpen = this.#picksRung = false;
    const { context, situation } = this;
    const { view, widget } = context;
    const { loop, panelModules } = this.host;
    this.arrange({ ...view.settings, mode: view.mode });
    this.#menuOpen = situation.menuOpen;
    set(this.root, { "data-panel": situation.room });

    this.#scoreboard.update(context, loop?.engineLoading ?? null, loop?.latest.jobs.engine.length);
    this.#squares.update();
    this.#canvas.update(widget, view.board.position);
    this.#announcer.update(context, events);
    if (this.#hasMenu) {
      if (!this.#controls) {
        this.#controls = new Controls(context, () => this.showMenu(!this.#menuOpen));
        this.#controlsPlace.append(this.#controls.node);
      }
      this.#controls.update(this.#menuOpen);
    }
    const justEnded = events.some(({ type }) => type === "gameover");
    this.#column.update(situation, panelModules, justEnded);
  }

  /**
   * With no panel open the key is left to the page, and to any dialog around the element.
   * @param {KeyboardEvent} event
   */
  #escape(event) {
    if (event.key !== "Escape" || event.isComposing || event.defaultPrevented) return;
    if (!this.host.started) return;
    const { menuOpen, showsPanels, view } = this.situation;
    if (menuOpen) this.showMenu(false);
    else if (showsPanels && view.review) this.context.send({ type: "closeReview" });
    else return;
    takeKey(event);
  }
}
