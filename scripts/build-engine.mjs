// Builds the strong engine: engine.js, engine.d.ts and engine.wasm, which needs SIMD128.
// The decoder of texts is built in the same way.
// Usage: node scripts/build-engine.mjs OUTDIR    (needs cargo, wasm-bindgen and wasm-opt on PATH)
import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { bind } from "./site/bind.mjs";

const ROOT = dirname(import.meta.dirname);
const TARGET = "wasm32-unknown-unknown";

/** @param {string} outDir */
export const buildEngine = (outDir) => buildCrate("worker", join(outDir, "engine"));

/** @param {string} outDir */
export const buildDecoder = (outDir) => buildCrate("decoder", join(outDir, "decoder"));

/**
 * @param {string} crate
 * @param {string} name the path of the files, without their endings
 */
function buildCrate(crate, name) {
  const targetDir = join(ROOT, "target", "engine");
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const rustupHome = process.env.RUSTUP_HOME ?? join(homedir(), ".rustup");
  const remaps = [`${ROOT}=.`, `${cargoHome}=cargo`, `${rustupHome}=rustup`];
  const flags = [
    "-Ctarget-feature=+simd128",
    ...remaps.map((remap) => `--remap-path-prefix=${remap}`),
  ];
  const what = ["--package", crate, "--crate-type=cdylib", "--profile=worker", "--target", TARGET];
  execFileSync("cargo", ["rustc", "--locked", ...what, "--target-dir", targetDir], {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  bind(join(targetDir, TARGET, "worker", `${crate}.wasm`), name);
}

if (process.argv[1] && resolve(process.argv[1]) === import.meta.filename) {
  if (!process.argv[2]) throw new Error("Usage: node scripts/build-engine.mjs OUTDIR");
  buildEngine(process.argv[2]);
}
