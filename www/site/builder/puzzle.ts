// Checks that a puzzle has something to solve, and writes its question and explanation into it.
import type { Message, Solutions } from "#protocol";
import { readSetting } from "../../element/attributes.js";
import { EngineWorker } from "../../host/engine-worker.js";
import { asFailure } from "../../host/failure.js";
import type { GameState } from "../../types/outflank.js";
import type { Attributes } from "../dom.js";
import type { Reading } from "./reading.js";

interface Finding {
  message: Message;
  warns?: boolean;
}

const about = (key: string, squares: string[] = [], more: Message["args"] = {}): Message => ({
  key,
  args: { squares: squares.join(" or "), ...more },
});
const warning = (...parts: Parameters<typeof about>): Finding => ({
  message: about(...parts),
  warns: true,
});

/** The squares in the attribute `answer`. */
export const squaresOf = (answer?: string) =>
  readSetting("answer", answer ?? null).setting.value as string[];

export class PuzzleCheck {
  #position = "";
  #solutions?: Solutions;
  #failure?: string;
  #worker?: EngineWorker;
  #changed: () => void;

  /** Calls `changed` when the engine has answered. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Without a state, it calls off the search. */
  start(state?: GameState) {
    const position = state && state.legal.length > 1 ? state.position : "";
    if (position === this.#position) return;
    [this.#position, this.#solutions, this.#failure] = [position, undefined, undefined];
    // A busy worker cannot be told to drop its search, so each position gets a new one.
    this.#worker?.stop();
    if (position) this.#solve((this.#worker = new EngineWorker({ book: true })), position);
  }

  async #solve(worker: EngineWorker, position: string) {
    const answer = await worker.ask({ type: "solutions", position }).catch(asFailure);
    if (worker.isStopped) return;
    worker.stop();
    if (answer instanceof Error) this.#failure = answer.message;
    else this.#solutions = answer;
    this.#changed();
  }

  get isChecking() {
    return Boolean(this.#position) && !this.#solutions && !this.#failure;
  }

  /** The moves that the engine would accept, once it has answered. */
  get #best() {
    return this.#solutions?.squares ?? [];
  }

  finding({ legal }: GameState, answer?: string): Finding {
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
   */
  withWords(
    attributes: Attributes,
    { state, withComments }: Reading,
    question: string,
    explanation: string,
  ) {
    if (!withComments || (!question && !explanation)) return attributes;
    const given = squaresOf(attributes.answer).filter((square) => state.legal.includes(square));
    const found = state.legal.length === 1 ? state.legal : this.#best;
    const comments: [string, string][] = (given.length ? given : found).map((square) => [
      state.moves + square,
      explanation,
    ]);
    comments.unshift([state.moves, question]);
    const game = withComments(comments.filter(([, text]) => text));
    const kept = Object.entries(attributes).filter(([name]) => name !== "src");
    return { ...Object.fromEntries(kept), game, ply: String(state.ply) };
  }
}
