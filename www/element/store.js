// Versioned JSON in localStorage, under one name. Nothing here throws, or overwrites what it cannot read.

export const FORMAT_VERSION = 1;

/** @typedef {"damaged" | "newer" | "unavailable"} Trouble */

export class Store {
  #prefix;
  #onTrouble;

  /**
   * @param {string} name
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(name, onTrouble) {
    this.#prefix = `outflank:${encodeURIComponent(name)}:`;
    this.#onTrouble = onTrouble;
  }

  /**
   * The value under `key`. One that is newer, or that `check` throws on, is set aside.
   * @template T
   * @param {string} key
   * @param {(data: any) => T} check
   * @returns {T | undefined}
   */
  read(key, check) {
    return this.#attempt(() => this.#readOrSetAside(key, check));
  }

  /**
   * Replaces the value under `key`, unless one that cannot be read could not be set aside.
   * @param {string} key
   * @param {object} data
   * @param {(data: any) => unknown} check
   */
  write(key, data, check) {
    return this.#attempt(() => {
      // Another tab may have put a newer format there since this one last looked.
      this.#readOrSetAside(key, check);
      localStorage.setItem(
        this.#prefix + key,
        JSON.stringify({ version: FORMAT_VERSION, ...data }),
      );
      return true;
    });
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt(() => localStorage.removeItem(this.#prefix + key));
  }

  /**
   * The keys that begin with `start`, in order.
   * @param {string} start
   */
  keys(start) {
    const all = this.#attempt(() => Object.keys(localStorage)) ?? [];
    const own = all.filter((key) => key.startsWith(this.#prefix + start));
    return own.map((key) => key.slice(this.#prefix.length)).sort();
  }

  /**
   * @template T
   * @param {string} key
   * @param {(data: any) => T} check
   */
  #readOrSetAside(key, check) {
    const text = localStorage.getItem(this.#prefix + key);
    if (text === null) return undefined;
    /** @type {Trouble} */
    let trouble = "damaged";
    try {
      const data = JSON.parse(text);
      if (data.version === FORMAT_VERSION) return check(data);
      if (data.version > FORMAT_VERSION) trouble = "newer";
    } catch {
      // It is damaged, which is told below.
    }
    localStorage.setItem(`${this.#prefix}aside:${key}:${uniqueStamp()}`, text);
    localStorage.removeItem(this.#prefix + key);
    this.#onTrouble(trouble);
    return undefined;
  }

  /**
   * In a sandbox, even naming `localStorage` throws.
   * @template T
   * @param {() => T} work
   */
  #attempt(work) {
    try {
      return work();
    } catch {
      this.#onTrouble("unavailable");
      return undefined;
    }
  }
}

let lastStamp = 0;

/** A name that sorts by time, and that no other tab will choose. */
export function uniqueStamp() {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return `${lastStamp}-${Math.random().toString(36).slice(2, 8)}`;
}
