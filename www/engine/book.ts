// Fetches the opening book for an engine, just before the first question that could use it.
import type { Ask } from "./questions.js";

/** How long a question that a search can also answer waits for the book. */
const MOST_WAIT_MS = 3000;

/**
 * Without the book, the engine searches. Only a question for the book's own moves then fails, and
 * each of those tries the download again.
 */
export function withBook(ask: Ask, download: () => Promise<Uint8Array>): Ask {
  let hasBook = false;
  /** The file, from its arrival until the engine is given it. */
  let arrived: Uint8Array | undefined;
  let firstTry: Promise<unknown> | undefined;
  const load = async () => void (arrived = await download());
  const loadOrTimeOut = () =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, MOST_WAIT_MS);
      load()
        .then(resolve, resolve)
        .finally(() => clearTimeout(timer));
    });

  async function supply(isNeeded: boolean) {
    await (isNeeded ? load() : (firstTry ??= loadOrTimeOut()));
    const file = arrived;
    if (!file) return;
    arrived = undefined;
    const fault = await ask({ type: "useBook", file });
    hasBook = !fault;
    if (fault && isNeeded) throw new Error(`Cannot use the opening book: ${fault}.`);
  }

  return async (question) => {
    const use = hasBook ? "none" : await ask({ type: "bookUse", question });
    if (use !== "none") await supply(use === "needed");
    return ask(question);
  };
}
