// Other builds of the site, made from changed sources and the WebAssembly that is already built.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { ENGLISH_ONLY, readLanguages } from "../../scripts/site/wording.mjs";

export const CHECKOUT = join(import.meta.dirname, "../..");
const SOURCES = [
  "index.html",
  "style.css",
  "package.json",
  "CHANGELOG.md",
  "docs",
  "scripts",
  "www",
  "target/web",
];

const folders = [];
after(() => folders.forEach((folder) => fs.rmSync(folder, { recursive: true })));

/** A folder that lasts until the file's tests are over. */
export function temporaryFolder() {
  folders.push(fs.mkdtempSync(join(tmpdir(), "outflank-")));
  return folders.at(-1);
}

/** Builds the site after `change(root)` has been at a copy of the sources, and returns its folder. */
function changedBuild(change) {
  const root = temporaryFolder();
  for (const path of SOURCES)
    fs.cpSync(join(CHECKOUT, path), join(root, path), { recursive: true });
  fs.symlinkSync(join(CHECKOUT, "node_modules"), join(root, "node_modules"));
  change(root);
  execFileSync(process.execPath, ["scripts/build-site.mjs", "--no-rust"], { cwd: root });
  return join(root, "dist");
}

const replaceIn = (path, before, after) =>
  fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(before, after));

let later;

/** The site as a later build in which every file has another name, and a word has changed. */
export const laterBuild = () =>
  (later ??= changedBuild((root) => {
    replaceIn(join(root, "scripts/site/site.mjs"), "-[hash]", "-later[hash]");
    const locales = join(root, "www/locales");
    for (const name of fs.readdirSync(locales))
      if (name.endsWith(".json")) replaceIn(join(locales, name), '"Your turn"', '"Your go"');
  }));

/** The site with one more language, "eo", which is English in capitals or with a "!". */
export const buildInCapitals = () =>
  changedBuild((root) => {
    const entries = Object.entries(readLanguages().en)
      .filter(([key]) => !ENGLISH_ONLY.test(key))
      .map(([key, text]) => [key, /[{[]/.test(text) ? `${text}!` : text.toUpperCase()]);
    fs.writeFileSync(
      join(root, "www/locales/eo.json"),
      JSON.stringify(Object.fromEntries(entries)),
    );
  });
