// All that is kept under one storage key, and word of what other tabs and elements write there.
import type { LocalValue, StoreJob, StoreReply } from "#protocol";
import { Database } from "./database.js";
import { LocalStore } from "./local-store.js";

/** Changes that come within this time of each other are told as one. */
const BURST_MS = 20;

export class Storage {
  #name: string;
  #local: LocalStore;
  #database: Database;
  #channel: BroadcastChannel | undefined;
  #isWatched = false;
  #isBusy = false;

  constructor(storageKey: string) {
    this.#name = `outflank:${storageKey}:library`;
    this.#local = new LocalStore(storageKey);
    this.#database = new Database(this.#name);
  }

  readLocal() {
    return this.#local.readAll();
  }

  /** Returns the keys that could not be written. */
  writeLocal(values: LocalValue[]) {
    const refused = values.filter((value) => !this.#local.write(value));
    if (values.some((value) => value.area === "shared" && !refused.includes(value))) this.#post();
    return refused.map(({ key }) => key);
  }

  async run(job: StoreJob, onReply: (reply: StoreReply) => void) {
    this.#isBusy = true;
    const reply = await this.#database.run(job);
    this.#isBusy = false;
    if (reply.type === "written") this.#post();
    // The reply may call for another job, which then finds the database still open.
    onReply(reply);
    this.#closeIfIdle();
  }

  /** Calls `onChange` after others have written, until `signal` aborts. */
  watch(signal: AbortSignal, onChange: () => void) {
    let timer: number | undefined;
    const tellSoon = () =>
      (timer ??= setTimeout(() => {
        timer = undefined;
        onChange();
      }, BURST_MS));
    const channel = (this.#channel = this.#openChannel());
    channel?.addEventListener("message", tellSoon, { signal });
    // A message can reach another process before the local value that it tells of.
    addEventListener(
      "storage",
      ({ key }) => (key === null || this.#local.holds(key)) && tellSoon(),
      {
        signal,
      },
    );
    this.#isWatched = true;
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      channel?.close();
      [this.#channel, this.#isWatched] = [undefined, false];
      this.#closeIfIdle();
    });
  }

  #closeIfIdle() {
    if (!this.#isWatched && !this.#isBusy) this.#database.close();
  }

  #post() {
    const channel = this.#channel ?? this.#openChannel();
    channel?.postMessage(null);
    if (channel !== this.#channel) channel?.close();
  }

  #openChannel() {
    try {
      return new BroadcastChannel(this.#name);
    } catch {
      // Firefox refuses one where it blocks storage.
      return undefined;
    }
  }
}
