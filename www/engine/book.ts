// Fetches the opening book for an engine, just before the first question that could use it.
import type { Ask, Question } from "./questions.js";

/** No position in the book has more discs than this. */
const MOST_DISCS = 40;
/** How long a question that a search can also answer waits for the book. */
const MOST_WAIT_MS = 3000;

const needsBook = ({ type }: Question) => type === "book" || type === "bookMoves";

function readsBook(question: Question) {
  const discs = "position" in question ? question.position.slice(0, 64).match(/[XO]/g) : null;
  if (discs && discs.length > MOST_DISCS) return false;
  if ("level" in question) return question.level.trim().toLowerCase() === "max";
  if (question.type === "analyzeMoves") return question.book;
  return needsBook(question) || question.type === "judge" || question.type === "review";
}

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
    if (!hasBook && readsBook(question)) await supply(needsBook(question));
    return ask(question);
  };
}
