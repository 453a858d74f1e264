// The small values of one storage key, in localStorage and sessionStorage. They are never parsed here.
import type { Area, LocalValue } from "#protocol";

const SITE_KEY = "outflank";

/** Where storage is blocked, even naming it throws. */
const storageOf = (area: Area) => (area === "tab" ? sessionStorage : localStorage);

export class LocalStore {
  #prefix: string;
  #areas: Area[] = ["shared", "tab"];

  constructor(storageKey: string) {
    this.#prefix = `outflank:${encodeURIComponent(storageKey)}:`;
    if (storageKey === SITE_KEY) this.#areas.push("site");
  }

  /** Whether a key of localStorage is one of the shared values. */
  holds(key: string) {
    return key.startsWith(this.#prefix);
  }

  readAll() {
    return this.#areas.flatMap((area) => this.#read(area));
  }

  /** Returns whether the value has been written. */
  write({ area, key, text }: LocalValue) {
    try {
      if (text === null) storageOf(area).removeItem(this.#prefixOf(area) + key);
      else storageOf(area).setItem(this.#prefixOf(area) + key, text);
      return true;
    } catch {
      return false;
    }
  }

  #prefixOf(area: Area) {
    return area === "site" ? "outflank-site:" : this.#prefix;
  }

  #read(area: Area): LocalValue[] {
    const prefix = this.#prefixOf(area);
    try {
      const storage = storageOf(area);
      // Half of a surrogate pair has no UTF-8 form, and would have all the values refused.
      return Object.keys(storage)
        .filter((key) => key.startsWith(prefix) && key.isWellFormed())
        .map((key) => ({
          area,
          key: key.slice(prefix.length),
          text: storage.getItem(key)?.toWellFormed() ?? null,
        }));
    } catch {
      // The first write tells the player that storage is blocked.
      return [];
    }
  }
}
