// One element's words, which follow its `lang`.
import { Words, languageFor, loadWords } from "../locales/words.js";
import { languageTagOf, observeLanguage } from "./language.js";
import type { LoadTracker } from "./load-tracker.js";

export class Wording {
  /** There are none until the page's language has arrived or failed. */
  words: Words | undefined;

  #element: HTMLElement;
  #loads: LoadTracker;
  #observer = new MutationObserver(() => this.update());
  #language = "";
  #loading: Promise<void> | undefined;

  constructor(element: HTMLElement, loads: LoadTracker) {
    this.#element = element;
    this.#loads = loads;
  }

  connect() {
    observeLanguage(this.#element, this.#observer);
    this.update();
  }

  release() {
    this.#observer.disconnect();
  }

  update() {
    const language = languageFor(languageTagOf(this.#element));
    if (language === this.#language) return;
    this.#language = language;
    this.#loading = this.#loads.run("words", async () => {
      try {
        const words = await (this.words?.inLanguage(language) ?? loadWords(language));
        if (language !== this.#language) return;
        this.words = words;
        // A screen may have failed only for want of the last language's wording.
        this.#loads.forgetFailures();
      } catch (error) {
        if (language !== this.#language) return;
        this.words ??= new Words("en");
        throw error;
      }
    });
  }

  /** Waits for the language in force, which may change meanwhile. */
  async settled() {
    for (let awaited; awaited !== this.#loading;) await (awaited = this.#loading);
  }

  async loadRest() {
    // A language that is still downloading was requested without the rest, so wait for it.
    await this.settled();
    await this.words?.loadRest();
  }
}
