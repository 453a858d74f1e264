// Loads the two engines that the benchmarks compare.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { sideToMove, squareName } from "./rules.mjs";

/** The peer's search is exact at this level. */
export const PEER_EXACT_LEVEL = 60;

/**
 * The built engine, through its public module only.
 * @param {string} dist
 */
export async function loadOutflank(dist) {
  const { createEngine } = await import(pathToFileURL(resolve(dist, "outflank-engine.js")).href);
  return createEngine();
}

/**
 * Egaroucid for Web, from the ready-made ai.js and ai.wasm in `dir`.
 * @param {string} dir
 * @returns {Promise<(position: string, level: number) => { move: string, score: number }>}
 */
export async function loadPeer(dir) {
  /** @type {vm.Context} */
  const peer = await new Promise((ready) => {
    const Module = {
      noInitialRun: true,
      wasmBinary: readFileSync(resolve(dir, "ai.wasm")),
      print() {},
      printErr() {},
      onRuntimeInitialized: () => ready(context),
    };
    const globals = { Module, process, console, performance, TextDecoder, WebAssembly };
    const require = createRequire(import.meta.url);
    const context = vm.createContext({ ...globals, require, __dirname: resolve(dir) });
    vm.runInContext(readFileSync(resolve(dir, "ai.js"), "utf8"), context);
  });
  peer._init_ai(peer._malloc(4));
  const board = peer._malloc(64 * 4);
  return (position, level) => {
    const cells = [...position.slice(0, 64)].map((cell) => "XO".indexOf(cell));
    peer.HEAP32.set(cells, board / 4);
    const packed = peer._ai_js(board, level, "XO".indexOf(sideToMove(position)));
    return { move: squareName(Math.floor(packed / 1000)), score: (packed % 1000) - 100 };
  };
}
