// The page's own record: the text of `game`, or else of the file that `src` names.
import type { Listed } from "#protocol";
import { listOnPage } from "./listing.js";
import { fetchRecord } from "./record.js";

export class RecordSource {
  /** Null if there is none, or if it has not arrived. */
  text: string | null = null;
  /** Whether `src` is in force and its text has not arrived. */
  isMissing = false;

  #requests = 0;
  #fetched: string | undefined;
  #games: Listed[] | undefined;

  /** Those of `src`. */
  get games() {
    return (this.#games ??= this.#fetched ? listOnPage(this.#fetched) : []);
  }

  /** Rejects with a `Failure`. Gives false if a later call has overtaken this one. */
  async open(game: string | null, src: string | null, base: string) {
    const request = ++this.#requests;
    this.text = game?.toWellFormed() ?? null;
    this.isMissing = game === null && src !== null;
    this.#fetched = this.#games = undefined;
    if (game !== null || src === null) return true;
    const text = await fetchRecord(src, base).catch((error) => {
      if (request === this.#requests) throw error;
    });
    if (request !== this.#requests || text === undefined) return false;
    [this.text, this.#fetched, this.#games, this.isMissing] = [text, text, undefined, false];
    return true;
  }
}
