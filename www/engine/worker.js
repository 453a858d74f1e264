// The engine's thread. The first message brings its files; each later one is a request.
import { startEngine } from "./runtime.js";

/** @type {Awaited<ReturnType<typeof startEngine>> | undefined} */
let engine;

onmessage = async ({ data }) => {
  try {
    if (engine) return postMessage({ reply: engine.ask(data) });
    engine = await startEngine(data);
    postMessage({});
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
