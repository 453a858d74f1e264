// Bundles the JavaScript in www/. Files in assets/ carry a hash of their content and name each
// other by it, so a browser can never run parts of two builds together.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import * as esbuild from "esbuild";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** Wording that the first download leaves out: it is for files that are fetched later. */
const LATER_WORDING = /^(builder|coach|learn|lesson|page|reason|request|weights)\./;

/** @type {Record<string, (key: string) => boolean>} the wording that a bundle needs, if not all */
const WORDING_OF = {
  "outflank.js": (key) => !LATER_WORDING.test(key),
  "outflank-engine.js": (key) => /^(api|load)\./.test(key),
  "page.js": (key) => key.startsWith("page."),
  "embed.js": () => false,
  "builder.js": (key) => /^(api|builder|open|share)\./.test(key),
  "coach.js": (key) => /^(action|coach|color|load|status)\./.test(key),
  "lessons.js": (key) => /^(action|learn|lesson)\./.test(key),
  "puzzles.js": (key) => /^(learn|level)\./.test(key),
};

/** @param {string | Uint8Array} content */
export const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

export class Bundler {
  /** @type {Record<string, string>} the paths behind the `#files` module */
  files = {};
  /** @type {Set<string>} */
  assets = new Set();
  #site;

  /** @param {string} site the folder to write to */
  constructor(site) {
    this.#site = site;
    mkdirSync(join(site, "assets"), { recursive: true });
  }

  /**
   * Writes a file under a hashed name, and returns its path in the site.
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  asset(name, content) {
    const path = `assets/${basename(name, extname(name))}-${hash(content)}${extname(name)}`;
    writeFileSync(join(this.#site, path), content);
    this.assets.add(path);
    return path;
  }

  /** @param {string} path */
  async css(path) {
    const options = { entryPoints: [path], bundle: true, minify: true, target: BROWSERS };
    return (await esbuild.build({ ...options, write: false })).outputFiles[0].text;
  }

  /**
   * @param {string} entry
   * @param {"esm" | "iife"} format
   */
  async scriptAsset(entry, format = "esm") {
    return this.asset(entry, await this.script(entry, "../", format));
  }

  /**
   * One file for `entry` and all that it imports. A dynamic import becomes an asset of its own.
   * @param {string} entry
   * @param {string} toRoot the way from the finished file to the site's root
   * @param {"esm" | "iife"} format
   */
  async script(entry, toRoot = "./", format = "esm") {
    const plugin = { name: "outflank", setup: this.#setUp.bind(this, entry, toRoot) };
    const { outputFiles } = await esbuild.build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      charset: "utf8",
      format,
      target: BROWSERS,
      write: false,
      plugins: [plugin],
    });
    return outputFiles[0].text;
  }

  /**
   * @param {string} entry
   * @param {string} toRoot
   * @param {esbuild.PluginBuild} build
   */
  #setUp(entry, toRoot, build) {
    build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      return { path: toRoot + (await this.scriptAsset(join(resolveDir, path))), external: true };
    });
    build.onResolve({ filter: /^#files$/ }, ({ path }) => ({ path, namespace: "files" }));
    // Spelled exactly so, because this is the form that other bundlers recognise and follow.
    build.onLoad({ filter: /./, namespace: "files" }, () => ({
      contents: Object.entries(this.files)
        .map(
          ([name, path]) =>
            `export const ${name} = () => new URL("${toRoot}${path}", import.meta.url);`,
        )
        .join("\n"),
    }));
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await this.css(path),
      loader: "text",
    }));
    build.onLoad({ filter: /wording\.json$/ }, ({ path }) => {
      const needed = WORDING_OF[basename(entry)] ?? (() => true);
      const entries = Object.entries(JSON.parse(readFileSync(path, "utf8")));
      return {
        contents: JSON.stringify(Object.fromEntries(entries.filter(([key]) => needed(key)))),
        loader: "json",
      };
    });
    // wasm-bindgen's glue would look for its .wasm under a name that the site does not have.
    build.onLoad({ filter: /widget\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /new URL\('widget_bg\.wasm', import\.meta\.url\)/,
        "undefined",
      ),
    }));
  }
}
