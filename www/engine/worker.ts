// The engine's thread. The first message brings its files; each later one is a request.
import type { EngineFiles, Question, WorkerMessage } from "./questions.js";
import { type Runtime, startEngine } from "./runtime.js";

const SLICE_MS = 300;
const LEAST_MS = 5;
const GAMES_PER_MESSAGE = 1000;

let engine: Runtime | undefined;

/** Chrome lets a terminated worker finish its task, for up to 2 s, so max thinks in short ones. */
async function think({ ask }: Runtime, request: Question) {
  if (request.type !== "choose" || request.level !== "max" || request.thinkMs <= SLICE_MS) {
    return ask(request);
  }
  const due = performance.now() + request.thinkMs;
  let best = ask({ ...request, thinkMs: SLICE_MS });
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    const left = Math.floor(due - performance.now());
    const better = left > LEAST_MS && ask({ type: "thinkOn", thinkMs: Math.min(left, SLICE_MS) });
    if (!better) return best;
    best = better;
  }
}

/** The page unpacks each message in one task, so a list of games goes in parts. */
function send(reply: unknown) {
  while (Array.isArray(reply) && reply.length > GAMES_PER_MESSAGE)
    postMessage({ part: reply.splice(0, GAMES_PER_MESSAGE) } satisfies WorkerMessage);
  postMessage({ reply } satisfies WorkerMessage);
}

onmessage = async ({ data }: MessageEvent<EngineFiles | Question>) => {
  try {
    if (engine) return send(await think(engine, data as Question));
    engine = await startEngine(data as EngineFiles);
    postMessage({});
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : error });
  }
};
