// <outflank-game>: the public face of the widget. It passes attributes and calls on to a Game.
import { widgetWasm } from "#files";
import init, { useWording } from "#widget";
import { download } from "../download.js";
import { causeOf, excerpt, say, wording } from "../say.js";
import { checkedText } from "../arguments.js";
import { NAMES, camelCase, readAttribute } from "./attributes.js";
import { Game, fire } from "./game.js";
import { Layout } from "./layout.js";

/** @typedef {import("./attributes.js").Name} Name */

/** @type {Promise<void> | undefined} */
let loaded;

/** Every element on a page shares one WebAssembly instance. */
async function loadWidget() {
  try {
    if (!globalThis.WebAssembly) throw new Error(say("load.noWebAssembly"));
    await init({ module_or_path: await download(widgetWasm()) });
    useWording(wording);
  } catch (error) {
    loaded = undefined;
    throw error;
  }
}

// A server has no HTMLElement, and must still be able to import this file.
export class OutflankGame extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = NAMES;

  static {
    for (const name of NAMES) {
      Object.defineProperty(this.prototype, camelCase(name), {
        configurable: true,
        enumerable: true,
        /** @this {OutflankGame} */
        get() {
          return readAttribute(name, this.getAttribute(name)).value;
        },
        /** @this {OutflankGame} */
        set(value) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  #layout = new Layout(this);
  /** @type {Game | undefined} */
  #game;
  #ready;

  constructor() {
    super();
    // A property that was set before the element was defined hides the accessor until it is moved.
    for (const property of NAMES.map(camelCase).filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, property);
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
    }
    this.#ready = (loaded ??= Promise.resolve().then(loadWidget)).then(
      () => this.#start(),
      (error) => this.#giveUp(error),
    );
    // The failure is shown and fired, so a page that never awaits `ready` has not missed it.
    this.#ready.catch(() => {});
  }

  connectedCallback() {
    this.#game?.setLive(true);
  }

  disconnectedCallback() {
    // An element that is only being moved is back before the microtask, and goes on thinking.
    queueMicrotask(() => this.#game?.setLive(this.isConnected));
  }

  /**
   * @param {Name} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before !== after) this.#game?.attributeChanged(name);
    if (!this.#game) this.#layout.reserveSpace();
  }

  get ready() {
    return this.#ready;
  }

  get state() {
    return this.#game ? structuredClone(this.#game.view.state) : null;
  }

  /** @param {string} square */
  play(square) {
    this.#started.play(checkedText("square", square));
  }

  newGame() {
    this.#started.send("newGame");
  }

  undo() {
    this.#started.send("undo");
  }

  redo() {
    this.#started.send("redo");
  }

  /** @param {number} ply */
  goTo(ply) {
    if (!Number.isInteger(ply) || ply < 0 || ply >= 2 ** 32) {
      throw new RangeError(say("api.notWhole", { name: "ply", value: excerpt(ply) }));
    }
    this.#started.send("goTo", ply);
  }

  /** @param {string} record */
  load(record) {
    this.#started.load(checkedText("record", record));
  }

  /** @param {string} format */
  export(format) {
    return this.#started.export(checkedText("format", format));
  }

  get #started() {
    if (!this.#game) throw new Error(say("api.notReady"));
    return this.#game;
  }

  async #start() {
    // The HTML parser runs microtasks after the constructor, before it has set any attribute.
    if (!this.isConnected) await new Promise((parsed) => setTimeout(parsed));
    const game = (this.#game = new Game(this));
    this.#layout.show(game);
    game.start();
    game.setLive(this.isConnected);
  }

  /** @param {unknown} error */
  #giveUp(error) {
    const refused = /CSP|Security Policy|unsafe-eval/i.test(causeOf(error));
    const message = say("load.widgetFailed", {
      cause: refused ? say("load.policy") : causeOf(error),
    });
    this.#layout.showFailure(message);
    fire(this, "error", { message });
    throw new Error(message, { cause: error });
  }
}
