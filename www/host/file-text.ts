// A file's bytes as text.
import { importModule } from "./download.js";

/** A text of this length goes to a worker, so that the page stays responsive. */
export const LONG_TEXT = 50_000;

/** Rejects with a `Failure`. Valid UTF-8 needs no download. */
export async function textOf(bytes: Uint8Array, signal: AbortSignal) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const { decode } = await importModule("decoder", () => import("./decoder.js"));
    return decode(bytes, signal);
  }
}
