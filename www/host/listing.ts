// Turns pasted text or chosen files into a list of games, and opens one of them.
import type { Action, GameTree, Listed, Message } from "#protocol";
import { isLink, listGames } from "#widget";
import type { Listing } from "./context.js";
import { importModule } from "./download.js";
import type { FileLister } from "./file-lister.js";
import { LONG_TEXT } from "./file-text.js";

export interface ListingHost {
  attempt(action: Action): Message | undefined;
  onChange(): void;
  onFailure(error: unknown, retry: () => void): void;
}

export interface Reading {
  entries: Listed[];
  faults: Message[];
}

/** A text's only game is no list if it is bad, unless there is something to open in its place. */
export function readingOf(entries: Listed[]): Reading {
  const [first] = entries;
  const isRefused = entries.length === 1 && first.type === "bad" && !first.offers;
  return isRefused ? { entries: [], faults: [first.cause] } : { entries, faults: [] };
}

export function listOnPage(text: string): Reading {
  try {
    return readingOf(JSON.parse(listGames(text)));
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    return { entries: [], faults: [JSON.parse(thrown)] };
  }
}

export async function newLister() {
  const { FileLister } = await importModule("file-lister", () => import("./file-lister.js"));
  return new FileLister();
}

export class RecordListing implements Listing {
  state: Listing["state"] = null;
  opened: number | null = null;
  /** Whether the screen Open shows a reading's progress. Leaving it calls that reading off. */
  showsProgress = false;

  #host: ListingHost;
  #requests = 0;
  #reading: AbortController | undefined;
  #files: FileLister | undefined;

  constructor(host: ListingHost) {
    this.#host = host;
  }

  async read(source: File[] | string) {
    this.stop();
    const id = ++this.#requests;
    [this.state, this.opened] = [{ id }, null];
    if (typeof source === "string" && isLink(source)) {
      this.state = { id, entries: [], faults: [] };
      return this.#attempt({ type: "openLink", text: source.toWellFormed() });
    }
    const { signal } = (this.#reading = new AbortController());
    const onProgress = (games: number) => {
      if (signal.aborted) return;
      this.state = { id, games };
      if (this.showsProgress) return this.#host.onChange();
      this.#show();
      this.showsProgress = true;
    };
    this.#host.onChange();
    try {
      const { entries, faults } = await (typeof source === "string" && source.length < LONG_TEXT
        ? listOnPage(source)
        : (this.#files ??= await newLister()).list(source, signal, onProgress));
      if (signal.aborted) return;
      [this.state, this.showsProgress] = [{ id, entries, faults }, false];
      if (entries.length === 1 && entries[0].type === "game" && faults.length === 0) this.open(0);
      else this.#show();
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.#host.onFailure(error, () => this.read(source));
    }
  }

  open = (index: number, mended?: GameTree) => {
    const entry = this.state?.entries?.[index];
    const game = entry?.type === "game" ? entry.game : mended;
    if (!game) return;
    this.opened = index;
    this.#attempt({ type: "open", game, ply: null });
  };

  cancel = () => {
    this.stop();
    this.#host.onChange();
  };

  /** Calls off a reading that is under way. */
  stop() {
    if (!this.state?.entries) this.state = null;
    this.#reading?.abort();
    this.showsProgress = false;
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
}
