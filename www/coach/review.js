// The review of one game: its grades as they come in, the graph, the totals and the costliest moves.
import { button, h, set, setText } from "../dom.js";
import { say } from "../say.js";
import { Graph } from "./graph.js";
import { Inquiry } from "./inquiry.js";
import { NOTABLE_LOSS, advantage, discsLost } from "./words.js";

/** @import { Color, Grade, Line } from "#types" */

const COSTLIEST = 3;
const COLORS = /** @type {const} */ (["black", "white"]);

/** @param {Line} line */
export const identify = ({ start, moves }) => `${start} ${moves}`;

/** @type {(grade: Grade, score: number) => number} */
const forBlack = ({ color }, score) => (color === "black" ? score : -score);

export class Review {
  /** @type {(Grade | undefined)[]} by the ply before each move */
  grades;
  #game;
  #moves;
  #inquiry;
  #player;
  #onPick;
  #graph;
  #progress = h("progress", { "aria-label": say("coach.reviewing") });
  #pause = button([], () => (this.#inquiry.subject ? this.cancel() : this.run()), {
    class: "plain",
  });
  #progressRow = h("div", { class: "progress" }, this.#progress, this.#pause);
  #totals = COLORS.map((color) => {
    const sum = h("small");
    const content = [h("b", {}, say(`color.${color}`)), " ", sum];
    return {
      color,
      sum,
      node: button(content, () => this.#showMistakesOf(color), { class: "plain" }),
    };
  });
  #heading = h("p", { class: "heading" });
  #mistakes = h("div", { class: "costliest" });
  #mistakesShown = "";
  #table = h("table");
  #inWords = h("details", {}, h("summary", {}, say("coach.inWords")), this.#table);

  /**
   * @param {import("../element/game.js").Game} game
   * @param {Color} player whose mistakes to list first
   * @param {() => void} onPick called when a mistake has been put on the board
   */
  constructor(game, player, onPick) {
    this.#game = game;
    this.#player = player;
    this.#onPick = onPick;
    this.#moves = game.widget.history(false);
    this.#inquiry = new Inquiry(game);
    this.grades = this.#moves.map(() => undefined);
    this.identity = identify(game.view.study ?? game.view.game);
    this.#graph = new Graph((ply) => this.#goTo(ply));
    this.#inWords.ontoggle = () => this.#fillTable();
    const totals = h("div", { class: "row totals" }, ...this.#totals.map(({ node }) => node));
    this.node = h(
      "div",
      { class: "stack review" },
      this.#progressRow,
      this.#graph.node,
      totals,
      this.#heading,
      this.#mistakes,
      this.#inWords,
    );
  }

  get done() {
    return this.grades.every(Boolean);
  }

  /** Grades the moves that have no grade yet. The ending goes first, since it is quickest. */
  run() {
    const { grades } = this;
    const [moves, { knownBest }] = [this.#moves, this.#game];
    this.#inquiry.start(this.identity, async function* (ask) {
      for (const [ply, { position, square }] of [...moves.entries()].reverse()) {
        const grade = (grades[ply] ??= await ask({ method: "grade", position, move: square }));
        knownBest.set(position, grade.best);
        yield grade;
      }
    });
    this.#game.onChange(null);
  }

  /** Stops grading, and keeps the grades so far. */
  stop() {
    this.#inquiry.keepOnlyFor(undefined);
  }

  cancel() {
    this.stop();
    this.#game.onChange(null);
  }

  /** @param {number} ply the one on the board */
  update(ply) {
    const graded = this.grades.flatMap((grade, before) => (grade ? [{ grade, before }] : []));
    this.#progressRow.hidden = this.done;
    set(this.#progress, { max: this.grades.length, value: graded.length });
    setText(this.#pause, say(this.#inquiry.subject ? "coach.cancel" : "coach.continue"));

    const movesOf = (/** @type {Color} */ color) =>
      graded.filter(({ grade }) => grade.color === color);
    for (const { color, sum, node } of this.#totals) {
      const total = Math.round(movesOf(color).reduce((sum, { grade }) => sum + grade.loss, 0));
      setText(sum, say("coach.total", { total }));
      set(node, { "aria-pressed": String(color === this.#player) });
    }
    const costliest = movesOf(this.#player)
      .filter(({ grade }) => grade.loss >= NOTABLE_LOSS)
      .sort((a, b) => b.grade.cost - a.grade.cost)
      .slice(0, COSTLIEST);
    const flawless = this.done && !costliest.length;
    setText(
      this.#heading,
      say(flawless ? "coach.flawless" : "coach.costliest", { color: say(`color.${this.#player}`) }),
    );
    this.#listMistakes(costliest, ply);
    this.#graph.update(
      this.#leads(),
      ply,
      costliest.map(({ before }) => before),
    );
    this.#fillTable();
  }

  /** Black's lead at each ply, with best play from there. */
  #leads() {
    const last = this.grades.at(-1);
    const leads = this.grades.map((grade) => grade && forBlack(grade, grade.score));
    return [...leads, last && forBlack(last, last.score - last.loss)];
  }

  /**
   * @param {{ grade: Grade, before: number }[]} costliest
   * @param {number} ply
   */
  #listMistakes(costliest, ply) {
    const shown = String(costliest.map(({ before }) => before));
    if (shown !== this.#mistakesShown) {
      this.#mistakesShown = shown;
      const entry = (/** @type {(typeof costliest)[number]} */ { grade, before }) => {
        const title = h("b", {}, say("coach.moveTitle", { ply: before + 1, move: grade.move }));
        const pick = () => {
          this.#goTo(before);
          this.#onPick();
        };
        return button([title, " ", h("small", {}, discsLost(grade))], pick, { class: "plain" });
      };
      this.#mistakes.replaceChildren(...costliest.map(entry));
    }
    for (const [index, { before }] of costliest.entries()) {
      set(this.#mistakes.children[index], { "aria-current": before === ply && "step" });
    }
  }

  #fillTable() {
    if (!this.#inWords.open || this.#table.rows.length === 1 + this.grades.filter(Boolean).length)
      return;
    const headings = /** @type {const} */ (["move", "better", "loss", "after"]).map((name) =>
      h("th", { scope: "col" }, say(`coach.column.${name}`)),
    );
    const rows = this.grades.flatMap((grade, before) => {
      if (!grade) return [];
      const lost = Math.round(grade.loss);
      const cells = [
        lost ? grade.best : "",
        String(lost),
        advantage(forBlack(grade, grade.score - grade.loss)),
      ];
      const title = `${before + 1}. ${say(`color.${grade.color}`)} ${grade.move}`;
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, title),
        ...cells.map((cell) => h("td", {}, cell)),
      );
    });
    this.#table.replaceChildren(h("tr", {}, ...headings), ...rows);
  }

  /** @param {Color} color */
  #showMistakesOf(color) {
    this.#player = color;
    this.#game.onChange(null);
  }

  /** @param {number} ply */
  #goTo(ply) {
    if (this.#game.view.trialFrom !== null) this.#game.send("leave");
    this.#game.send("goTo", ply);
  }
}
