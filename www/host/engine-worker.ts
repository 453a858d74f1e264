// The engine's WebAssembly in a worker or, where the page's policy forbids one, on the page.
import { book as bookFile, engineWasm, engineWorker, weights } from "#files";
import type { Message } from "#protocol";
import { withBook } from "../engine/book.js";
import type {
  Answer,
  Ask,
  EngineFiles,
  OnSlice,
  Question,
  WorkerMessage,
} from "../engine/questions.js";
import { type OnProgress, download, downloadAll, importModule, shared } from "./download.js";
import { Failure, causeOf } from "./failure.js";

/** Short enough that thinking on the page makes no task that a visitor would feel. */
const ON_PAGE_THINK_MS = 30;
/** The browser reports nothing when it kills a worker, so one that is silent this long has failed. */
const SILENCE_MS = 20_000;
/** These take as long as the file and the device need, and the player can cancel them. */
const READINGS = ["add", "list", "decode"];
const SILENT = { key: "load.cause.silent" };

const loadWithWeights = shared((progress) =>
  downloadAll([engineWasm, engineWorker, weights], progress),
);
const loadWithoutWeights = shared((progress) => downloadAll([engineWasm, engineWorker], progress));
const loadBook = shared(() => download(bookFile));

/** The worker could not be created, or threw outside a request. */
class WorkerError extends Error {}

const isMessage = (value: unknown): value is Message => value instanceof Object && "key" in value;

function throwFailure(error: unknown): never {
  if (error instanceof Failure) throw error;
  const cause = isMessage(error) ? error : causeOf(error) || SILENT;
  throw new Failure({ key: "load.engineFailed" }, { key: "load.cause.engine", args: { cause } });
}

interface Options {
  /** Reading and searching files needs none, which saves their download and the table. */
  weights?: boolean;
  /** Whether it fetches the opening book for the first question that could use it. */
  book?: boolean;
  onProgress?: OnProgress;
  /** Stops it. */
  signal?: AbortSignal;
}

/** Every promise here rejects with a `Failure`. After one, stop the worker and make another. */
export class EngineWorker {
  readonly ready: Promise<void>;
  /** Known once it is ready. */
  runsOnPage = false;

  #stopping = new AbortController();
  #started: Promise<Ask>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ weights = true, book = false, onProgress, signal }: Options = {}) {
    if (signal?.aborted) this.stop();
    signal?.addEventListener("abort", () => this.stop(), { signal: this.#stopping.signal });
    const started = this.#start((weights ? loadWithWeights : loadWithoutWeights)(onProgress));
    this.#started = book ? started.then((ask) => withBook(ask, loadBook)) : started;
    this.ready = this.#started.then(() => {}, throwFailure);
    // A caller that only asks gets the failure from `ask`.
    this.ready.catch(() => {});
  }

  get isStopped() {
    return this.#stopping.signal.aborted;
  }

  /** Questions are answered in turn, once the worker is ready. */
  ask<Q extends Question>(question: Q, onSlice?: OnSlice): Promise<Answer<Q>> {
    const answer = this.#queue
      .then(async () => (await this.#started)(question, onSlice))
      .catch(throwFailure);
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Ends it at once, even while it is starting or searching. Open questions reject. */
  stop() {
    this.#stopping.abort();
  }

  async #start(downloads: Promise<Uint8Array<ArrayBuffer>[]>): Promise<Ask> {
    const { signal } = this.#stopping;
    const [wasm, script, weights] = await downloads;
    signal.throwIfAborted();
    return startInWorker({ wasm, weights }, script, signal).catch((error) => {
      if (!(error instanceof WorkerError)) throw error;
      // The script has just arrived whole, so the worker was refused by policy.
      this.runsOnPage = true;
      return startOnPage({ wasm, weights }, signal);
    });
  }
}

async function startInWorker(
  files: EngineFiles,
  script: Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
): Promise<Ask> {
  const worker = spawn(script, signal);
  let rejectRequest: (reason: unknown) => void = () => {};
  signal.onabort = () => {
    worker.terminate();
    rejectRequest(signal.reason);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    rejectRequest(new WorkerError(event.message));
  };

  function post<Reply>(message: EngineFiles | Question, onSlice?: OnSlice) {
    signal.throwIfAborted();
    const timeout = SILENCE_MS + ("thinkMs" in message ? message.thinkMs : 0);
    const isReading = "type" in message && READINGS.includes(message.type);
    const watchdog = isReading ? undefined : setTimeout(() => rejectRequest(SILENT), timeout);
    return new Promise<Reply>((resolve, reject) => {
      rejectRequest = reject;
      worker.onmessage = ({ data: { error, slice, reply } }: MessageEvent<WorkerMessage>) => {
        if (error) reject(error);
        else if (slice) onSlice?.(slice);
        else resolve(reply as Reply);
      };
      worker.postMessage(message);
    }).finally(() => clearTimeout(watchdog));
  }

  await post(files).catch((error) => {
    worker.terminate();
    throw error;
  });
  return post;
}

function spawn(script: Uint8Array<ArrayBuffer>, signal: AbortSignal) {
  const own = engineWorker.url();
  // A worker cannot be built from another origin's URL, but it can from a copy of the script.
  const copy = own.origin !== origin && new Blob([script], { type: "text/javascript" });
  const url = copy ? URL.createObjectURL(copy) : own.href;
  // Safari reads the URL some time after the constructor has returned.
  if (copy) signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  try {
    return new Worker(url);
  } catch (cause) {
    throw new WorkerError("", { cause });
  }
}

async function startOnPage(files: EngineFiles, signal: AbortSignal): Promise<Ask> {
  const { startEngine } = await importModule("runtime", () => import("../engine/runtime.js"));
  const { ask, stop } = await startEngine(files);
  if (signal.aborted) stop();
  signal.onabort = stop;
  return async (question, onSlice) => {
    // Each question gets a task of its own, so that the page is painted between them.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const isLong = "thinkMs" in question && question.thinkMs > ON_PAGE_THINK_MS;
    return ask(isLong ? { ...question, thinkMs: ON_PAGE_THINK_MS } : question, onSlice);
  };
}
