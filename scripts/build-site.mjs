// Turns the WebAssembly and www/ into the finished site. Trunk runs it after building the widget.
// Usage: node scripts/build-site.mjs [--no-rust] [--engine-only]
//   --no-rust      take the WebAssembly in target/web as it is
//   --engine-only  build only outflank-engine.js and its files
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildDecoder, buildEngine } from "./build-engine.mjs";
import { GENERATED, writeElementData, writeEngineData } from "./site/data.mjs";
import { writeManual } from "./site/manual.mjs";
import { writeElementModules, writeEngineModule } from "./site/modules.mjs";
import { linkPage, readPages, scriptsOf, writeOwnPage } from "./site/pages.mjs";
import { Site } from "./site/site.mjs";

const flag = /** @type {const} */ ({ type: "boolean" });
const { values: flags } = parseArgs({
  options: { "no-rust": flag, "engine-only": flag },
});
const staging = process.env.TRUNK_STAGING_DIR;
if (!staging && !flags["no-rust"] && !flags["engine-only"])
  throw new Error("Trunk builds the widget: use `make dist`, or give --no-rust or --engine-only.");

if (staging) takeWidget(staging);
else rmSync("dist", { recursive: true, force: true });
if (!flags["no-rust"]) buildEngine(GENERATED);
if (!flags["no-rust"] && !flags["engine-only"]) buildDecoder(GENERATED);

const site = new Site(staging ?? "dist");
const data = await writeEngineData(site);
await writeEngineModule(site, data);
if (!flags["engine-only"]) await writeElementAndPages();

/** Moves what Trunk has built to where the bundler and the type checker look for it. */
function takeWidget(folder) {
  mkdirSync(GENERATED, { recursive: true });
  renameSync(join(folder, "web_bg.wasm"), join(GENERATED, "widget.wasm"));
  renameSync(join(folder, "web.d.ts"), join(GENERATED, "widget.d.ts"));
  // The glue's default URL names a file that the site lacks, and other bundlers would look for it.
  const glue = readFileSync(join(folder, "web.js"), "utf8");
  writeFileSync(
    join(GENERATED, "widget.js"),
    glue.replace(/new URL\('web_bg.wasm'.*?\)/, "undefined"),
  );
  for (const name of ["web.js", "web_bg.wasm.d.ts"]) rmSync(join(folder, name), { force: true });
}

async function writeElementAndPages() {
  await writeElementData(site, data);
  for (const name of readdirSync("www/static"))
    site.write(name, readFileSync(`www/static/${name}`));

  const pages = readPages(join(staging ?? ".", "index.html"));
  const scripts = await writeElementModules(site, data, Object.values(pages).flatMap(scriptsOf));

  const { "index.html": index, ...others } = pages;
  const own = await linkPage(site, index, scripts, data.files.widgetWasm);
  const first = [...own.files, data.files.widgetWasm, "icon.svg", "manifest.webmanifest"];
  const never = [];
  for (const [name, source] of Object.entries(others)) {
    const { html, files } = await linkPage(site, source, scripts);
    site.write(name, html);
    // A shared chunk may serve the game as well.
    never.push(...files.filter((path) => !first.includes(path) && !path.includes("/chunk-")));
  }
  await writeOwnPage(site, data, own.html, { first, never });
  await writeManual(site);
  const [preview] = await site.bundle({ entryPoints: ["www/site/wordpress-preview.ts"] });
  site.write("wordpress-preview.js", preview.bytes);
}
