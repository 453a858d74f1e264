// The canvas that Rust draws on: its size, its colors, and the frames that it needs.
import type { App } from "../../host/context.js";

/** Beyond this a canvas costs much memory, and some phones refuse it. */
const MOST_PIXELS = 4096;
/** About 300 dots to the inch. */
const PAPER_RATIO = 3;
/** A diagram holds its pixels up to this far from the screen. */
const NEAR = "50%";

export const windowOf = (node: Node) => node.ownerDocument?.defaultView ?? window;

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Canvas {
  #node;
  #app;
  #colors;
  #live = false;
  #frame = 0;
  #whole = false;
  #position = "";
  #printing = false;
  #isNear = false;
  /** The size and colors that the canvas was last set up with. */
  #look = "";

  /** @param colors returns those now in force */
  constructor(node: HTMLCanvasElement, app: App, colors: () => Record<string, string>) {
    this.#node = node;
    this.#app = app;
    this.#colors = colors;
  }

  /** @param signal aborted when the element leaves its document */
  connect(signal: AbortSignal) {
    const view = windowOf(this.#node);
    const resizes = new view.ResizeObserver(() => this.fit());
    try {
      // This box also changes with CSS zoom. Safari does not know it.
      resizes.observe(this.#node, { box: "device-pixel-content-box" });
    } catch {
      resizes.observe(this.#node);
    }
    const approaches = new view.IntersectionObserver(
      (entries) => {
        this.#isNear = entries[entries.length - 1].isIntersecting;
        this.fit();
      },
      // The default root has no margin in a frame of another origin.
      { root: view.document, rootMargin: NEAR },
    );
    approaches.observe(this.#node);
    const watchRatio = () =>
      view
        .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
        .addEventListener("change", () => (watchRatio(), this.fit()), { once: true, signal });
    watchRatio();
    // A browser may drop a canvas's pixels, above all while its page is hidden.
    const repaint = () => this.repaint();
    this.#node.addEventListener("contextrestored", repaint, { signal });
    view.document.addEventListener("visibilitychange", repaint, { signal });
    const print = ({ type }: Event) => {
      this.#printing = type === "beforeprint";
      this.fit();
    };
    view.addEventListener("beforeprint", print, { signal });
    view.addEventListener("afterprint", print, { signal });
    this.#live = true;
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      approaches.disconnect();
      view.cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      this.#empty();
      this.#live = false;
    });
  }

  /** The whole board is repainted only for a new position, since a review updates many times on one. */
  update(position: string) {
    this.#whole ||= position !== this.#position;
    this.#position = position;
    this.#requestFrame();
  }

  repaint() {
    this.#whole = true;
    this.#requestFrame();
  }

  /** Gives the canvas one pixel for each of the screen's, and the colors now in force. */
  fit() {
    if (!this.#live) return;
    // A page may have hundreds of diagrams.
    if (this.#app.view.mode === "diagram" && !this.#isNear && !this.#printing) return this.#empty();
    const node = this.#node;
    // An ancestor's transform or zoom shows in the second width only.
    const width = Math.max(node.clientWidth, node.getBoundingClientRect().width);
    const ratio = this.#printing ? PAPER_RATIO : windowOf(node).devicePixelRatio;
    const pixels = Math.min(MOST_PIXELS, Math.round(width * ratio));
    if (!pixels) return;
    const colors = this.#colors();
    const look = pixels + JSON.stringify(colors);
    if (look === this.#look) return;
    this.#look = look;
    this.#app.painter.useCanvas(node, pixels, colors);
    this.#draw();
  }

  /** Safari caps the memory of all canvases together, and frees one late unless it is emptied. */
  #empty() {
    if (this.#look) this.#node.width = this.#node.height = 0;
    this.#look = "";
  }

  #requestFrame() {
    if (!this.#live) return;
    this.#frame ||= windowOf(this.#node).requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#look) this.#draw();
      else this.fit();
    });
  }

  #draw() {
    if (this.#app.painter.draw(performance.now(), !isCalm(), this.#whole)) this.#requestFrame();
    this.#whole = false;
  }
}
