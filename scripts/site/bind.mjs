// Turns a module that Cargo has compiled into JavaScript glue and an optimised .wasm.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";

/** @type {(program: string, ...words: string[]) => void} */
const run = (program, ...words) => execFileSync(program, words, { stdio: "inherit" });

/**
 * Writes NAME.js, NAME.d.ts and NAME.wasm, unless they were made from the same input.
 * @param {string} compiled the path of Cargo's .wasm
 * @param {string} name the path of the files, without their endings
 */
export function bind(compiled, name) {
  const [bound, stamp] = [`${name}_bg.wasm`, `${name}.input`];
  const input = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(import.meta.filename))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === input) return;
  rmSync(stamp, { force: true });
  // By default the glue names a .wasm that the site does not have, and other bundlers look for it.
  const place = ["--out-dir", dirname(name), "--out-name", basename(name)];
  run("wasm-bindgen", "--target=web", "--omit-default-module-path", ...place, compiled);
  run("wasm-opt", "-O3", "--strip-debug", "--strip-producers", bound, "-o", bound);
  renameSync(bound, `${name}.wasm`);
  writeFileSync(stamp, input);
}
