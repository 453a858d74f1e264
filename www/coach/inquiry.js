// A question to the engine about one position, called off as soon as another is on the board.
import { causeOf, say } from "../say.js";

/** @template Answer */
export class Inquiry {
  /** @type {Answer | undefined} */
  answer;
  /** @type {string | undefined} */
  subject;
  #life = new AbortController();
  #game;

  /** @param {import("../element/game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * Drops the question unless it is about `subject`.
   * @param {string | undefined} subject
   */
  keepOnlyFor(subject) {
    if (subject === this.subject) return;
    this.#life.abort();
    this.subject = this.answer = undefined;
  }

  /**
   * Shows each answer that `work` yields.
   * @param {string} subject
   * @param {(ask: (request: import("../engine/thinker.js").Request) => Promise<any>) => AsyncIterable<Answer>} work
   * @param {() => void} [onFailure]
   */
  async start(subject, work, onFailure = () => this.keepOnlyFor(undefined)) {
    this.#life.abort();
    const { signal } = (this.#life = new AbortController());
    this.subject = subject;
    try {
      for await (const answer of work((request) => this.#game.engine.ask(request, signal))) {
        this.answer = answer;
        this.#game.onChange(null);
      }
    } catch (error) {
      if (signal.aborted) return;
      onFailure();
      this.#game.complain(say("load.engineFailed", { cause: causeOf(error) }));
    }
  }
}
