// The zips of a release. tests/wordpress installs the plugin.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { newPage, visit } from "../support/browser.mjs";
import { CHECKOUT, temporaryFolder } from "../support/builds.mjs";
import { packRelease } from "../support/release.mjs";
import { serve } from "../support/server.mjs";

const release = packRelease();
const [site, plugin] = ["site", "wordpress"].map((name) =>
  unzipSync(readFileSync(join(release, `outflank-${name}.zip`))),
);
const php = Buffer.from(plugin["outflank/outflank.php"]).toString();

test("the site's zip plays from any folder, with the strong engine", async (t) => {
  const root = temporaryFolder();
  for (const [path, bytes] of Object.entries(site)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
  const host = await serve(t, { root, folder: "/club/reversi/" });
  const page = await newPage(t, { serviceWorkers: "block" });
  for (const path of ["", "embed.html?level=expert", "builder.html#play"])
    await (await visit(page, host.url + host.folder + path)).expectReply();
  assert.ok(site.LICENSE && site["docs/embedding.html"]);
});

test("the plugin is one folder with the whole site, and has the package's version", () => {
  const files = Object.keys(site).filter((path) => path !== "LICENSE");
  assert.deepEqual(Object.keys(plugin), [
    ...["outflank.php", "readme.txt", "tidy.php"].map((name) => `outflank/${name}`),
    "outflank/LICENSE",
    ...files.map((path) => `outflank/site/${path}`),
  ]);
  const { version } = JSON.parse(readFileSync(join(CHECKOUT, "package.json")));
  assert.equal(/Version: +(.*)/.exec(php)[1], version);
});

test("the shortcode takes just the attributes that the element has", async (t) => {
  const host = await serve(t);
  const game = await visit(await newPage(t), `${host.url}/embed.html`);
  const names = await game.run((game) => game.constructor.observedAttributes);
  const listed = /ATTRIBUTES = array\((.*?)\)/s.exec(php)[1].match(/[\w-]+/g);
  assert.deepEqual(listed.sort(), names.sort());
});
