// Reads bytes that are not UTF-8 as the program does.
import { decoderWasm } from "#files";
import { decodeWith } from "../engine/decode.js";
import { download, shared } from "./download.js";
import { EngineWorker } from "./engine-worker.js";
import { LONG_TEXT } from "./file-text.js";

const loadDecoder = shared(() => download(decoderWasm));

/** Rejects with a `Failure`. */
export async function decode(bytes: Uint8Array, signal: AbortSignal) {
  const decoder = await loadDecoder();
  if (bytes.length < LONG_TEXT) return decodeWith(decoder, bytes);
  const worker = new EngineWorker({ weights: false, signal });
  try {
    await worker.ready;
    if (worker.runsOnPage) return await decodeWith(decoder, bytes);
    return await worker.ask({ type: "decode", decoder, bytes });
  } finally {
    worker.stop();
  }
}
