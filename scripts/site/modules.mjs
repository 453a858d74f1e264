// Bundles the ES modules, with esbuild's code splitting.
import { basename, parse, relative, resolve } from "node:path";
import * as esbuild from "esbuild";
import { describeData } from "./data.mjs";
import { ESBUILD } from "./site.mjs";

/**
 * @import { Data } from "./data.mjs"
 * @import { Output, Site } from "./site.mjs"
 */

const ELEMENT = "www/outflank.ts";
/** Where the element's script leaves its exports for the other chunks. */
const EXPORTS = 'customElements.get("outflank-game")[Symbol.for("outflank.exports")]';

/** @type {esbuild.Plugin} */
const stylesAsText = {
  name: "styles as text",
  setup: (build) =>
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await esbuild.build({ ...ESBUILD, entryPoints: [path] })).outputFiles[0].text,
      loader: "text",
    })),
};

/**
 * Has each page script and lazy module import the element. esbuild then keeps all that the element
 * imports in one chunk. A lazy module's default export is not passed on.
 * @type {esbuild.Plugin}
 */
const elementFirst = {
  name: "element first",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) =>
      kind === "entry-point" || kind === "dynamic-import"
        ? {
            path: relative(".", resolve(resolveDir, path)).replaceAll("\\", "/"),
            namespace: "entry",
          }
        : null,
    );
    build.onLoad({ filter: /./, namespace: "entry" }, ({ path }) => ({
      contents: `import "./${ELEMENT}"; export * from "./${path}";`,
      resolveDir: ".",
    }));
  },
};

/**
 * @param {Site} site
 * @param {Data} data
 * @param {esbuild.Plugin[]} plugins
 * @returns {esbuild.BuildOptions}
 */
function moduleOptions(site, data, ...plugins) {
  // `finish` fills in the script's own facts, which are not known until all is bundled.
  const contents = `${describeData(site, data)}
    export const { ownPath, chunks } = SCRIPT_FACTS;`;
  /** @type {esbuild.Plugin} */
  const files = {
    name: "files",
    setup(build) {
      build.onResolve({ filter: /^#files$/ }, ({ path }) => ({ path, namespace: "files" }));
      build.onLoad({ filter: /./, namespace: "files" }, () => ({ contents }));
    },
  };
  return { format: "esm", plugins: [...plugins, stylesAsText, files] };
}

/**
 * Fits a script that was bundled for assets/ to its place.
 * @param {Site} site
 * @param {string} code
 * @param {boolean} inAssets
 * @param {Record<string, unknown>} chunks
 */
function finish(site, code, inAssets, chunks) {
  const ownPath = inAssets ? /\/assets\/outflank-[^/]+$/ : /\/outflank(-engine)?\.js$/;
  return (
    code
      .replace("SCRIPT_FACTS", () => `{ownPath:${ownPath},chunks:${JSON.stringify(chunks)}}`)
      .replace(/"\.\/([\w.-]+)"/g, (url, name) =>
        !inAssets && site.files.has(`assets/${name}`) ? `"./assets/${name}"` : url,
      )
      // Other bundlers must leave computed imports alone. Minifying would drop these comments.
      .replace(/\bimport\((?!["'])/g, "import(/*@vite-ignore*//*webpackIgnore:true*/")
  );
}

/**
 * Turns the chunk that holds the element into a script that needs no other file, and a stub that
 * takes the chunk's place. If outflank.js imported the chunk, the first move would need one more
 * round trip. Nor can the chunks import outflank.js, since a page may add a query to its URL.
 * @param {Output} chunk
 */
function detach({ bytes, meta }) {
  if (meta.imports.some(({ kind }) => kind === "import-statement"))
    throw new Error("The element's script must not import a chunk.");
  const [, code, list] = /^(.*)export\{([^{}]*)\};\s*$/s.exec(String(bytes)) ?? [];
  const pairs = list.split(",").map((item) => item.split(" as "));
  const values = pairs.map(([local, name = local]) => `${name}:${local}`);
  return {
    script: `${code}globalThis.customElements&&(${EXPORTS}??={${values}});\n`,
    stub: `export const{${meta.exports}}=${EXPORTS};\n`,
  };
}

/**
 * @param {Site} site
 * @param {Data} data
 */
export async function writeEngineModule(site, data) {
  const entryPoints = ["www/outflank-engine.ts"];
  const [{ bytes }] = await site.bundle({ ...moduleOptions(site, data), entryPoints });
  site.write("outflank-engine.js", finish(site, String(bytes), false, {}));
  // Without this, Node 20 takes outflank-engine.js for CommonJS.
  site.write("package.json", '{ "type": "module" }\n');
}

/**
 * Writes outflank.js, the pages' scripts, and a chunk for each `import()` in them.
 * @param {Site} site
 * @param {Data} data
 * @param {string[]} pageScripts
 * @returns {Promise<Record<string, string[]>>} by source, each script's path and then its imports
 */
export async function writeElementModules(site, data, pageScripts) {
  const outputs = await site.bundle({
    ...moduleOptions(site, data, elementFirst),
    entryPoints: pageScripts,
    splitting: true,
  });
  const [element] = outputs.filter(({ meta }) => ELEMENT in meta.inputs);
  const { script, stub } = detach(element);
  for (const { path, bytes } of outputs) site.write(path, path === element.path ? stub : bytes);

  /** @type {(output: Output) => string[]} */
  const withImports = ({ path, meta }) => {
    const imports = meta.imports.filter(({ kind }) => kind === "import-statement");
    const needed = outputs.filter((other) => imports.some((one) => one.path.endsWith(other.path)));
    return [...new Set([path, ...needed.flatMap(withImports)])];
  };
  const entries = outputs.flatMap((output) => {
    const source = output.meta.entryPoint?.replace("entry:", "");
    return source ? { ...output, source, isPage: pageScripts.includes(source) } : [];
  });

  /** @type {Record<string, unknown>} */
  const chunks = {};
  for (const entry of entries.filter(({ isPage }) => !isPage)) {
    const { name, dir } = parse(entry.source);
    const key = name === "index" ? basename(dir) : name;
    if (key in chunks) throw new Error(`Two lazy modules are called ${key}: rename one.`);
    chunks[key] = withImports(entry).map((path) => [path, ...Object.values(site.files.get(path))]);
  }
  site.write("outflank.js", finish(site, script, false, chunks));

  // The site's own pages import a hashed copy, so that they never meet the script of another build.
  const copy = await site.text("outflank.js", finish(site, script, true, chunks));
  /** @type {Record<string, string[]>} */
  const scripts = {};
  for (const page of entries.filter(({ isPage }) => isPage)) {
    site.write(page.path, `import"./${basename(copy)}";${page.bytes}`);
    scripts[page.source] = withImports(page).toSpliced(1, 0, copy);
  }
  return scripts;
}
