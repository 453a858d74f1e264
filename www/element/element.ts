// <outflank-game>: attributes and methods go in as actions, and events come out.
import type { Action, Setting } from "#protocol";
import { checkedText, excerpt } from "../arguments.js";
import type { Waiting } from "../host/context.js";
import { Host, type PageEvent } from "../host/host.js";
import { english } from "../locales/english.js";
import {
  MIRRORED_NAMES,
  NAMES,
  SETTING_NAMES,
  camelCase,
  readAttribute,
  readSetting,
} from "./attributes.js";
import { handleDrops, ignoreStraySecondTaps, keepTyping, takesRecords } from "./input.js";
import { SITE } from "./site.js";

/** What these attributes read as where a game opens on the start position, with its usual dots. */
const FRESH_GAME = {
  mode: "play",
  side: "black",
  opening: "standard",
  handicap: 0,
  markers: "dots",
  game: null,
  src: null,
};

// A server has no HTMLElement, and must still be able to import this file.
export class OutflankGame extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = NAMES;

  static {
    for (const name of MIRRORED_NAMES) {
      Object.defineProperty(this.prototype, camelCase(name), {
        configurable: true,
        enumerable: true,
        get(this: OutflankGame) {
          return name === "ply" ? this.#ply : this.#read(name);
        },
        set(this: OutflankGame, value) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  #host: Host;
  #isReflecting = false;
  /** The moves up to the one that was played last. */
  #playedTo: string | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const host = (this.#host = new Host(root, {
      text: (name) => this.#read(name) as string | null,
      layoutSettings: () =>
        ({
          mode: this.#read("mode"),
          controls: this.#read("controls"),
          theme: this.#read("theme"),
        }) as Waiting["settings"],
      asksForFreshGame: () =>
        Object.entries(FRESH_GAME).every(([name, value]) => this.#read(name) === value) &&
        this.#read("opponent") !== "external" &&
        this.#read("theme") !== "print",
      sendSettings: () => {
        for (const name of SETTING_NAMES) if (this.hasAttribute(name)) this.#sendSetting(name);
      },
      reflect: (setting) => this.#reflect(setting),
      fire: (event) => this.#fire(event),
    }));
    keepTyping(root);
    ignoreStraySecondTaps(root);
    handleDrops(this, () => host.hasStarted && takesRecords(host.view), host.openRecord);

    // A property that was set before the element was defined hides the accessor until it is moved.
    for (const property of MIRRORED_NAMES.map(camelCase)) {
      if (!Object.hasOwn(this, property)) continue;
      const value = Reflect.get(this, property);
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
    }
  }

  connectedCallback() {
    this.#host.connect();
  }

  disconnectedCallback() {
    // An element that is only being moved is back before the microtask, and goes on thinking.
    queueMicrotask(() => this.isConnected || this.#host.release());
  }

  adoptedCallback() {
    this.#host.release();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null) {
    // The game may have moved on since `ply` was given the same value.
    const isSame = before === after && (name !== "ply" || this.#ply === this.#read(name));
    if (isSame || this.#isReflecting) return;
    if (name === "game" || name === "src") this.#host.recordChanged(name);
    else if (name === "storage-key") this.#host.storageKeyChanged();
    else if (name !== "lang") this.#sendSetting(name);
    else if (this.isConnected) this.#host.wording.update();
  }

  get ready() {
    return this.#host.ready;
  }

  get state() {
    if (!this.#host.hasStarted) return null;
    const { view, words } = this.#host;
    const opening = (!view.gameState && words.table[`opening.${view.opening}`]) || null;
    return { ...structuredClone(view.gameState ?? view.state), opening };
  }

  play(square: string) {
    this.#call({ type: "play", square: checkedText("square", square) });
  }

  newGame() {
    this.#call({ type: "newGame" });
  }

  undo() {
    this.#call({ type: "undo" });
  }

  redo() {
    this.#call({ type: "redo" });
  }

  goTo(ply: number) {
    if (!Number.isInteger(ply) || ply < 0 || ply >= 2 ** 32)
      throw new RangeError(english.say("api.notWhole", { name: "ply", value: excerpt(ply) }));
    this.#call({ type: "goTo", ply });
  }

  load(record: string) {
    this.#call({ type: "load", text: checkedText("record", record) });
  }

  export(format: string, options?: { whole?: boolean }) {
    const { queries } = this.#startedHost;
    try {
      return queries.export(checkedText("format", format), Boolean(options?.whole));
    } catch (error) {
      throw typeof error === "string" ? new Error(english.text(JSON.parse(error))) : error;
    }
  }

  get [SITE]() {
    return this.#host;
  }

  /**
   * The attribute's value, unless the game has been stepped to another ply. A move that is played does
   * not count, so that a framework which sets all properties again takes no move back.
   */
  get #ply() {
    const given = this.#read("ply");
    if (!this.#host.hasStarted) return given;
    const { state, gameState, lastPly } = this.#host.view;
    if (gameState || state.moves === this.#playedTo) return given;
    const named = Math.min(given === "last" ? Infinity : Number(given), lastPly);
    return state.ply === named ? given : state.ply;
  }

  get #startedHost() {
    if (!this.#host.hasStarted) throw new Error(english.say("api.notReady"));
    return this.#host;
  }

  #call(action: Action) {
    const refusal = this.#startedHost.attempt({ type: "call", action });
    if (refusal) throw new Error(english.text(refusal));
  }

  #read(name: string) {
    return readAttribute(name, this.getAttribute(name)).value;
  }

  #sendSetting(name: string) {
    const { setting, problem } = readSetting(name, this.getAttribute(name));
    this.#host.set(setting, problem);
  }

  #reflect({ type, value }: Setting) {
    const name = SETTING_NAMES.find((name) => camelCase(name) === type);
    this.#isReflecting = true;
    if (name) this.setAttribute(name, String(value));
    this.#isReflecting = false;
  }

  #fire({ type, ...detail }: PageEvent) {
    if (type === "move") this.#playedTo = this.state?.moves;
    // An owner who listens for no events still finds their mistake.
    if ("message" in detail) console.warn(`<outflank-game>: ${detail.message}`);
    this.dispatchEvent(
      new CustomEvent(`outflank-${type}`, {
        detail: type === "change" ? null : detail,
        bubbles: true,
        composed: true,
      }),
    );
  }
}
