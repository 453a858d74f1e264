// Builds the strong engine: engine.js, engine.d.ts, engine.wasm and engine-simd.wasm.
// Usage: node scripts/build-engine.mjs OUTDIR    (needs cargo, wasm-bindgen and wasm-opt on PATH)
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(import.meta.url);
const ROOT = dirname(dirname(SCRIPT));
const TARGET = "wasm32-unknown-unknown";
const GLUE = ["engine.js", "engine.d.ts"];
const VARIANTS = [
  { name: "engine", rustFlags: [] },
  { name: "engine-simd", rustFlags: ["-Ctarget-feature=+simd128"] },
];

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {Promise<void>}
 */
function run(program, args, env = {}) {
  return new Promise((done, fail) => {
    spawn(program, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } })
      .on("error", (error) => fail(new Error(`cannot run ${program}: ${error.message}`)))
      .on("exit", (code) => (code === 0 ? done() : fail(new Error(`${program} failed`))));
  });
}

/**
 * Whether `output` is missing, or older than `input` or this script.
 * @param {string} output
 * @param {string} input
 */
async function isStale(output, input) {
  if (!existsSync(output)) return true;
  const [made, ...sources] = await Promise.all([output, input, SCRIPT].map((path) => stat(path)));
  return sources.some((source) => source.mtimeMs > made.mtimeMs);
}

/**
 * Resolves to the folder that holds the variant's glue and its optimised engine.wasm.
 * @param {{ name: string, rustFlags: string[] }} variant
 */
async function buildVariant({ name, rustFlags }) {
  const targetDir = join(ROOT, "target", name);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const rustupHome = process.env.RUSTUP_HOME ?? join(homedir(), ".rustup");
  const remaps = [`${ROOT}=.`, `${cargoHome}=cargo`, `${rustupHome}=rustup`];
  const flags = [...rustFlags, ...remaps.map((remap) => `--remap-path-prefix=${remap}`)];
  const what = ["--bin", "engine", "--features", "engine", "--target", TARGET];
  await run("cargo", ["build", "--release", "--locked", ...what, "--target-dir", targetDir], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });

  const compiled = join(targetDir, TARGET, "release", "engine.wasm");
  const folder = join(targetDir, "bound");
  const [bound, optimised] = [join(folder, "engine_bg.wasm"), join(folder, "engine.wasm")];
  if (await isStale(optimised, compiled)) {
    const glueOptions = ["--target", "web", "--omit-default-module-path"];
    await run("wasm-bindgen", [...glueOptions, "--out-dir", folder, compiled]);
    await run("wasm-opt", ["-O3", "--strip-debug", "--strip-producers", bound, "-o", bound]);
    await rename(bound, optimised);
  }
  return folder;
}

/**
 * Writes the engine's four files to `outDir`, skipping work that is up to date.
 * @param {string} outDir
 */
export async function buildEngine(outDir) {
  await mkdir(outDir, { recursive: true });
  /** @type {(from: string, name: string) => Promise<void>} */
  const publish = async (from, name) => {
    if (await isStale(join(outDir, name), from)) await copyFile(from, join(outDir, name));
  };
  const glues = new Set();
  for (const variant of VARIANTS) {
    const folder = await buildVariant(variant);
    glues.add(await readFile(join(folder, "engine.js"), "utf8"));
    if (glues.size > 1) throw new Error(`${variant.name}.wasm needs other glue than engine.js`);
    await publish(join(folder, "engine.wasm"), `${variant.name}.wasm`);
    for (const name of GLUE) await publish(join(folder, name), name);
  }
}

if (process.argv[1] && resolve(process.argv[1]) === SCRIPT) {
  if (!process.argv[2]) throw new Error("Usage: node scripts/build-engine.mjs OUTDIR");
  await buildEngine(process.argv[2]);
}
