// The engine's thread. The first message brings its files; each later one is a request.
import { decodeWith } from "./decode.js";
import type { EngineFiles, Question, WorkerMessage } from "./questions.js";
import { type Runtime, startEngine } from "./runtime.js";

const SLICE_MS = 300;
const LEAST_MS = 5;

let engine: Runtime | undefined;

const send = (message: WorkerMessage) => postMessage(message);

async function answer({ ask }: Runtime, request: Question) {
  if (request.type === "decode") return decodeWith(request.decoder, request.bytes);
  if (request.type !== "choose" || request.level !== "max" || request.thinkMs <= SLICE_MS) {
    return ask(request, (slice) => send({ slice }));
  }
  // Chrome lets a terminated worker finish its task, for up to 2 s, so max thinks in short ones.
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

onmessage = async ({ data }: MessageEvent<EngineFiles | Question>) => {
  try {
    if (engine) return send({ reply: await answer(engine, data as Question) });
    engine = await startEngine(data as EngineFiles);
    send({});
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : error });
  }
};
