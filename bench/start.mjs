// Prints, as JSON, how long an engine takes to load in a fresh process, and its memory after a search.
// Usage: node bench/start.mjs outflank|peer DIR
import { loadOutflank, loadPeer } from "./engines.mjs";
import { START } from "./rules.mjs";

const [which, dir] = process.argv.slice(2);
// Memory outside the JavaScript heap includes all of WebAssembly's, touched or not.
const before = process.memoryUsage().external;
const started = performance.now();
const engine = await (which === "peer" ? loadPeer(dir) : loadOutflank(dir));
const ms = performance.now() - started;
await (which === "peer" ? engine(START, 10) : engine.bestMove(START, { thinkMs: 1000 }));
console.log(JSON.stringify({ ms, bytes: process.memoryUsage().external - before }));
