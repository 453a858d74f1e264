// Loads the widget's WebAssembly, which every element on a page shares.
import { widgetWasm } from "#files";
import type { Message } from "#protocol";
import init from "#widget";
import { english } from "../locales/english.js";
import { type OnProgress, download, shared } from "./download.js";
import { Failure, asFailure, causeOf } from "./failure.js";

/**
 * index.html preloads the WebAssembly. Safari uses a preload only for a request of this kind, and
 * would otherwise download the file twice.
 */
const LIKE_THE_PRELOAD: RequestInit = { mode: "no-cors", credentials: "include" };

const cannotStart = (plain: Message, cause: string = english.text(plain)) =>
  new Failure(plain, { key: "load.cause.widget", args: { cause } });

/** Compiles the module while it arrives, and returns it once its checksum has been checked. */
async function compile(onProgress: OnProgress) {
  let streamed: Promise<WebAssembly.Module | undefined> | undefined;
  const onResponse = (response: Response) => {
    // This fails on a host that sends the wrong content type. The bytes are then compiled whole.
    streamed = WebAssembly.compileStreaming(response.clone()).catch(() => undefined);
  };
  const request = widgetWasm.url().origin === origin ? LIKE_THE_PRELOAD : {};
  const bytes = await download(widgetWasm, onProgress, { request, onResponse });
  return (await streamed) ?? WebAssembly.compile(bytes);
}

/** Rejects with a `Failure`, and may then be called again. */
export const loadWidget = shared(async (onProgress) => {
  if (!globalThis.WebAssembly) throw cannotStart({ key: "load.noWebAssembly" });
  try {
    await init({ module_or_path: await compile(onProgress) });
  } catch (error) {
    if (/CSP|Security Policy|unsafe-eval/i.test(causeOf(error)))
      throw cannotStart({ key: "load.policy" });
    throw cannotStart(asFailure(error).plain, causeOf(error));
  }
});
