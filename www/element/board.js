// The canvas that Rust draws on, and the 64 buttons over it that take input and carry the names.
import { enable, h, set } from "../dom.js";
import { say } from "../say.js";

/** @import { Game } from "./game.js" */

const SQUARES = Array.from(
  { length: 64 },
  (_, index) => "abcdefgh"[index % 8] + ((index >> 3) + 1),
);
const COLORS = "frame grid felt coordinates black white dot legal last-move best mistake".split(
  " ",
);
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Beyond this a canvas costs much memory, and some phones refuse it. */
const MOST_PIXELS = 4096;

export class Board {
  canvas = h("canvas", { "aria-hidden": "true" });
  #buttons = SQUARES.map((square) =>
    h("button", {
      type: "button",
      tabindex: -1,
      "data-square": square,
      "aria-label": square,
      "aria-disabled": "true",
    }),
  );
  #squares = h(
    "div",
    { class: "squares", role: "group", "aria-label": say("board.name") },
    ...this.#buttons,
  );
  /** CSS resolves each color on a probe, and a transition on it tells when the color changes. */
  #probes = COLORS.map((name) => {
    const probe = h("i");
    probe.style.color = `var(--${name})`;
    return probe;
  });
  #palette = h("div", { class: "palette" }, ...this.#probes);
  node = h("div", { class: "board", part: "board" }, this.canvas, this.#squares, this.#palette);

  /** @type {Game | undefined} */
  #game;
  /** @type {import("#types").Mark[]} */
  #marks = [];
  #tabStop = SQUARES.indexOf("d3");
  #lastClicked = -1;
  #frame = 0;
  /** The size and colors that the canvas was last set up with. */
  #look = "";
  /** @type {{ resizes: ResizeObserver, ratio: MediaQueryList, calm: MediaQueryList } | undefined} */
  #watchers;

  /** @param {Game} game */
  connect(game) {
    this.#game = game;
    // This keeps the canvas off the GPU, which may drop its pixels: only changes are ever redrawn.
    this.canvas.getContext("2d", { willReadFrequently: true });
    this.#squares.onclick = (event) => this.#click(game, event);
    this.#squares.onkeydown = (event) => this.#step(event);
    this.#squares.addEventListener("focusin", (event) => this.#moveTabStop(this.#indexOf(event)));
    this.#palette.ontransitionend = () => this.#fit();
  }

  /** @param {Game} game */
  update(game) {
    if (game.live && !this.#watchers) this.#watch();
    if (!game.live) this.#unwatch();
    const { state, playable } = game.view;
    for (const [index, square] of SQUARES.entries()) {
      const open = playable.includes(square);
      const cell = state.position[index];
      const content = cell === "X" ? "black" : cell === "O" ? "white" : open ? "legal" : "empty";
      const notes = this.#marks.flatMap((mark) => (mark.square === square && mark.spoken) || []);
      const name = [say(`square.${content}`, { square }), ...notes].join(", ");
      set(enable(this.#buttons[index], open), {
        "aria-label": name,
        tabindex: index === this.#tabStop ? 0 : -1,
      });
    }
    this.#requestFrame();
  }

  /** @param {import("#types").Mark[]} marks */
  mark(marks) {
    if (!this.#game || JSON.stringify(marks) === JSON.stringify(this.#marks)) return;
    const { widget } = this.#game;
    this.#marks = marks;
    widget.clearMarks();
    for (const { square, pointer = "", label = "" } of marks) widget.mark(square, pointer, label);
    this.update(this.#game);
  }

  focus() {
    this.#buttons[this.#tabStop].focus({ preventScroll: true });
  }

  /** @param {Event} event */
  #indexOf({ target }) {
    return this.#buttons.findIndex((button) => button === target);
  }

  /**
   * @param {Game} game
   * @param {MouseEvent} event
   */
  #click(game, event) {
    const index = this.#indexOf(event);
    const secondHalf = event.detail === 2 && index === this.#lastClicked;
    this.#lastClicked = index;
    if (secondHalf || !game.view.playable.includes(SQUARES[index])) return;
    game.play(SQUARES[index]);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const from = this.#indexOf(event);
    const onBoard = (/** @type {number} */ line) => Math.min(7, Math.max(0, line));
    this.#buttons[onBoard((from % 8) + step[0]) + 8 * onBoard((from >> 3) + step[1])].focus();
  }

  /** @param {number} index */
  #moveTabStop(index) {
    this.#buttons[this.#tabStop].tabIndex = -1;
    this.#buttons[(this.#tabStop = index)].tabIndex = 0;
  }

  #watch() {
    const resizes = new ResizeObserver(() => this.#fit());
    try {
      // This box also changes with CSS zoom. Safari does not know it.
      resizes.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      resizes.observe(this.canvas);
    }
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.onchange = () => {
      this.#unwatch();
      this.#watch();
    };
    this.#watchers = { resizes, ratio, calm: matchMedia("(prefers-reduced-motion: reduce)") };
  }

  #unwatch() {
    if (!this.#watchers) return;
    this.#watchers.resizes.disconnect();
    this.#watchers.ratio.onchange = null;
    this.#watchers = undefined;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#look = "";
  }

  /** Gives the canvas one pixel for each of the screen's, and the colors now in force. */
  #fit() {
    // An ancestor's transform or zoom shows in the second width only.
    const width = Math.max(this.canvas.clientWidth, this.canvas.getBoundingClientRect().width);
    const pixels = Math.min(MOST_PIXELS, Math.round(width * devicePixelRatio));
    if (!pixels || !this.#watchers) return;
    const colors = this.#probes.map((probe, index) => [
      COLORS[index],
      getComputedStyle(probe).color,
    ]);
    const look = `${pixels} ${colors}`;
    if (look === this.#look) return;
    this.#look = look;
    this.#game?.widget.useCanvas(this.canvas, pixels, Object.fromEntries(colors));
    this.#draw();
  }

  #requestFrame() {
    if (!this.#watchers) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    if (this.#game?.widget.draw(performance.now(), !this.#watchers?.calm.matches))
      this.#requestFrame();
  }
}
