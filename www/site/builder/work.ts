// What the owner has entered for one kind of board, and the changes that can be undone.
import type { Attributes } from "../dom.js";
import type { Kind } from "./kinds.js";

/** Undo must not use up the storage that the rest of the owner's site has. */
const MOST_CHARACTERS = 200_000;
const MOST_STATES = 100;
/** Typing is one change until it pauses for this long. */
const PAUSE_MS = 1000;

const FIRST_VALUES: Partial<Record<Kind, Attributes>> = {
  play: { keeps: "on" },
  diagram: { controls: "bare", width: "280" },
};

export class Work {
  readonly kind: Kind;
  /** Counts the times that all the values were replaced, by undo or by another tab. */
  revision = 0;
  /** False if the browser has refused to store the last change. */
  isKept = true;

  #key: string;
  #onChange: () => void;
  #states: Attributes[];
  #at = 0;
  #typing = { field: "", time: 0 };

  constructor(kind: Kind, onChange: () => void) {
    this.kind = kind;
    this.#key = `outflank-builder:${kind}`;
    this.#onChange = onChange;
    this.#states = [FIRST_VALUES[kind] ?? {}];
    this.#read();
    addEventListener("storage", ({ key }) => key === this.#key && (this.#read(), onChange()));
  }

  /** By field. One that is missing or empty has its default. */
  get values() {
    return this.#states[this.#at];
  }

  /** `field` is the one that is being typed in, if any is. */
  change = (changes: Attributes, field = "") => {
    const [before, time] = [this.#typing, Date.now()];
    this.#typing = { field, time };
    const goesOn = field && field === before.field && time - before.time < PAUSE_MS;
    this.#add({ ...this.values, ...changes }, goesOn ? this.#at : this.#at + 1);
  };

  clear = () => this.#add(FIRST_VALUES[this.kind] ?? {}, this.#at + 1);

  canStep = (by: number) => this.#at + by in this.#states;

  /** -1 undoes, and 1 redoes. */
  step(by: number) {
    this.#at += by;
    this.#typing.field = "";
    this.revision++;
    this.#write();
  }

  #add(values: Attributes, at: number) {
    const states = [...this.#states.slice(0, at), values].slice(-MOST_STATES);
    while (states.length > 2 && JSON.stringify(states).length > MOST_CHARACTERS) states.shift();
    [this.#states, this.#at] = [states, states.length - 1];
    this.#write();
  }

  #write() {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ states: this.#states, at: this.#at }));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
    this.#onChange();
  }

  #read() {
    try {
      const { states, at } = JSON.parse(localStorage.getItem(this.#key) ?? "");
      if (states[at]) [this.#states, this.#at] = [states, at];
      this.revision++;
    } catch {
      // Nothing is stored, or storage is blocked, which the first change tells.
    }
  }
}
