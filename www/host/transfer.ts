// Fetches one file whole and undamaged, for the element and for the service worker.
import { checksumOf } from "./checksum.js";

export const STALL_MS = 15_000;

export class TransferError extends Error {
  constructor(
    readonly kind: "offline" | "cors" | "stalled" | "missing" | "refused" | "damaged",
    detail?: string,
  ) {
    super(detail);
  }
}

interface Observer {
  onBytes?(received: number): void;
  onResponse?(response: Response): void;
}

/** The content type is not checked, since many hosts get that of .wasm wrong. */
export async function transfer(
  url: URL | string,
  checksum: number | undefined,
  options: RequestInit,
  observer: Observer = {},
): Promise<{ bytes: Uint8Array<ArrayBuffer>; headers: Headers }> {
  const stall = new AbortController();
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  try {
    expectMore();
    const { signal } = stall;
    const response = await fetch(url, { ...options, signal }).catch(async (error) => {
      // A missing CORS header fails just as a lost connection does, but then the host still answers.
      if (String(url).startsWith(`${globalThis.origin}/`)) throw error;
      await fetch(url, { method: "HEAD", mode: "no-cors", cache: "no-store", signal });
      throw new TransferError("cors");
    });
    const { ok, status, headers } = response;
    if (!ok) throw new TransferError(status === 404 ? "missing" : "refused", `HTTP ${status}`);
    observer.onResponse?.(response);
    const pieces = [];
    let received = 0;
    for (const reader = response.body?.getReader(); ;) {
      expectMore();
      const piece = (await reader?.read())?.value;
      if (!piece) break;
      pieces.push(piece);
      received += piece.length;
      observer.onBytes?.(received);
    }
    const bytes = new Uint8Array(received);
    for (const piece of pieces.reverse()) bytes.set(piece, (received -= piece.length));
    if (checksum === undefined || checksum === checksumOf(bytes)) return { bytes, headers };
    throw new TransferError("damaged");
  } catch (error) {
    const kind = stall.signal.aborted ? "stalled" : "offline";
    stall.abort();
    const answered = error instanceof TransferError;
    // A bad answer may have come from the HTTP cache, where only a fresh one can replace it.
    if (answered && options.cache !== "reload")
      return transfer(url, checksum, { cache: "reload", priority: options.priority }, observer);
    if (answered) throw error;
    throw new TransferError(kind, String(error));
  } finally {
    clearTimeout(timer);
  }
}
