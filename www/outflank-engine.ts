// The engine as a module with no DOM, for browsers and Node. It thinks on the calling thread.
import { book, engineWasm, weights } from "#files";
import type { Message } from "#protocol";
import { checkedLevel, checkedSeed, checkedText, checkedThinkMs } from "./arguments.js";
import { withBook } from "./engine/book.js";
import type { Ask } from "./engine/questions.js";
import { startEngine } from "./engine/runtime.js";
import { read } from "./host/read.js";
import { english } from "./locales/english.js";
import { loadWords } from "./locales/words.js";

const THINK_MS = 300;
/** The time for each move of a review, which keeps a whole game to about five seconds. */
const REVIEW_MS = 125;

/** `refusal` is a `Message`, or an error of the platform's. */
function throwInEnglish(refusal: Message | Error): never {
  throw "key" in refusal ? new Error(english.text(refusal)) : refusal;
}

/** The engine's scores are in hundredths of a disc. */
const scored = ({ square, score }: { square: string; score: number }) => ({
  move: square,
  score: score / 100,
});

export const createEngine: typeof import("./types/outflank-engine.js").createEngine = async () => {
  const [wasm, learned] = await Promise.all([read(engineWasm), read(weights)]);
  const engine = await startEngine({ wasm, weights: learned }).catch(throwInEnglish);
  const askWithBook = withBook(
    async (question) => engine.ask(question),
    () => read(book),
  );
  const ask: Ask = (question) => askWithBook(question).catch(throwInEnglish);

  return {
    async bestMove(position, { level = "max", thinkMs = THINK_MS, seed } = {}) {
      const { square, rated } = await ask({
        type: "bestMove",
        position: checkedText("position", position),
        level: checkedLevel(level),
        thinkMs: checkedThinkMs(thinkMs),
        seed: checkedSeed(seed),
      });
      return rated
        ? { ...scored(rated), exact: rated.exact, depth: rated.depth, nodes: rated.nodes }
        : { move: square };
    },

    async solve(position) {
      const solved = await ask({
        type: "solve",
        position: checkedText("position", position),
      });
      return { move: solved.square, score: solved.score / 100, nodes: solved.nodes };
    },

    async analyze(position, { thinkMs = THINK_MS } = {}) {
      position = checkedText("position", position);
      const moves = await ask({
        type: "analyze",
        position,
        thinkMs: checkedThinkMs(thinkMs),
      });
      return moves.map(({ exact, depth, line, ...found }) => ({
        ...scored(found),
        exact,
        depth,
        line,
      }));
    },

    async book(position) {
      const moves = await ask({
        type: "bookMoves",
        position: checkedText("position", position),
      });
      return moves.map(scored);
    },

    readGames: async (record) => ask({ type: "readGames", text: checkedText("record", record) }),

    async review(record, { thinkMs = REVIEW_MS, lang = "en" } = {}) {
      const [text, time] = [checkedText("record", record), checkedThinkMs(thinkMs)];
      const words = await loadWords(checkedText("lang", lang), { rest: true, read });
      const moves = await ask({ type: "review", text, thinkMs: time });
      return moves.map(({ color, square, best, loss, exact, reason, kind, theme }, index) => ({
        ply: index + 1,
        color,
        move: square,
        best,
        loss: loss / 10,
        exact,
        reason: reason && words.text(reason),
        ...(kind && theme && { kind, theme }),
      }));
    },
  };
};
