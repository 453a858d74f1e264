// One element's line to the strong engine: requests in turn, each of which can be called off.
import { startThinker } from "./thinker.js";

/** A search with less time left than this ends sooner than a new worker would start. */
const WORTH_WAITING_MS = 120;

export class EngineLink {
  loading = false;
  /** @type {{ ready: Promise<import("./thinker.js").Thinker>, life: AbortController } | undefined} */
  #thinker;
  #everStarted = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #onLoading;

  /** @param {() => void} onLoading called when `loading` has changed */
  constructor(onLoading) {
    this.#onLoading = onLoading;
  }

  /** Starts the engine ahead of its first request, which will report any failure. */
  warmUp() {
    if (!this.#everStarted) this.#start().catch(() => {});
  }

  /**
   * @param {import("./thinker.js").Request} request
   * @param {AbortSignal} signal
   */
  ask(request, signal) {
    const reply = this.#queue.then(() => this.#run(request, signal));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  stop() {
    this.#drop();
    this.#everStarted = this.loading = false;
  }

  #drop() {
    this.#thinker?.life.abort();
    this.#thinker = undefined;
  }

  #start() {
    if (!this.#thinker) {
      const life = new AbortController();
      const ready = startThinker(life.signal);
      this.#thinker = { ready, life };
      this.#everStarted = this.loading = true;
      queueMicrotask(this.#onLoading);
      const settle = (/** @type {boolean} */ started) => {
        if (life.signal.aborted) return;
        if (!started) this.#drop();
        this.loading = false;
        this.#onLoading();
      };
      ready.then(
        () => settle(true),
        () => settle(false),
      );
    }
    return this.#thinker.ready;
  }

  /**
   * @param {import("./thinker.js").Request} request
   * @param {AbortSignal} signal
   */
  async #run(request, signal) {
    signal.throwIfAborted();
    const think = await this.#start();
    signal.throwIfAborted();
    const running = this.#thinker;
    const discard = () => void (this.#thinker === running && this.stop());
    const due = performance.now() + (request.thinkMs ?? Infinity);
    // A busy worker cannot hear "stop", so it is replaced.
    const callOff = () => void (due - performance.now() > WORTH_WAITING_MS && discard());
    signal.addEventListener("abort", callOff);
    try {
      const reply = await think(request).catch((error) => {
        discard();
        throw error;
      });
      signal.throwIfAborted();
      return reply;
    } finally {
      signal.removeEventListener("abort", callOff);
    }
  }
}
