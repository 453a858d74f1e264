// Turns pasted text or chosen files into a list of games, and opens one of them.
import type { Action, Listed, Message } from "#protocol";
import { isLink, listGames, maxBytes } from "#widget";
import type { WthorCall } from "../engine/questions.js";
import type { Listing } from "./context.js";
import { importModule } from "./download.js";
import { EngineWorker } from "./engine-worker.js";
import type { FileLister, Reading } from "./file-lister.js";

/** Longer text is read in the engine's worker, so that the page stays responsive. */
const LONG_TEXT = 50_000;

export interface ListingHost {
  attempt(action: Action): Message | undefined;
  onChange(): void;
  onFailure(error: unknown, retry: () => void): void;
}

/** Gives one bad entry if the text cannot be read at all. */
export function listOnPage(text: string): Listed[] {
  try {
    return JSON.parse(listGames(text));
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    return [{ type: "bad", cause: JSON.parse(thrown) }];
  }
}

export class RecordListing implements Listing {
  state: Listing["state"] = null;
  opened: number | null = null;

  #host: ListingHost;
  #requests = 0;
  /** There is one only while the screen Open is on top. */
  #worker: EngineWorker | undefined;
  #files: FileLister | undefined;

  constructor(host: ListingHost) {
    this.#host = host;
  }

  async read(source: File[] | string) {
    this.stop();
    const request = (this.state = { id: ++this.#requests });
    this.opened = null;
    if (typeof source === "string" && isLink(source)) {
      this.state = { ...request, entries: [], faults: [] };
      return this.#attempt({ type: "openLink", text: source.toWellFormed() });
    }
    this.#host.onChange();
    try {
      const reading = await this.#list(source);
      if (this.state !== request) return;
      this.state = { ...request, ...reading };
      if (reading.entries.length === 1 && reading.faults.length === 0) this.open(0);
      else this.#show();
    } catch (error) {
      if (this.state !== request) return;
      this.stop();
      this.#host.onFailure(error, () => this.read(source));
    }
  }

  open = (index: number) => {
    const entry = this.state?.entries?.[index];
    if (entry?.type !== "game") return;
    this.opened = index;
    this.#attempt({ type: "open", game: entry.game, ply: null });
  };

  get hasWorker() {
    return this.#worker !== undefined;
  }

  /** Calls off a reading that is under way. */
  stop() {
    if (!this.state?.entries) this.state = null;
    this.#worker?.stop();
    this.#worker = undefined;
  }

  #attempt(action: Action) {
    const cause = this.#host.attempt(action);
    if (!cause || !this.state) return;
    [this.state, this.opened] = [{ ...this.state, faults: [cause] }, null];
    this.#show();
  }

  #show() {
    this.#host.attempt({ type: "go", route: { type: "open" } });
  }

  /** Rejects with a `Failure` if the worker fails or is stopped. */
  async #list(source: File[] | string): Promise<Reading> {
    if (typeof source === "string") {
      const entries = await this.#listText(source);
      const [first] = entries;
      const isRefused = entries.length === 1 && first.type === "bad";
      return isRefused ? { entries: [], faults: [first.cause] } : { entries, faults: [] };
    }
    const { FileLister } = await importModule("file-lister", () => import("./file-lister.js"));
    this.#files ??= new FileLister(
      (text) => this.#listText(text),
      (call) => this.#ask(call),
    );
    return this.#files.list(source);
  }

  async #listText(text: string) {
    if (text.length < LONG_TEXT || text.length > maxBytes()) return listOnPage(text);
    const request = this.state;
    return this.#ask({ type: "listGames", text }).catch((error) => {
      if (this.state !== request) throw error;
      return listOnPage(text);
    });
  }

  async #ask(question: WthorCall | { type: "listGames"; text: string }) {
    if (!this.state) throw new Error("The reading has been called off.");
    // This may take a while, which that screen shows.
    this.#show();
    if (!this.#worker || this.#worker.isStopped) this.#worker = new EngineWorker();
    const worker = this.#worker;
    return worker.ask(question).catch((error) => {
      worker.stop();
      throw error;
    });
  }
}
