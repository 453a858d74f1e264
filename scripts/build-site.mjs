// Trunk's post-build hook: turns the widget that Trunk has built, and www/, into the finished site.
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildEngine } from "./build-engine.mjs";
import { Bundler, hash } from "./bundler.mjs";

/** Where the glue from wasm-bindgen is found by the bundler and the type checker. */
const GENERATED = "target/web";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script: use `make dist` or `trunk build`.");
const write = (/** @type {string} */ name, /** @type {string} */ text) =>
  writeFileSync(join(site, name), text);

mkdirSync(GENERATED, { recursive: true });
for (const name of readdirSync(site).filter((name) => name.startsWith("widget"))) {
  renameSync(join(site, name), join(GENERATED, name));
}
await buildEngine(GENERATED);

const bundler = new Bundler(site);
const { files } = bundler;
files.widgetWasm = bundler.asset("widget.wasm", readFileSync(`${GENERATED}/widget_bg.wasm`));
files.engineWasm = bundler.asset("engine.wasm", readFileSync(`${GENERATED}/engine.wasm`));
files.engineSimdWasm = bundler.asset(
  "engine-simd.wasm",
  readFileSync(`${GENERATED}/engine-simd.wasm`),
);
files.weights = bundler.asset("weights.bin", readFileSync("www/weights.bin"));
files.engineWorker = await bundler.scriptAsset("www/engine/worker.js", "iife");

const element = await bundler.script("www/outflank.js");
write("outflank.js", element);
write("outflank-engine.js", await bundler.script("www/outflank-engine.js"));
// Without this, Node 20 takes outflank-engine.js for CommonJS.
write("package.json", '{ "type": "module" }\n');
cpSync("www/static", site, { recursive: true });

/** @type {Record<string, string>} what each file that the pages name is called in the site */
const links = {
  "style.css": bundler.asset("style.css", await bundler.css("style.css")),
  "embed.css": bundler.asset("embed.css", await bundler.css("www/page/embed.css")),
};
for (const name of ["page.js", "embed.js", "builder.js"]) {
  links[name] = await bundler.scriptAsset(`www/page/${name}`);
}
const index = readFileSync(join(site, "index.html"), "utf8").replace(
  / *<link\s+data-trunk[^>]*>\n/,
  "",
);
const id = hash(element + index + [...bundler.assets].sort());
// The name is fixed, so the query keeps a new page from getting an old script out of the cache.
links["outflank.js"] = `outflank.js?v=${id}`;

const linked = (/** @type {string} */ html) =>
  html
    .replace(/(?<=(?:src|href)=")[\w.]+(?=")/g, (name) => links[name] ?? name)
    .replace(/^ +/gm, "");
write("index.html", linked(index));
for (const name of ["embed.html", "builder.html"])
  write(name, linked(readFileSync(`www/page/${name}`, "utf8")));

const core = [
  links["outflank.js"],
  links["page.js"],
  links["style.css"],
  files.widgetWasm,
  "icon.svg",
  "manifest.webmanifest",
];
const optional = [...bundler.assets].filter((path) => !core.includes(path)).sort();
const serviceWorker = await bundler.script("www/page/service-worker.js", "./", "iife");
write(
  "service-worker.js",
  serviceWorker.replace('"BUILD_MANIFEST"', JSON.stringify(JSON.stringify({ id, core, optional }))),
);
