// The page's own record: the text of `game`, or else of the file that `src` names.
import type { Listed } from "#protocol";
import { type ListingHost, listOnPage, newLister } from "./listing.js";
import { fetchRecord } from "./record.js";

/** A shorter text is listed on the page in less time than a worker takes to download. */
const LONG_SOURCE = 500_000;

export class RecordSource {
  /** Null if there is none, or if it has not arrived. */
  text: string | null = null;
  /** Whether `src` is in force and its text has not arrived. */
  isMissing = false;

  #host;
  #request = new AbortController();
  #fetched: string | undefined;
  #games: Listed[] | undefined;
  /** There is one while a worker lists the games. */
  #listing: AbortController | undefined;

  constructor(host: Omit<ListingHost, "attempt">) {
    this.#host = host;
  }

  /** Those of `src`. There are none until a long text has been read. */
  get games() {
    const text = this.#fetched;
    if (!this.#games && text && text.length >= LONG_SOURCE) this.#listInWorker(text);
    return (this.#games ??= text && !this.#listing ? listOnPage(text).entries : []);
  }

  /** Rejects with a `Failure`. Gives false if a later call has overtaken this one. */
  async open(game: string | null, src: string | null, base: string) {
    this.release();
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    this.text = game?.toWellFormed() ?? null;
    this.isMissing = game === null && src !== null;
    this.#fetched = this.#games = undefined;
    if (game !== null || src === null) return true;
    const text = await fetchRecord(src, base, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted || text === undefined) return false;
    [this.text, this.#fetched, this.#games, this.isMissing] = [text, text, undefined, false];
    return true;
  }

  /** Calls off the listing. It starts again when the games are next asked for. */
  release() {
    this.#listing?.abort();
    if (this.#listing) this.#listing = this.#games = undefined;
  }

  async #listInWorker(text: string) {
    const { signal } = (this.#listing = new AbortController());
    try {
      const { entries } = await (await newLister()).list(text, signal);
      if (signal.aborted) return;
      [this.#games, this.#listing] = [entries, undefined];
      this.#host.onChange();
    } catch (error) {
      if (!signal.aborted) this.#host.onFailure(error, () => this.release());
    }
  }
}
