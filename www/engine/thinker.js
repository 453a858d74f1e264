// Starts the strong engine in a worker or, where the page's policy forbids one, on the page.
import { engineWorker, weights } from "#files";
import { download } from "../download.js";
import { say } from "../say.js";
import { fastestEngineWasm } from "./simd.js";

/**
 * @typedef {{ method: string, thinkMs?: number, [argument: string]: unknown }} Request
 * @typedef {(request: Request) => Promise<any>} Thinker
 */

/** Short enough that thinking on the page makes no task that a visitor would feel. */
const ON_PAGE_THINK_MS = 30;
/** A worker that the browser killed says nothing, so a long silence counts as death. */
const SILENCE_MS = 20_000;

/** @type {Promise<Uint8Array<ArrayBuffer>[]> | undefined} */
let downloads;
/** @type {RequestCache} */
let cache = "default";

class WorkerBroke extends Error {}

/**
 * @param {AbortSignal} signal ends the worker, also while it is starting
 * @returns {Promise<Thinker>}
 */
export async function startThinker(signal) {
  try {
    const urls = [fastestEngineWasm(), weights(), engineWorker()];
    downloads ??= Promise.all(urls.map((url) => download(url, cache)));
    const [wasm, learned, script] = await downloads;
    signal.throwIfAborted();
    const files = { wasm, weights: learned };
    // The script has just been fetched, so a worker that breaks now was refused by policy.
    return await inWorker(files, script, signal).catch((error) => {
      if (error instanceof WorkerBroke) return onPage(files, signal);
      throw error;
    });
  } catch (error) {
    // The browser may have cached the damaged file too.
    if (!signal.aborted) [downloads, cache] = [undefined, "reload"];
    throw error;
  }
}

/**
 * @param {import("./runtime.js").EngineFiles} files
 * @param {Uint8Array<ArrayBuffer>} script
 * @param {AbortSignal} signal
 * @returns {Promise<Thinker>}
 */
async function inWorker(files, script, signal) {
  const worker = spawn(script, signal);
  /** @type {(reason: unknown) => void} rejects the request under way */
  let fail = () => {};
  const stop = () => {
    worker.terminate();
    fail(signal.reason);
  };
  signal.onabort = stop;
  worker.onerror = (event) => {
    event.preventDefault();
    fail(new WorkerBroke(event.message || say("load.workerDied")));
  };

  /** @param {object & { thinkMs?: number }} message */
  function ask(message) {
    const patience = SILENCE_MS + (message.thinkMs ?? 0);
    const watchdog = setTimeout(() => fail(new Error(say("load.workerDied"))), patience);
    return new Promise((resolve, reject) => {
      fail = reject;
      worker.onmessage = ({ data }) =>
        data.error ? reject(new Error(data.error)) : resolve(data.reply);
      worker.postMessage(message);
    }).finally(() => clearTimeout(watchdog));
  }

  await ask(files).catch((error) => {
    stop();
    throw error;
  });
  return ask;
}

/**
 * @param {Uint8Array<ArrayBuffer>} script
 * @param {AbortSignal} signal
 */
function spawn(script, signal) {
  // A worker cannot be built from another origin's URL, but it can from a copy of the script.
  const copy = engineWorker().origin !== origin && new Blob([script], { type: "text/javascript" });
  const url = copy ? URL.createObjectURL(copy) : engineWorker().href;
  // Safari reads the URL some time after the constructor has returned.
  if (copy) signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  try {
    return new Worker(url);
  } catch (cause) {
    throw new WorkerBroke("", { cause });
  }
}

/**
 * @param {import("./runtime.js").EngineFiles} files
 * @param {AbortSignal} signal
 * @returns {Promise<Thinker>}
 */
async function onPage(files, signal) {
  const { ask, stop } = await (await import("./runtime.js")).startEngine(files);
  if (signal.aborted) stop();
  signal.onabort = stop;
  return async (request) => {
    // Each request gets a task of its own, so that the page is painted between them.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    return ask({ ...request, thinkMs: Math.min(request.thinkMs ?? Infinity, ON_PAGE_THINK_MS) });
  };
}
