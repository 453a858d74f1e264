// The advantage through a game, as a graph that works like a slider over its moves.
import { h, set, svg } from "../dom.js";
import { say } from "../say.js";
import { advantage } from "./words.js";

const [WIDTH, HEIGHT] = [320, 88];
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -64, End: 64 };

export class Graph {
  #black = svg("path", { class: "black-lead" });
  #white = svg("path", { class: "white-lead" });
  #cursor = svg("path", { class: "cursor" });
  #mistakes = svg("path", { class: "mistakes" });
  node = h(
    "div",
    {
      class: "graph",
      role: "slider",
      tabindex: 0,
      "aria-label": say("coach.graph"),
      "aria-valuemin": 0,
    },
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      this.#black,
      this.#white,
      svg("path", { class: "axis", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
      this.#cursor,
      this.#mistakes,
    ),
    h("small", {}, say("coach.leads", { color: say("color.black") })),
    h("small", {}, say("coach.leads", { color: say("color.white") })),
  );
  #ply = 0;
  #lastPly = 1;

  /** @param {(ply: number) => void} goTo */
  constructor(goTo) {
    const goNear = (/** @type {number} */ ply) =>
      goTo(Math.min(this.#lastPly, Math.max(0, Math.round(ply))));
    this.node.onclick = ({ clientX }) => {
      const { left, width } = this.node.getBoundingClientRect();
      goNear(((clientX - left) / width) * this.#lastPly);
    };
    this.node.onkeydown = (event) => {
      if (!(event.key in KEY_STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      goNear(this.#ply + KEY_STEPS[event.key]);
    };
  }

  /**
   * @param {(number | undefined)[]} leads Black's lead at each ply, where it is known
   * @param {number} ply the one on the board
   * @param {number[]} mistakes the plies to point out
   */
  update(leads, ply, mistakes) {
    [this.#ply, this.#lastPly] = [ply, leads.length - 1];
    const x = (/** @type {number} */ at) => ((at / this.#lastPly) * WIDTH).toFixed(1);
    // Small leads decide games, so they get more of the height than their share.
    const y = (/** @type {number} */ lead) =>
      (HEIGHT / 2 - (HEIGHT / 2 - 4) * Math.tanh(lead / 32)).toFixed(1);
    const known = leads.flatMap((lead, at) => (lead === undefined ? [] : [{ at, lead }]));
    const area = (/** @type {(a: number, b: number) => number} */ side) =>
      known.length
        ? `M${x(known[0].at)} ${y(0)}${known.map(({ at, lead }) => `L${x(at)} ${y(side(lead, 0))}`).join("")}V${y(0)}z`
        : null;
    set(this.#black, { d: area(Math.max) });
    set(this.#white, { d: area(Math.min) });
    set(this.#cursor, { d: `M${x(ply)} 0V${HEIGHT}` });
    set(this.#mistakes, {
      d: mistakes.map((at) => `M${x(at)} ${y(leads[at] ?? 0)}h.01`).join("") || null,
    });
    const lead = leads[ply];
    const text = say("coach.graphAt", {
      ply,
      advantage: lead === undefined ? "" : advantage(lead),
    });
    set(this.node, {
      "aria-valuemax": this.#lastPly,
      "aria-valuenow": ply,
      "aria-valuetext": text,
    });
  }
}
