// Brings a record in by paste, file picker or drag and drop.
import { decode, maxBytes, readEach } from "#widget";
import { button, h, setText } from "../../dom.js";
import { causeOf, say } from "../../say.js";
import { gameList, players } from "./game-list.js";

/** @import { Reading } from "#types" */

/** Longer text is read on the engine's thread, so that the page stays responsive. */
const LONG_TEXT = 50_000;
const DROP_EVENTS = ["paste", "dragover", "drop"];

export class Opener {
  #text = h("textarea", {
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: say("open.example"),
  });
  #file = h("input", { type: "file", hidden: true });
  #problem = h("p", { class: "problem", role: "alert" });
  #choices = h("div", { class: "stack" });
  node = h(
    "div",
    { class: "stack" },
    h("label", { class: "stack" }, say("open.prompt"), this.#text),
    h(
      "div",
      { class: "row" },
      button(say("open.text"), () => this.#read(this.#text.value), {
        class: "plain",
        "data-primary": true,
      }),
      button(say("open.file"), () => this.#file.click(), { class: "plain" }),
      this.#file,
    ),
    this.#problem,
    this.#choices,
  );
  #game;
  #menu;
  #host;
  #listening = false;
  #reading = new AbortController();

  /**
   * @param {import("../game.js").Game} game
   * @param {import("./menu.js").Menu} menu
   * @param {HTMLElement} host
   */
  constructor(game, menu, host) {
    this.#game = game;
    this.#menu = menu;
    this.#host = host;
    this.#file.onchange = () => {
      const [file] = this.#file.files ?? [];
      if (file) this.#read(file);
      // Otherwise the same file, once mended, could not be chosen again.
      this.#file.value = "";
    };
  }

  /** @param {boolean} accept */
  acceptDrops(accept) {
    if (accept === this.#listening) return;
    this.#listening = accept;
    for (const type of DROP_EVENTS)
      this.#host[accept ? "addEventListener" : "removeEventListener"](type, this);
    if (!accept) this.#reading.abort();
  }

  /** @param {Event & Partial<ClipboardEvent & DragEvent>} event */
  handleEvent(event) {
    const data = event.clipboardData ?? event.dataTransfer;
    const source = data?.files[0] ?? data?.getData("text/plain");
    const typed = event.composedPath().includes(this.#text) && typeof source === "string";
    if (typed && source.length < LONG_TEXT) return;
    event.preventDefault();
    if (source && event.type !== "dragover") this.#read(source);
  }

  /** @param {string | File} source */
  async #read(source) {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    setText(this.#problem, "");
    try {
      // One byte over the limit is enough for the reader to refuse a file of any size.
      const text =
        typeof source === "string"
          ? source
          : decode(new Uint8Array(await source.slice(0, maxBytes() + 1).arrayBuffer()));
      const games = await this.#gamesIn(text, signal);
      signal.throwIfAborted();
      this.#offer(games);
    } catch (error) {
      if (signal.aborted) return;
      this.#choices.replaceChildren();
      setText(this.#problem, causeOf(error));
      this.#menu.show("open");
    }
  }

  /**
   * @param {string} text
   * @param {AbortSignal} signal
   * @returns {Promise<Reading[]>}
   */
  async #gamesIn(text, signal) {
    if (text.length < LONG_TEXT || text.length > maxBytes()) return readEach(text);
    this.#choices.replaceChildren(h("p", {}, say("open.reading")));
    this.#menu.show("open");
    return this.#game.engine.ask({ method: "readEach", text }, signal).catch(() => {
      signal.throwIfAborted();
      return readEach(text);
    });
  }

  /** @param {Reading[]} games */
  #offer(games) {
    const [first] = games;
    if (games.length === 1) {
      if ("error" in first) throw new Error(first.error);
      this.#choices.replaceChildren();
      return this.#menu.study(first);
    }
    // Described only when shown or searched, since there may be many thousands.
    const entries = games.map((game, index) => () => {
      const number = `${index + 1}. `;
      if ("error" in game) return { title: number + say("open.unsupported"), detail: game.error };
      const detail = say("list.moves", { count: game.ply });
      return { title: number + players(game), detail, pick: () => this.#menu.study(game) };
    });
    const search = h("input", {
      type: "search",
      "aria-label": say("open.search"),
      placeholder: say("open.search"),
    });
    const list = h("div", {}, gameList(entries));
    search.oninput = () => {
      const wanted = search.value.trim().toLowerCase();
      list.replaceChildren(
        gameList(entries.filter((entry) => entry().title.toLowerCase().includes(wanted))),
      );
    };
    search.hidden = games.length < 10;
    this.#choices.replaceChildren(
      h("p", {}, say("open.pick", { count: games.length })),
      search,
      list,
    );
    this.#menu.show("open");
  }
}
