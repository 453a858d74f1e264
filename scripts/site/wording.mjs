// Finds the languages in www/locales, and splits each into the first view's words and the rest.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

const LOCALES = join(import.meta.dirname, "../../www/locales");

/** The groups of keys that a plain game, the site's front page or an error needs. */
const FIRST = `action announce api board color end game level load mark page player record request
  rules square status storage tool way weights`.split(/\s+/);

/** Keys that stay English, and that a translation leaves out. */
export const ENGLISH_ONLY = /^(api|cli|load\.cause|request|weights)\./;

/** @typedef {Record<string, string>} Table */

/** @type {(path: string) => Table} */
const readTable = (path) => JSON.parse(readFileSync(join(LOCALES, path), "utf8"));

/** @returns {Record<string, Table>} every language's wording, by its tag */
export function readLanguages() {
  const files = readdirSync(LOCALES).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(files.map((name) => [basename(name, ".json"), readTable(name)]));
}

/** @param {Table} table */
export function splitWording(table) {
  /** @type {{ first: Table, rest: Table }} */
  const parts = { first: {}, rest: {} };
  for (const [key, template] of Object.entries(table)) {
    const [group] = key.split(".");
    if (group !== "cli") parts[FIRST.includes(group) ? "first" : "rest"][key] = template;
  }
  return parts;
}
