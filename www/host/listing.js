// The job of turning pasted text or chosen files into a list of games, and of opening one of them.
import { listGames, maxBytes } from "#widget";
import { readLink } from "../link.js";
import { importModule } from "./download.js";
import { EngineWorker } from "./engine-worker.js";

/**
 * @import { Listed } from "#protocol"
 * @import { FileLister, Reading } from "./file-lister.js"
 * @typedef {{ id: number } & Partial<Reading>} ListingState without entries while it is being read
 */

/** Longer text is read in the engine's worker, so that the page stays responsive. */
const LONG_TEXT = 50_000;

/**
 * The ply of a share link, if that is what the text is.
 * @param {string} text
 */
function plyIn(text) {
  const shared = readLink(/^\s*[^\s#]*(#\S+)\s*$/.exec(text)?.[1] ?? "");
  return shared && typeof shared === "object" && "ply" in shared ? Number(shared.ply) : undefined;
}

/**
 * @param {string} text
 * @returns {Listed[]} one bad entry if the text cannot be read at all
 */
export function listOnPage(text) {
  try {
    return JSON.parse(listGames(text));
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    return [{ type: "bad", cause: JSON.parse(thrown) }];
  }
}

export class Listing {
  /** @type {ListingState | null} replaced at each change, so that a view can compare it */
  state = null;
  /** @type {{ index: number, game?: number } | null} the entry that was last opened, and as what */
  opened = null;

  #host;
  #requests = 0;
  /** @type {string | File[] | undefined} what is wanted and has not been begun */
  #source;
  /** @type {EngineWorker | undefined} */
  #worker;
  /** @type {FileLister | undefined} */
  #files;

  /** @param {import("./host.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {import("#protocol").View} view */
  holdsGameOf({ study }) {
    return (
      study !== null && this.opened?.game === study.game && Number(this.state?.entries?.length) > 1
    );
  }

  /** @param {string | File[]} source */
  want(source) {
    [this.#source, this.state, this.opened] = [source, { id: ++this.#requests }, null];
  }

  /**
   * Opens a game of the list in the study, and closes the menu.
   * @param {number} index
   * @param {number} [ply] where to go, if not to its end
   */
  open(index, ply) {
    const { loop, rootView } = this.#host;
    const { state } = this;
    const entry = state?.entries?.[index];
    if (!loop || !state || entry?.type !== "game") return;
    const cause = loop.dispatch({ type: "open", game: entry.game });
    if (cause) this.state = { ...state, faults: [cause] };
    else this.opened = { index, game: loop.latest.view.study?.game };
    if (!cause && ply !== undefined) loop.dispatch({ type: "goTo", ply });
    rootView.showMenu(Boolean(cause));
  }

  /** @param {boolean} wanted if not, an unfinished reading is called off and its worker ended */
  match(wanted) {
    const [source, request] = [this.#source, this.state];
    this.#source = undefined;
    if (wanted && source !== undefined && request) this.#run(source, request);
    if (wanted) return;
    if (!request?.entries) this.state = null;
    this.#worker?.stop();
  }

  /**
   * @param {string | File[]} source
   * @param {ListingState} request
   */
  async #run(source, request) {
    const { loads, rootView } = this.#host;
    const reading = await this.#list(source).catch((error) => {
      if (this.state !== request) return;
      this.state = null;
      loads.fail(error, () => rootView.context.openRecord(source));
    });
    if (!reading || this.state !== request) return;
    this.state = { ...request, ...reading };
    if (reading.entries.length !== 1 || reading.faults.length > 0) this.#host.refresh();
    else this.open(0, typeof source === "string" ? plyIn(source) : undefined);
  }

  /**
   * Rejects with a `Failure` if the worker fails or is stopped.
   * @param {string | File[]} source
   * @returns {Promise<Reading>}
   */
  async #list(source) {
    if (typeof source === "string") {
      const entries = await this.#listText(source);
      const [first] = entries;
      const isRefused = entries.length === 1 && first.type === "bad";
      return isRefused ? { entries: [], faults: [first.cause] } : { entries, faults: [] };
    }
    const { FileLister } = await importModule("file-lister", () => import("./file-lister.js"));
    this.#files ??= new FileLister(
      (text) => this.#listText(text),
      (call) => this.#ask(call),
    );
    return this.#files.list(source);
  }

  /** @param {string} text */
  async #listText(text) {
    if (text.length < LONG_TEXT || text.length > maxBytes()) return listOnPage(text);
    const request = this.state;
    return this.#ask({ type: "listGames", text }).catch((error) => {
      if (this.state !== request) throw error;
      return listOnPage(text);
    });
  }

  /** @param {import("../engine/questions.js").WthorCall | { type: "listGames", text: string }} question */
  #ask(question) {
    if (!this.#worker || this.#worker.isStopped) this.#worker = new EngineWorker();
    const worker = this.#worker;
    return worker.ask(question).catch((error) => {
      worker.stop();
      throw error;
    });
  }
}
