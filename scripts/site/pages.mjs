// The site's HTML pages, and the service worker of the game's own.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { readLanguages } from "./wording.mjs";

/**
 * @import { Data } from "./data.mjs"
 * @import { Site } from "./site.mjs"
 */

const MODULE = /<script type="module" src="([\w/-]+\.[jt]sx?)"><\/script>/g;
/** A style sheet, or a classic script. */
const STANDALONE = /(?<=(?:src|href)=")[\w-]+\.(?:css|js|ts)(?=")/g;

/** A page names its files from the root, from www/site or from www. */
const sourceOf = (/** @type {string} */ name) =>
  [name, `www/site/${name}`].find(existsSync) ?? `www/${name}`;

/** @param {string} html */
const minified = (html) =>
  html
    .replace(/<!--.*?-->|<link\s+data-trunk[^>]*>/gs, "")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/\s\/>/g, "/>");

/**
 * Writes the English into each element that names a key, and the languages into their switch.
 * @param {string} html
 */
function withWording(html) {
  const languages = readLanguages();
  const options = Object.keys(languages)
    .sort()
    .map((tag) => {
      const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
      return `<option lang="${tag}" value="${tag}">${name[0].toUpperCase()}${name.slice(1)}`;
    });
  return html
    .replace(/data-say="([\w.]+)"[^>]*>/g, (tag, key) => {
      if (!(key in languages.en)) throw new Error(`A page names ${key}, which has no wording.`);
      return tag + languages.en[key].replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    })
    .replace('<select id="language">', (tag) => tag + options.join(""));
}

/**
 * @param {string} index where index.html is, which Trunk may have added to
 * @returns {Record<string, string>} each page's HTML, by its name
 */
export function readPages(index) {
  const others = readdirSync("www/site").filter((name) => name.endsWith(".html"));
  const paths = [["index.html", index], ...others.map((name) => [name, `www/site/${name}`])];
  return Object.fromEntries(
    paths.map(([name, path]) => [name, withWording(readFileSync(path, "utf8"))]),
  );
}

/** @param {string} html */
export const scriptsOf = (html) => [...html.matchAll(MODULE)].map(([, name]) => sourceOf(name));

/**
 * The page with its files' hashed names, and those files.
 * @param {Site} site
 * @param {string} html
 * @param {Record<string, string[]>} scripts by source, each script's path and then its imports
 * @param {string} [wasm] the path of the widget's WebAssembly, if the page is to preload it
 */
export async function linkPage(site, html, scripts, wasm) {
  /** @type {string[]} */
  const files = [];
  let linked = html.replace(MODULE, (_, name) => {
    const [script, ...imports] = scripts[sourceOf(name)];
    files.push(script, ...imports);
    return [
      `<script type="module" src="${script}"></script>`,
      wasm ? `<link rel="preload" href="${wasm}" as="fetch">` : "",
      ...imports.map((path) => `<link rel="modulepreload" href="${path}">`),
    ].join("");
  });
  for (const [name] of linked.matchAll(STANDALONE)) {
    files.push(await site.asset(sourceOf(name)));
    linked = linked.replace(`"${name}"`, `"${files.at(-1)}"`);
  }
  return { html: minified(linked), files };
}

/**
 * Writes index.html and its service worker, which know each other by the build's id.
 * @param {Site} site
 * @param {Data} data
 * @param {string} html
 * @param {{ first: string[], never: string[] }} paths what is kept at once, and what is not kept
 */
export async function writeOwnPage(site, { wording }, html, { first, never }) {
  const languageOf = (/** @type {string} */ path) =>
    Object.keys(wording).find((language) => Object.values(wording[language]).includes(path));
  const files = [...site.files]
    .filter(([path]) => path.startsWith("assets/") && !never.includes(path))
    .map(([path]) => path);
  const describe = (/** @type {string} */ path) => [path, site.files.get(path)?.checksum];
  const listed = files.map((path) => [...describe(path), languageOf(path)].filter(Boolean));
  const list = await site.text("files.json", JSON.stringify(listed));
  const opening = Object.values(wording).flatMap(({ first }) => first ?? []);
  const build = {
    first: first.map(describe),
    opening: opening.map(describe),
    list: describe(list),
  };
  const digest = createHash("sha256").update(html + JSON.stringify(build));
  const id = digest.digest("hex").slice(0, 10);
  site.write("index.html", `${html}<!-- ${id} -->\n`);
  const [{ bytes }] = await site.bundle({ entryPoints: ["www/site/service-worker.ts"] });
  const manifest = JSON.stringify({ id, ...build });
  site.write("service-worker.js", String(bytes).replace('JSON.parse("BUILD_MANIFEST")', manifest));
}
