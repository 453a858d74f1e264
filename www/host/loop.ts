// The dispatch loop: an action goes to Rust's session, and the timer, the workers and storage are
// made to match the update that comes back.
import type { Action, Event, Message, Response, Update } from "#protocol";
import { Widget } from "#widget";
import { randomSeed } from "../arguments.js";
import { folded } from "../locales/folded.js";
import { Storage } from "./storage.js";
import { Workers } from "./workers.js";

/** `cause` is that of a failure, for the page. */
type Listener = (events: Event[], cause?: string) => void;

const utcOffset = () => -new Date().getTimezoneOffset();

export class Loop {
  widget = new Widget(randomSeed(), folded);
  /** The answer to the last action. */
  latest: Update | undefined;
  /** The share of the engine's files that has arrived, while they load. */
  engineProgress: number | null = null;

  #listener: Listener;
  /** There is one while a timer, workers and listeners may be held. */
  #running: AbortController | undefined;
  #storage: Storage | undefined;
  #utcOffset = utcOffset();
  #lastStoreJob: number | undefined;
  /** Those that the listener has yet to hear. */
  #events: Event[] = [];
  #workers = new Workers({
    onReply: (id, reply) => this.dispatch({ type: "engineReplied", id, reply }),
    onFailure: (id, { plain, message }) => {
      this.dispatch({ type: "engineFailed", id, cause: plain });
      this.#listener([], message);
    },
    onLoading: (fraction) => {
      this.engineProgress = fraction;
      this.#listener([]);
    },
  });

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** Returns why the action was refused, if it was. */
  dispatch(action: Action): Message | undefined {
    // No event tells of a new time zone.
    if (this.#utcOffset !== utcOffset()) {
      this.#utcOffset = utcOffset();
      this.dispatch({ type: "timeZoneChanged", utcOffset: this.#utcOffset });
    }
    return this.#carryOut(this.widget.dispatch(JSON.stringify(action), Date.now()));
  }

  restore(backup: string) {
    return this.#carryOut(this.widget.restore(backup, Date.now()));
  }

  useStorage(key: string | null) {
    this.#storage = key === null ? undefined : new Storage(key.toWellFormed());
    if (this.#running) this.#listen();
    const values = this.#storage?.readLocal() ?? null;
    this.dispatch({ type: "useStorage", values, utcOffset: utcOffset() });
  }

  /** Starts the timer and the workers, and follows other tabs. */
  resume() {
    this.#listen();
    this.#matchJobs();
  }

  /** Lets go of all but the session. Storage's jobs still go on. */
  release() {
    this.#running?.abort();
    this.#running = undefined;
    this.widget.release();
    this.#workers.release();
  }

  /** Takes in what others may have stored. */
  catchUp() {
    if (this.#storage) this.dispatch({ type: "storageChanged", values: this.#storage.readLocal() });
  }

  #listen() {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    this.#storage?.watch(signal, () => this.catchUp());
    const followVisibility = () => {
      this.#matchJobs();
      if (!document.hidden) this.catchUp();
    };
    document.addEventListener("visibilitychange", followVisibility, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.catchUp(), { signal });
  }

  #carryOut(json: string): Message | undefined {
    const response: Response = JSON.parse(json);
    if (response.type === "refused") return response.cause;
    const { local, events } = (this.latest = response.update);
    this.#events.push(...events);
    const keys = this.#storage?.writeLocal(local) ?? [];
    if (keys.length > 0) return this.dispatch({ type: "localRefused", keys });
    this.#matchJobs();
    this.#listener(this.#events.splice(0));
  }

  #matchJobs() {
    if (!this.latest) return;
    const { jobs } = this.latest;
    if (jobs.store && jobs.store.id !== this.#lastStoreJob) {
      const id = (this.#lastStoreJob = jobs.store.id);
      this.#storage?.run(jobs.store, (reply) => {
        // The session refuses entries of the wrong shape, which only another script can have put there.
        if (this.dispatch({ type: "storeReplied", id, reply }))
          this.dispatch({
            type: "storeReplied",
            id,
            reply: { type: "failed", fault: "unavailable" },
          });
      });
    }
    if (!this.#running) return;
    this.widget.keepTime((id: number) => this.dispatch({ type: "timerFired", id }));
    // An analysis may run for minutes, and nobody would see it.
    const engine = jobs.engine.filter(
      ({ request }) => !document.hidden || request.type !== "analyzeMoves",
    );
    this.#workers.match({ ...jobs, engine });
  }
}
