// The downloads of one element: their progress, and their failures until they are retried.
import type { Message } from "#protocol";
import type { OnProgress } from "./download.js";
import { asFailure } from "./failure.js";

/** Progress is shown only for work that reports some. */
type Work = (onProgress: OnProgress) => Promise<unknown>;

export interface LoadError {
  message: Message;
  retry?: () => void;
}

export class LoadTracker {
  /** The share that has arrived, by the load's name. */
  progress: Map<string, number> = new Map();
  /** By the load's name. */
  errors: Map<string, LoadError> = new Map();
  #started: Map<string, Promise<void>> = new Map();
  #failed = new Set<string>();
  #onChange;

  /** @param onChange `cause` is that of a new failure, for the page */
  constructor(onChange: (cause?: string) => void) {
    this.#onChange = onChange;
  }

  /**
   * Does `work` once, when it is first wanted. After a failure it is tried again by Retry, or the
   * next time that it comes to be wanted.
   */
  need(name: string, wanted: unknown, work: Work) {
    if (!wanted) {
      this.forgetFailure(name);
    } else if (!this.#started.has(name)) {
      // The host calls this during a refresh, and work that reported at once would start another.
      const started = Promise.resolve().then(() => this.run(name, work));
      this.#started.set(name, started);
    }
  }

  /** Lets all that was needed and has failed be tried again, when it is next wanted. */
  forgetFailures() {
    for (const name of this.#failed) if (this.#started.has(name)) this.forgetFailure(name);
  }

  /** Returns whether the load had failed. */
  forgetFailure(name: string) {
    if (!this.#failed.delete(name)) return false;
    this.#started.delete(name);
    this.errors.delete(name);
    return true;
  }

  /** Never rejects. */
  async run(name: string, work: Work) {
    let over = false;
    this.errors.delete(name);
    this.#failed.delete(name);
    try {
      await work((fraction) => {
        if (over) return;
        this.progress.set(name, fraction);
        this.#onChange();
      });
    } catch (error) {
      this.#failed.add(name);
      this.fail(error, () => this.run(name, work), name);
    }
    over = true;
    this.progress.delete(name);
    this.#onChange();
  }

  /** Tells the player in plain words, and the page the cause. */
  fail(error: unknown, retry?: () => void, name: string = "") {
    const { plain, message } = asFailure(error);
    this.errors.set(name, { message: plain, retry });
    this.#onChange(message);
  }

  /** Waits for the needed loads that `matter`, including any that begin meanwhile. */
  async settled(matter: (name: string) => boolean) {
    for (const [name, started] of this.#started) if (matter(name)) await started;
  }
}
