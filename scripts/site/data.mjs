// The files that scripts fetch by URL, and the module `#files` that describes them.
import { basename } from "node:path";
import { readLanguages, splitWording } from "./wording.mjs";

/**
 * @import { Site } from "./site.mjs"
 * @typedef {object} Data
 * @property {Record<string, string>} files paths in the site, by their names in `#files`
 * @property {Record<string, Record<string, string>>} wording paths, by language and part
 * @property {Record<string, string>} english the first part, which goes into the script
 */

/** Where the WebAssembly and its glue are found by the bundler and the type checker. */
export const GENERATED = "target/web";

/**
 * Writes what outflank-engine.js needs.
 * @param {Site} site
 * @returns {Promise<Data>}
 */
export async function writeEngineData(site) {
  /** @type {Data} */
  const data = {
    files: {
      engineWasm: await site.asset(`${GENERATED}/engine.wasm`),
      weights: await site.asset("www/weights.bin"),
      book: await site.asset("www/book.bin"),
    },
    wording: {},
    english: {},
  };
  for (const [language, whole] of Object.entries(readLanguages())) {
    const { first, rest } = splitWording(whole);
    const write = (/** @type {string} */ part, /** @type {object} */ table) =>
      site.text(`words-${language}-${part}.json`, JSON.stringify(table));
    data.wording[language] = { rest: await write("rest", rest) };
    if (language === "en") data.english = first;
    else data.wording[language].first = await write("first", first);
  }
  return data;
}

/**
 * Writes what the element needs besides.
 * @param {Site} site
 * @param {Data} data
 */
export async function writeElementData(site, { files }) {
  files.widgetWasm = await site.asset(`${GENERATED}/widget.wasm`);
  files.decoderWasm = await site.asset(`${GENERATED}/decoder.wasm`);
  files.engineWorker = await site.asset("www/engine/worker.ts");
}

/**
 * The source of `#files`, for a script in assets/.
 * @param {Site} site
 * @param {Data} data
 */
export function describeData(site, { files, wording, english }) {
  const describe = (/** @type {string} */ path) => {
    // Spelled exactly so, because this is the form that other bundlers recognize and follow.
    const url = `new URL("./${basename(path)}", import.meta.url)`;
    return `{ url: () => ${url}, ${JSON.stringify(site.files.get(path)).slice(1)}`;
  };
  /** @type {<T>(record: Record<string, T>, show: (value: T) => string) => string} */
  const object = (record, show) =>
    `{${Object.entries(record).map(([key, value]) => `"${key}": ${show(value)}`)}}`;
  return [
    ...Object.entries(files).map(([name, path]) => `export const ${name} = ${describe(path)};`),
    `export const wordingFiles = ${object(wording, (parts) => object(parts, describe))};`,
    `export const englishTable = ${JSON.stringify(english)};`,
  ].join("\n");
}
