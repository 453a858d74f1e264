// Checks that a puzzle has something to solve, and writes its question and explanation into it.
import { readSetting } from "../../element/attributes.js";
import { Workers } from "../../host/workers.js";

/**
 * @import { Message, Request, Solutions } from "#protocol"
 * @import { Reading } from "./reading.js"
 * @typedef {{ message: Message, warns?: boolean }} Finding
 */

/** @type {(key: string, squares?: string[], more?: Message["args"]) => Message} */
const about = (key, squares = [], more = {}) => ({
  key,
  args: { squares: squares.join(" or "), ...more },
});
/** @type {(key: string, squares?: string[], more?: Message["args"]) => Finding} */
const warning = (...parts) => ({ message: about(...parts), warns: true });

/** @param {string | undefined} answer the attribute */
const squaresOf = (answer) =>
  /** @type {string[]} */ (readSetting("answer", answer ?? null).setting.value);

export class PuzzleCheck {
  #job = 0;
  #position = "";
  /** @type {Solutions | undefined} */
  #solutions;
  /** @type {string | undefined} */
  #failure;
  #workers;

  /** @param {() => void} changed called when the engine has answered */
  constructor(changed) {
    this.#workers = new Workers({
      onLoading() {},
      onReply: (_, reply) => {
        this.#solutions = /** @type {Solutions} */ (/** @type {unknown} */ (reply));
        changed();
      },
      onFailure: (_, { message }) => {
        this.#failure = message;
        changed();
      },
    });
  }

  /** @param {Reading["state"] | undefined} state the puzzle's, or nothing to call off the search */
  start(state) {
    const position = state && state.legal.length > 1 ? state.position : "";
    if (position === this.#position) return;
    [this.#position, this.#solutions, this.#failure] = [position, undefined, undefined];
    if (!state || !position) return this.#workers.release();
    // A worker answers a call as it does a request.
    const request = /** @type {Request} */ (
      /** @type {unknown} */ ({ type: "solutions", position })
    );
    this.#workers.match({ engine: [{ id: ++this.#job, request }] });
  }

  get isChecking() {
    return Boolean(this.#position) && !this.#solutions && !this.#failure;
  }

  /** The moves that the engine would accept, once it has answered. */
  get #best() {
    return this.#solutions?.squares ?? [];
  }

  /**
   * @param {Reading["state"]} state
   * @param {string | undefined} answer
   * @returns {Finding}
   */
  finding({ legal }, answer) {
    const given = squaresOf(answer);
    const illegal = given.filter((square) => !legal.includes(square));
    if (!legal.length) return warning("builder.puzzle.over");
    if (illegal.length) return warning("builder.puzzle.illegal", illegal);
    if (legal.length === 1) return warning("builder.puzzle.forced", legal);
    if (legal.every((square) => given.includes(square)))
      return warning("builder.puzzle.allAnswers");
    if (this.#failure) return warning("builder.puzzle.unchecked", [], { cause: this.#failure });
    if (!this.#solutions) return { message: about("builder.puzzle.checking") };

    const best = this.#best;
    if (given.some((square) => best.includes(square)))
      return { message: about("builder.puzzle.agrees") };
    if (given.length) return warning("builder.puzzle.disagrees", best);
    if (best.length === legal.length) return warning("builder.puzzle.allEqual");
    const { exact, lead } = this.#solutions;
    const key = exact ? "builder.puzzle.solved" : "builder.puzzle.estimated";
    return { message: about(key, best, { count: lead ?? 0 }) };
  }

  /**
   * The attributes with a record whose comments are the question and, on each solution, the
   * explanation.
   * @param {Record<string, string>} attributes
   * @param {Reading} reading
   * @param {string} question
   * @param {string} explanation
   */
  withWords(attributes, { state, withComments }, question, explanation) {
    if (!withComments || (!question && !explanation)) return attributes;
    const given = squaresOf(attributes.answer).filter((square) => state.legal.includes(square));
    const found = state.legal.length === 1 ? state.legal : this.#best;
    /** @type {[string, string][]} */
    const comments = (given.length ? given : found).map((square) => [
      state.moves + square,
      explanation,
    ]);
    comments.unshift([state.moves, question]);
    const game = withComments(comments.filter(([, text]) => text));
    const kept = Object.entries(attributes).filter(([name]) => name !== "src");
    return { ...Object.fromEntries(kept), game, ply: String(state.ply) };
  }
}
