// Offline play, and a new build deployed over a cached old one.
import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { embed, ownPage } from "../support/browser.mjs";
import { DIST } from "../support/server.mjs";

const CACHED = { "cache-control": "max-age=3600" };

/** The site as a later build in which every file has changed: each hash is another, and so is a word. */
function laterBuild(t) {
  const root = mkdtempSync(join(tmpdir(), "outflank-"));
  t.after(() => rmSync(root, { recursive: true }));
  cpSync(DIST, root, { recursive: true });
  const rehash = (text) =>
    text.replace(/(?<=-|v=|id\\?":\\?")[0-9a-f]{10}\b/g, (hash) => [...hash].reverse().join(""));
  for (const name of readdirSync(root, { recursive: true })) {
    const path = join(root, name);
    if (/\.(js|html)$/.test(name))
      writeFileSync(path, rehash(readFileSync(path, "utf8")).replace('"Your turn"', '"Your go"'));
    renameSync(path, join(root, rehash(name)));
  }
  return root;
}

async function untilKept(page, pattern) {
  for (let tries = 0; ; tries++) {
    const kept = await page.evaluate(async () => {
      const names = await caches.keys();
      const requests =
        names.length === 1 && navigator.serviceWorker.controller
          ? await (await caches.open(names[0])).keys()
          : [];
      return requests.map(({ url }) => url);
    });
    if (pattern.every((part) => kept.some((url) => url.includes(part)))) return;
    assert.ok(tries < 300, `${pattern} never kept: ${kept}`);
    await page.waitForTimeout(100);
  }
}

test("the page is installable, plays offline at a level used before, and does after an update", async (t) => {
  const options = {
    serviceWorkers: "allow",
    host: { folder: "/club/", headers: CACHED },
    allowErrors: /net::ERR/,
  };
  const { game, host, page } = await ownPage(t, options);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await page.getByLabel("Opponent").selectOption("max");
  await game.expectReply();

  async function playOffline(status) {
    const weights = readdirSync(join(host.root, "assets")).find((name) =>
      name.startsWith("weights"),
    );
    await untilKept(page, ["index.html", weights, "engine-", "worker-"]);
    await devtools.send("Network.clearBrowserCache");
    host.down = true;
    await game.reload();
    await game.press("New game");
    await game.expectReply();
    assert.equal(await game.status(), status);
    host.down = false;
  }

  await playOffline("Your turn");
  host.root = laterBuild(t);
  await game.reload();
  assert.deepEqual([await game.status(), (await game.state()).ply], ["Your go", 2]);
  await playOffline("Your go");
});

test("a cached old script never runs with the new build's engine", async (t) => {
  const { game, host, page } = await embed(t, "", {
    host: { headers: CACHED },
    allowErrors: /404/,
  });
  host.root = laterBuild(t);
  await page.goto(`${page.url()}?again`);
  await game.ready();
  assert.equal(await game.status(), "Your turn");
  await game.run((element) => Object.assign(element, { level: "max" }).play("f5"));
  await game.sees(/site has just been updated, reload/);
  assert.deepEqual(host.fetched(/engine|weights/), []);

  await game.reload();
  await game.run((element) => (element.level = "max"));
  await game.expectReply();
  assert.equal(await game.status(), "Your go");
});
