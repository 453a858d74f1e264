// The native program and the WebAssembly file must be one engine: same moves, scores and nodes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { START, hasMove, play } from "../../bench/rules.mjs";
import { buildEngine } from "../../scripts/build-engine.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = join(ROOT, "target", "web");
const WEIGHTS = readFileSync(join(ROOT, "www", "weights.bin"));
await buildEngine(BUILT);

const source = readFileSync(join(BUILT, "engine.js"), "utf8");
const { Engine, initSync } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
initSync({ module: readFileSync(join(BUILT, "engine.wasm")) });

function askNatively(requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  // This is the build that `cargo test` makes. `cargo run` would make another, with other features.
  execFileSync("cargo", ["build", "--quiet", "--locked", "--workspace", "--tests"], { cwd: ROOT });
  const output = execFileSync("target/debug/outflank", ["ask"], { cwd: ROOT, input });
  return `${output}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const engine = new Engine(WEIGHTS);
const ask = (request) => JSON.parse(engine.ask(JSON.stringify(request)));

test("engine.wasm searches the same nodes as the native program", () => {
  const requests = [];
  for (let position = START, ply = 0; hasMove(position); ply++) {
    const level = ply % 2 ? "expert" : "master";
    const choice = { type: "bestMove", position, level, thinkMs: 300, seed: 2 ** 53 - 1 - ply };
    requests.push({ type: "fixedDepth", position, depth: ply < 42 ? 9 : 60 }, choice);
    position = play(position, ask(choice).square);
  }
  const replies = requests.map(ask);
  assert.ok(replies.some(({ exact, nodes }) => exact && nodes > 10_000));
  assert.deepEqual(replies, askNatively(requests));
});

test("engine.wasm throws clear errors and carries on", () => {
  assert.throws(() => new Engine(WEIGHTS.subarray(0, -1)), /weights\.damaged/);
  assert.throws(() => engine.ask("{"), /request\.malformed/);
  assert.equal(ask({ type: "analyze", position: START, thinkMs: 5 }).length, 4);
});
