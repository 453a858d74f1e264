// Runs one element: starts its loop, downloads what its view needs, draws it, and fires its events.
import type { Action, Event, Message, Setting, View } from "#protocol";
import { english } from "../locales/english.js";
import type { Words } from "../locales/words.js";
import type { SiteApp, Trouble, Waiting } from "./context.js";
import { importModule, siteRoot } from "./download.js";
import { Extras } from "./extras.js";
import { RecordListing } from "./listing.js";
import { LoadTracker } from "./load-tracker.js";
import { LocalStore } from "./local-store.js";
import { Loop } from "./loop.js";
import { RecordSource } from "./record-source.js";
import { Renderer } from "./renderer.js";
import { FileCollector, mayBlockDownloads, saveFile } from "./save-file.js";
import { loadWidget } from "./widget.js";
import { Wording } from "./wording.js";

export type PageEvent =
  | Exclude<Event, { type: "error" | "reflect" | "file" }>
  | { type: "error"; message: string }
  | { type: "change" };

/** What the element does for its host. */
export interface Page {
  text(name: "game" | "src" | "storage-key"): string | null;
  /** Those that decide how much room the element takes. */
  layoutSettings(): Waiting["settings"];
  /** Whether they ask for a plain game from the standard start, with the visitor to move. */
  asksForFreshGame(): boolean;
  /** Calls `set` for each attribute that is present. */
  sendSettings(): void;
  reflect(setting: Setting): void;
  fire(event: PageEvent): void;
}

/** `outflank-change` fires when this changes. */
function placeOf({ state, gameState }: View) {
  const { position, moves } = gameState ?? state;
  return position + moves;
}

const isAtStart = ({ screen, state, lastPly }: View) =>
  screen.type === "play" && lastPly === 0 && state.legal.join() === "d3,c4,f5,e6";

export class Host implements SiteApp {
  ready: Promise<void>;
  /** Whether there are a view and words. Until then only the placeholder is drawn. */
  hasStarted = false;
  events: Event[] = [];
  isPrinting = false;
  mayHaveLostFile = false;
  picture: SiteApp["picture"] = () => {};
  readonly host: HTMLElement;
  readonly siteRoot = siteRoot;
  readonly wording: Wording;
  readonly listing = new RecordListing({
    attempt: (action) => this.attempt(action),
    onChange: () => this.#refresh(),
    onFailure: (error, retry) => this.#loads.fail(error, retry),
  });

  #page: Page;
  #renderer: Renderer;
  #loads = new LoadTracker((cause) => this.#refresh([], cause));
  #record = new RecordSource({
    onChange: () => this.#refresh(),
    onFailure: (error, retry) => this.#loads.fail(error, retry),
  });
  #files = new FileCollector();
  #extras: Extras;
  #loop: Loop | undefined;
  /** The last view that was ready. */
  #view: View | undefined;
  /** There is one while the element is in a document. */
  #connection: AbortController | undefined;
  /** Whether the session has had the attributes, and so must hear of each change. */
  #isConfigured = false;
  #isSettling = false;
  /** The square that was tapped before the game had loaded. */
  #earlyTap: string | undefined;
  #beforeStorage: (() => void)[] = [];
  #starters: (() => void)[] = [];
  #awaitingView: (() => void)[] = [];
  #subscribers = new Set<() => void>();

  #chunks = new Map<string, object>();
  /** Those that were asked for in the last draw. */
  #wantedChunks = new Set<string>();
  #isDrawing = false;
  #needsDraw = false;
  #undrawn: Event[] = [];
  #unfired: PageEvent[] = [];
  #isFiring = false;

  constructor(root: ShadowRoot, page: Page) {
    this.host = root.host as HTMLElement;
    this.#page = page;
    this.#renderer = new Renderer(root);
    this.wording = new Wording(this.host, this.#loads);
    this.#extras = new Extras(this, this.#loads, () => page.text("storage-key"));
    this.ready = this.#start();
  }

  // What the components read. They are drawn only once there are a loop, a view and words.

  get view() {
    return this.#view as View;
  }

  get words() {
    return this.wording.words as Words;
  }

  get queries() {
    return (this.#loop as Loop).widget;
  }

  get painter() {
    return this.queries;
  }

  get archive() {
    return this.#extras.archive;
  }

  get recordGames() {
    return this.#record.games;
  }

  get progress() {
    const [fraction = null] = this.#loads.progress.values();
    return fraction;
  }

  get engineProgress() {
    return this.#loop?.engineProgress ?? null;
  }

  get isEngineBusy() {
    return Boolean(this.#loop?.latest?.jobs.engine.length);
  }

  get trouble(): Trouble | undefined {
    const { errors } = this.#loads;
    const [name, error] = [...errors].pop() ?? [];
    if (name === undefined || !error) return undefined;
    const closeAnd = (then?: () => void) => () => {
      errors.delete(name);
      then?.();
      this.#refresh();
    };
    const trouble = { message: error.message, retry: error.retry && closeAnd(error.retry) };
    if (name === "widget") return trouble;
    if (!this.#wantedChunks.has(name)) return { ...trouble, close: closeAnd() };
    // A sheet or a screen that has not arrived has no way out of its own.
    const { sheet, screen, routes } = this.view;
    if (!sheet && (routes.length < 2 || screen.type === "play")) return trouble;
    const leave = () => this.send(sheet ? { type: "showSheet", sheet: null } : { type: "back" });
    return { ...trouble, close: closeAnd(leave) };
  }

  // What the components call. They take these out of the object, so each is bound.

  attempt = (action: Action) => this.#loop?.dispatch(action);

  send = (action: Action) => {
    this.mayHaveLostFile = false;
    this.#loads.errors.delete("refusal");
    this.#showRefusal(this.attempt(action));
  };

  restore = async (file: Blob) => {
    const text = await file.text().catch(() => null);
    this.#loads.errors.delete("refusal");
    this.#showRefusal(text === null ? { key: "open.unreadable" } : this.#loop?.restore(text));
  };

  saveFile = (name: string, content: Blob) => {
    saveFile(name, content);
    this.mayHaveLostFile = mayBlockDownloads();
    queueMicrotask(this.redraw);
  };

  openRecord = (source: File[] | string) => void this.listing.read(source);

  // The canvas may be being drawn, and the page's listener may draw it again.
  warn = (problem: string) => queueMicrotask(() => this.#refresh([], problem));

  load = <Module extends object>(name: string, importer: () => Promise<Module>) => {
    this.#wantedChunks.add(name);
    this.#loads.need(name, true, async (onProgress) => {
      onProgress(0);
      const [chunk] = await Promise.all([
        importModule(name, importer, onProgress),
        this.wording.loadRest(),
      ]);
      if ("css" in chunk) this.#renderer.addStyles(String(chunk.css));
      this.#chunks.set(name, chunk);
    });
    return this.#chunks.get(name) as Module | undefined;
  };

  beforeStorage = (prepare: () => void) =>
    this.#isConfigured ? prepare() : void this.#beforeStorage.push(prepare);

  whenStarted = (start: () => void) =>
    this.hasStarted ? start() : void this.#starters.push(start);

  subscribe = (listener: () => void) => {
    this.#subscribers.add(listener);
    return () => void this.#subscribers.delete(listener);
  };

  redraw = () => this.#refresh();

  // What the element calls.

  connect() {
    if (!this.host.isConnected) return;
    this.wording.connect();
    if (this.#connection) return;
    this.#connection = new AbortController();
    this.#followPrinting(this.#connection.signal);
    this.#renderer.adoptStyles();
    if (this.hasStarted) {
      this.#loop?.resume();
      this.#loop?.catchUp();
    }
    this.#refresh();
  }

  release() {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#renderer.clear();
    this.wording.release();
    this.#loop?.release();
    this.listing.stop();
    this.#record.release();
    this.#extras.release();
  }

  /** `problem` is what was wrong with the attribute's text. */
  set(setting: Setting, problem?: string) {
    if (!this.#isConfigured) return this.#refresh();
    if (problem) this.#unfired.push({ type: "error", message: problem });
    this.attempt({ type: "set", setting });
    this.#settleSoon();
  }

  storageKeyChanged() {
    if (!this.#isConfigured) return;
    const key = this.#page.text("storage-key");
    this.archive?.useStorage(key);
    this.#loop?.useStorage(key);
    if (this.hasStarted && !this.#loop?.latest?.view.ready)
      this.ready = this.#viewReady().then(() => this.#screenLoaded());
    this.#settleSoon();
  }

  recordChanged(name: "game" | "src") {
    if (this.#loop && (name === "game" || this.#page.text("game") === null)) this.#openRecord();
  }

  #start() {
    const ready = this.#loadWidget().then(() => this.#startSession());
    // The failure is shown and fired, so a page that never awaits `ready` has not missed it.
    ready.catch(() => {});
    return ready;
  }

  async #loadWidget() {
    const loads = this.#loads;
    await loadWidget((fraction) => {
      loads.progress.set("widget", fraction);
      this.#refresh();
    })
      .finally(() => loads.progress.delete("widget"))
      .catch(async (error) => {
        await this.wording.settled();
        loads.fail(error, () => (this.ready = this.#start()), "widget");
        throw error;
      });
  }

  async #startSession() {
    // The HTML parser runs microtasks after the constructor, before it has set any attribute.
    if (!this.host.isConnected) await new Promise((parsed) => setTimeout(parsed));
    const loop = (this.#loop = new Loop((events, cause) => this.#refresh(events, cause)));
    this.wording.update();
    await this.#openRecord();

    this.#isConfigured = true;
    this.#page.sendSettings();
    for (const prepare of this.#beforeStorage.splice(0)) prepare();
    if (this.#record.text !== null) loop.dispatch({ type: "setRecord", text: this.#record.text });
    loop.useStorage(this.#page.text("storage-key"));
    loop.dispatch({ type: "attributesSettled" });

    do {
      await this.wording.settled();
      await this.#viewReady();
      for (let start; (start = this.#starters.shift());) start();
    } while (!this.wording.words || !loop.latest?.view.ready);
    this.hasStarted = true;
    if (this.#connection) loop.resume();
    this.#refresh();
    await this.#screenLoaded();
    // Code that awaits `ready` runs first, and may change the position.
    const square = this.#earlyTap;
    if (square) setTimeout(() => isAtStart(this.view) && this.send({ type: "tap", square }));
  }

  #earlyStart() {
    const key = this.#page.text("storage-key");
    const isReturning =
      key !== null && new LocalStore(key).readAll().some(({ area }) => area !== "site");
    const isElsewhere = this.host.hasAttribute("data-site") && location.hash !== "";
    if (isReturning || isElsewhere || !this.#page.asksForFreshGame()) return undefined;
    const tap = (square: string) => {
      this.#earlyTap = square;
      this.#refresh();
    };
    return { tapped: this.#earlyTap, tap };
  }

  async #viewReady() {
    if (!this.#loop?.latest?.view.ready)
      await new Promise<void>((resolve) => this.#awaitingView.push(resolve));
  }

  /** A screen may call for a further chunk once it is drawn. `state` has the opening's name. */
  #screenLoaded() {
    return this.#loads.settled((name) => this.#wantedChunks.has(name) || name === "openings");
  }

  #openRecord() {
    const record = this.#record;
    return this.#loads.run("src", async () => {
      const { text } = this.#page;
      const arrival = record.open(text("game"), text("src"), this.host.baseURI);
      if (record.isMissing && !(await arrival)) return;
      if (!this.#isConfigured) return;
      this.attempt({ type: "setRecord", text: record.text });
      this.#settleSoon();
    });
  }

  /** Checks the attributes against each other once the script that is setting them has returned. */
  #settleSoon() {
    if (this.#isSettling) return;
    this.#isSettling = true;
    queueMicrotask(() => {
      this.#isSettling = false;
      // A `ply` may be meant for the record that is on its way.
      if (!this.#record.isMissing) this.attempt({ type: "attributesSettled" });
    });
  }

  #showRefusal(message: Message | undefined) {
    if (!message) return;
    this.#loads.errors.set("refusal", { message });
    this.#refresh();
  }

  #followPrinting(signal: AbortSignal) {
    const view = this.host.ownerDocument.defaultView ?? window;
    const paper = view.matchMedia("print");
    const follow = ({ type }: { type: string }) => {
      this.isPrinting = type === "beforeprint" || (type === "change" && paper.matches);
      this.#refresh();
    };
    view.addEventListener("beforeprint", follow, { signal });
    view.addEventListener("afterprint", follow, { signal });
    paper.addEventListener("change", follow, { signal });
  }

  /** Brings the screen and the page up to date. `cause` is that of a failure. */
  #refresh(events: Event[] = [], cause?: string) {
    for (const event of events) this.#route(event);
    if (cause) this.#unfired.push({ type: "error", message: cause });
    const update = this.#loop?.latest;
    if (update?.view.ready) {
      const { view } = update;
      if (this.hasStarted && placeOf(view) !== placeOf(this.view))
        this.#unfired.push({ type: "change" });
      this.#view = view;
      for (const resolve of this.#awaitingView.splice(0)) resolve();
      if (this.hasStarted) this.#extras.match(update, events, Boolean(this.#connection));
      if (this.listing.showsProgress && view.screen.type !== "open") this.listing.stop();
    }
    if (this.hasStarted) this.#undrawn.push(...events);
    this.#draw();
    // Events wait until a listener can call methods, except the failure to load at all.
    if (this.hasStarted || !this.#loop) this.#fireEvents();
  }

  #route(event: Event) {
    if (event.type === "reflect") this.#page.reflect(event.setting);
    else if (event.type === "file") this.#files.add(event, this.saveFile);
    else if (event.type !== "error") this.#unfired.push(event);
    else this.#unfired.push({ type: "error", message: english.text(event.message) });
  }

  /** An effect or a subscriber may send an action, whose view is drawn after the present one. */
  #draw() {
    this.#needsDraw = true;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    try {
      while (this.#needsDraw) {
        this.#needsDraw = false;
        this.events = this.#undrawn.splice(0);
        if (this.#connection) this.#render();
      }
    } finally {
      this.#isDrawing = false;
    }
  }

  #render() {
    if (!this.hasStarted) {
      const { host, words, progress, trouble } = this;
      const settings = this.#page.layoutSettings();
      const start = this.#earlyStart();
      return this.#renderer.showPlaceholder({ host, settings, words, progress, trouble, start });
    }
    const wantedBefore = this.#wantedChunks;
    this.#wantedChunks = new Set();
    this.#renderer.showFrame(this);
    for (const name of wantedBefore)
      if (!this.#wantedChunks.has(name) && this.#loads.forgetFailure(name)) this.#needsDraw = true;
    for (const listener of this.#subscribers) listener();
  }

  /** Events that a listener causes wait their turn, so the page hears everything in order. */
  #fireEvents() {
    if (this.#isFiring || this.#isDrawing) return;
    this.#isFiring = true;
    for (let event; (event = this.#unfired.shift());) this.#page.fire(event);
    this.#isFiring = false;
  }
}
