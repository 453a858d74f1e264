// The folder being built. esbuild names each file in assets/ by a hash of its content and of all
// that it refers to, so a browser can never run parts of two builds together.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join, relative, resolve } from "node:path";
import * as esbuild from "esbuild";
import { importSource } from "../source.mjs";

const { checksumOf } = await importSource("www/host/checksum.ts");

const TEXT_SOURCES = "target/site";
const NAMES = "[name]-[hash]";

/** @satisfies {esbuild.BuildOptions} */
export const ESBUILD = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome111", "firefox121", "safari16.4"],
  write: false,
};

/**
 * @typedef {object} Output
 * @property {string} path in the site
 * @property {Buffer} bytes
 * @property {esbuild.Metafile["outputs"][string]} meta
 */

export class Site {
  /** @type {Map<string, { size: number, checksum: number }>} what has been written, by path */
  files = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.folder = resolve(folder);
  }

  /**
   * @param {string} path
   * @param {string | Buffer} content
   */
  write(path, content) {
    const bytes = Buffer.from(content);
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), bytes);
    this.files.set(path, { size: bytes.length, checksum: checksumOf(bytes) });
    return path;
  }

  /**
   * Builds files with hashed names, and leaves it to the caller to write them.
   * @param {esbuild.BuildOptions} options
   * @returns {Promise<Output[]>}
   */
  async bundle(options) {
    const { outputFiles = [], metafile } = await esbuild.build({
      ...ESBUILD,
      outdir: join(this.folder, "assets"),
      entryNames: NAMES,
      chunkNames: NAMES,
      ...options,
      metafile: true,
    });
    return outputFiles.map(({ path, contents }) => ({
      path: relative(this.folder, path).replaceAll("\\", "/"),
      bytes: Buffer.from(contents),
      meta: metafile.outputs[relative(".", path).replaceAll("\\", "/")],
    }));
  }

  /**
   * Writes one self-contained file (a classic script, a style sheet or data) and returns its path.
   * @param {string} source
   * @param {boolean} [verbatim]
   */
  async asset(source, verbatim = /\.(bin|wasm)$/.test(source)) {
    const loader = verbatim ? { [extname(source)]: "copy" } : {};
    const [{ path, bytes }] = await this.bundle({ entryPoints: [source], loader });
    return this.write(path, bytes);
  }

  /**
   * Writes a text as an asset, and returns its path.
   * @param {string} name
   * @param {string} text
   */
  text(name, text) {
    mkdirSync(TEXT_SOURCES, { recursive: true });
    writeFileSync(join(TEXT_SOURCES, name), text);
    return this.asset(join(TEXT_SOURCES, name), true);
  }
}
