// The last commit, installed as a user would install the program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

test("cargo install --git gives one program, with its weights", (t) => {
  const checkout = join(import.meta.dirname, "../..");
  const root = mkdtempSync(join(tmpdir(), "outflank-cargo-"));
  t.after(() => rmSync(root, { recursive: true }));
  // An unoptimized build saves minutes.
  const quickly = ["--debug", "--locked", "--config", "profile.dev.opt-level=0"];
  execFileSync("cargo", [
    "install",
    "--quiet",
    "--git",
    pathToFileURL(checkout).href,
    "--root",
    root,
    ...quickly,
  ]);
  assert.deepEqual(readdirSync(join(root, "bin")), ["outflank"]);
  const reply = execFileSync(join(root, "bin/outflank"), ["gtp"], {
    cwd: root,
    input: "genmove b\nquit\n",
    encoding: "utf8",
  });
  assert.match(reply, /^= (d3|c4|f5|e6)/i);
});
