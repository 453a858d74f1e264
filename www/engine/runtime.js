// The strong engine on the current thread, be that a worker, a page or Node.
import init, { Engine } from "#engine";

/** @typedef {{ wasm: Uint8Array<ArrayBuffer>, weights: Uint8Array }} EngineFiles */

/** @type {Promise<unknown> | undefined} */
let instantiated;

/** @param {EngineFiles} files */
export async function startEngine({ wasm, weights }) {
  instantiated ??= init({ module_or_path: wasm });
  await instantiated.catch((error) => {
    instantiated = undefined;
    throw error;
  });
  const engine = new Engine(weights);
  return {
    /** @type {(request: object) => any} */
    ask: (request) => JSON.parse(engine.ask(JSON.stringify(request))),
    stop: () => engine.free(),
  };
}
