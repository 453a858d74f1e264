// Runs one element: starts its loop, downloads what its view needs, draws it, and fires its events.
import { english } from "../locales/english.js";
import { Words, languageFor, loadWords } from "../locales/words.js";
import { PANELS } from "../views/panel-table.js";
import { RootView } from "../views/root-view.js";
import { importModule } from "./download.js";
import { languageTagOf, observeLanguage } from "./language.js";
import { Listing, listOnPage } from "./listing.js";
import { LoadTracker } from "./load-tracker.js";
import { Loop } from "./loop.js";
import { fetchRecord } from "./record.js";
import { loadWidget } from "./widget.js";

/**
 * @import { Event, Listed, Setting } from "#protocol"
 * @typedef {Exclude<Event, { type: "error" | "reflect" }>
 *   | { type: "error", message: string } | { type: "change" }} PageEvent
 * @typedef {object} Page what the element does for its host
 * @property {(name: "game" | "src" | "storage-key") => string | null} text
 * @property {() => void} sendSettings calls `set` for each attribute that is present
 * @property {(setting: Setting) => void} reflect
 * @property {(event: PageEvent) => void} fire
 */

export class Host {
  /** @type {Loop | undefined} */
  loop;
  /** Whether the session has all the attributes. Until then its view is not drawn. */
  started = false;
  /** @type {Words | undefined} none until the page's language has arrived */
  words;
  /** @type {string | null} the text of `src` */
  record = null;
  /** @type {Map<string, import("../views/types.js").PanelModule>} those that have arrived */
  panelModules = new Map();
  /** @type {Listed[]} the games in `record`, for the picker */
  recordGames = [];
  listing = new Listing(this);
  /** @type {import("./archive/archive.js").Archive | undefined} from the first study on */
  archive;
  loads = new LoadTracker((cause) => this.refresh([], cause));

  #page;
  /** @type {AbortController | undefined} there is one while the element is in a document */
  #life;
  /** @type {PageEvent[]} */
  #events = [];
  #firing = false;
  /** @type {string | undefined} the position and the moves, as the page last heard of them */
  #told;
  /** @type {(() => void)[]} called once the session has the attributes */
  starters = [];
  #settling = false;
  #languages = new MutationObserver(() => this.followLanguage());
  #language = "";
  /** @type {Promise<void> | undefined} */
  #wordsLoaded;
  #recordRequests = 0;
  /** @type {string | null} the text that `recordGames` was made from */
  #listedRecord = null;
  /** @type {import("./sound.js").Sound | undefined} */
  #sound;

  /**
   * @param {HTMLElement} element
   * @param {Page} page
   */
  constructor(element, page) {
    this.element = element;
    this.#page = page;
    this.rootView = new RootView(this);
    this.ready = this.#begin();
  }

  get state() {
    const view = this.started && this.loop?.latest.view;
    if (!view) return null;
    const opening = this.words?.table[`opening.${view.opening}`] ?? null;
    return { ...structuredClone(view.state), opening };
  }

  connect() {
    if (!this.element.isConnected) return;
    observeLanguage(this.element, this.#languages);
    this.followLanguage();
    if (this.#life) return;
    const { signal } = (this.#life = new AbortController());
    const { ownerDocument } = this.element;
    const catchUp = () => this.started && this.loop?.catchUp();
    addEventListener("storage", catchUp, { signal });
    ownerDocument.addEventListener("visibilitychange", catchUp, { signal });
    this.rootView.connect(signal);
    if (!this.started) return;
    this.loop?.setLive(true);
    catchUp();
  }

  release() {
    this.#life?.abort();
    this.#life = undefined;
    this.#languages.disconnect();
    this.loop?.setLive(false);
    this.#sound?.release();
    this.listing.match(false);
    this.archive?.release();
  }

  /**
   * @param {Setting} setting
   * @param {string} [problem] what was wrong with the attribute's text
   */
  set(setting, problem) {
    if (problem) this.#events.push({ type: "error", message: problem });
    this.loop?.dispatch({ type: "set", setting });
  }

  useStorage() {
    this.archive?.useStorage(this.#page.text("storage-key"));
    this.loop?.useStorage(this.#page.text("storage-key"));
  }

  /** @param {"game" | "src"} name */
  recordChanged(name) {
    if (this.loop && (name === "game" || this.#page.text("game") === null)) this.#openRecord();
  }

  /** Checks the attributes against each other once the script that is setting them has returned. */
  settleSoon() {
    if (!this.started || this.#settling) return;
    this.#settling = true;
    queueMicrotask(() => {
      this.#settling = false;
      // A `ply` may be meant for the record that is on its way.
      if (!this.#source || this.record !== null) this.loop?.dispatch({ type: "attributesSettled" });
    });
  }

  followLanguage() {
    const language = languageFor(languageTagOf(this.element));
    if (language === this.#language) return;
    this.#language = language;
    this.#wordsLoaded = this.loads.run("words", async () => {
      try {
        const words = await (this.words?.inLanguage(language) ?? loadWords(language));
        if (language !== this.#language) return;
        this.words = words;
        // A panel may have failed only for want of the last language's wording.
        this.loads.forgetFailures();
      } catch (error) {
        if (language !== this.#language) return;
        this.words ??= new Words("en");
        throw error;
      }
    });
  }

  /**
   * Brings the screen and the page up to date.
   * @param {Event[]} [events] what has just happened
   * @param {string} [cause] that of a failure
   */
  refresh(events = [], cause) {
    for (const event of events) {
      if (event.type === "reflect") this.#page.reflect(event.setting);
      else if (event.type !== "error") this.#events.push(event);
      else this.#events.push({ type: "error", message: english.text(event.message) });
    }
    if (cause) this.#events.push({ type: "error", message: cause });
    if (this.started && this.loop) {
      const { position, moves } = this.loop.latest.view.state;
      if ((this.#told ?? position + moves) !== position + moves)
        this.#events.push({ type: "change" });
      this.#told = position + moves;
      this.#matchJobs(this.loop, events);
    }
    this.rootView.draw(events);
    // Events wait until a listener can call methods, except the failure to load at all.
    if (this.started || !this.loop) this.#fireEvents();
  }

  #begin() {
    const ready = this.#start();
    // The failure is shown and fired, so a page that never awaits `ready` has not missed it.
    ready.catch(() => {});
    return ready;
  }

  async #start() {
    const { loads } = this;
    try {
      await loadWidget((fraction) => {
        loads.progress.set("widget", fraction);
        this.refresh();
      });
    } catch (error) {
      await this.#wordsLoaded;
      loads.fail(error, () => (this.ready = this.#begin()), "widget");
      throw error;
    } finally {
      loads.progress.delete("widget");
    }
    // The HTML parser runs microtasks after the constructor, before it has set any attribute.
    if (!this.element.isConnected) await new Promise((parsed) => setTimeout(parsed));
    const loop = (this.loop = new Loop((events, cause) => this.refresh(events, cause)));
    this.followLanguage();
    await Promise.all([this.#wordsLoaded, this.#openRecord()]);
    // The language may have changed meanwhile.
    while (!this.words) await this.#wordsLoaded;
    this.#page.sendSettings();
    this.#sendRecord();
    this.useStorage();
    loop.dispatch({ type: "attributesSettled" });
    this.started = true;
    for (const start of this.starters.splice(0)) start();
    if (this.#life) loop.setLive(true);
    this.refresh();
    await loads.settled();
  }

  /** The URL of the record, unless the page gives the record itself. */
  get #source() {
    return this.#page.text("game") === null && this.#page.text("src");
  }

  #openRecord() {
    const request = ++this.#recordRequests;
    const url = this.#source;
    this.record = null;
    return this.loads.run("record", async () => {
      if (url) {
        try {
          const text = await fetchRecord(url, this.element.baseURI);
          if (request !== this.#recordRequests) return;
          this.record = text;
        } catch (error) {
          if (request === this.#recordRequests) throw error;
          return;
        }
      }
      if (this.started) this.#sendRecord();
      this.settleSoon();
    });
  }

  #sendRecord() {
    const text = this.#page.text("game")?.toWellFormed() ?? this.record;
    if (this.started || text !== null) this.loop?.dispatch({ type: "setRecord", text });
  }

  /**
   * Works out which downloads and readings the latest update calls for, and starts them.
   * @param {Loop} loop
   * @param {Event[]} events
   */
  #matchJobs(loop, events) {
    const { loads, record } = this;
    const { view, jobs } = loop.latest;
    const { situation } = this.rootView;
    for (const [name, panel] of Object.entries(PANELS))
      loads.need(name, panel.isWanted(situation), (onProgress) =>
        this.#loadPanel(name, panel, onProgress),
      );
    loads.need("openings", jobs.openingNames, async () => {
      const [{ openings }] = await Promise.all([
        importModule("openings", () => import("./openings.js")),
        this.#loadWords(),
      ]);
      loop.dispatch({ type: "nameOpenings", openings });
    });

    const audible = view.settings.sound === "on";
    loads.need("sound", audible, async () => {
      this.#sound = new (await importModule("sound", () => import("./sound.js"))).Sound(
        this.element,
      );
    });
    if (audible && this.element.isConnected) this.#sound?.play(events, view.finale);

    const studying = PANELS.study.isWanted(situation);
    loads.need("archive", studying, async () => {
      const [{ Archive }] = await Promise.all([
        importModule("archive", () => import("./archive/archive.js")),
        this.#loadWords(),
      ]);
      this.archive = new Archive(this.#page.text("storage-key"), {
        onChange: () => this.refresh(),
        onFailure: (error, retry) => loads.fail(error, retry, "archive"),
      });
    });
    if (studying && this.#life) this.archive?.open();

    this.listing.match(situation.menuOpen);
    if (record && record !== this.#listedRecord && PANELS.picker.isWanted(situation))
      [this.#listedRecord, this.recordGames] = [record, listOnPage(record)];
  }

  /**
   * @param {string} name
   * @param {typeof PANELS.menu} panel
   * @param {(fraction: number) => void} onProgress
   */
  async #loadPanel(name, { load }, onProgress) {
    onProgress(0);
    const [module] = await Promise.all([importModule(name, load, onProgress), this.#loadWords()]);
    // A review opens three panels, which would make one long task.
    await new Promise((resume) => setTimeout(resume));
    if (module.css) this.rootView.addStyles(module.css);
    this.panelModules.set(name, module);
  }

  async #loadWords() {
    // A language that is still downloading was requested without the rest, so wait for it.
    for (let awaited; awaited !== this.#wordsLoaded;) await (awaited = this.#wordsLoaded);
    await this.words?.loadRest();
  }

  /** Events that a listener causes wait their turn, so the page hears everything in order. */
  #fireEvents() {
    if (this.#firing) return;
    this.#firing = true;
    for (let event; (event = this.#events.shift());) this.#page.fire(event);
    this.#firing = false;
  }
}
