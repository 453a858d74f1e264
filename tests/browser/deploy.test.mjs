// Offline play, and a new build deployed over a cached old one.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { embed, ownPage, visit } from "../support/browser.mjs";
import { CHECKOUT, laterBuild, temporaryFolder } from "../support/builds.mjs";
import { open } from "../support/exercises.mjs";
import { chooseFile, goToOpen, historyOf } from "../support/panels.mjs";
import { DIST, serve } from "../support/server.mjs";
import { until } from "../support/tabs.mjs";

const CACHED = { "cache-control": "max-age=3600" };
const INSTALLED = { serviceWorkers: "allow", allowErrors: /net::ERR/ };

/** The paths in each of the service worker's caches, once it is in charge. */
const keptFiles = (page) =>
  page.evaluate(async () => {
    const names = navigator.serviceWorker.controller ? await caches.keys() : [];
    const urlsIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
    return Promise.all(names.map(urlsIn));
  });

/** Waits until one build is kept, with files whose names have all these parts. */
const untilKept = (page, parts) =>
  until(async () => {
    const [urls, ...others] = await keptFiles(page);
    return !others.length && parts.every((part) => urls?.some((url) => url.includes(part)));
  }, `kept ${parts}`);

/** Every file that the game's own page can need in English. `index` is the builder's script. */
const wholeBuild = () =>
  readdirSync(join(DIST, "assets")).filter(
    (name) => !/^(article|builder|embed|index)-/.test(name) && !/^words-(?!en-)/.test(name),
  );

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
  await game.run((element) => (element.level = "max"));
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
  host.root = laterBuild();
  await game.reload();
  assert.deepEqual([await game.status(), (await game.state()).ply], ["Your go", 2]);
  await playOffline("Your go");
});

test("a cached old script never runs with the new build's engine", async (t) => {
  const { game, host, page } = await embed(t, "", {
    host: { headers: CACHED },
    allowErrors: /404/,
  });
  host.root = laterBuild();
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

test("after the visitor's first move the rest is fetched, and all of it works offline", async (t) => {
  const { game, host, page } = await ownPage(t, INSTALLED);
  await untilKept(page, ["index.html"]);
  assert.deepEqual(host.fetched(/engine|weights|\/worker-|learn-/), []);
  await game.expectReply();
  await untilKept(page, wholeBuild());
  assert.deepEqual(host.fetched(/words-(?!en-)/), []);

  host.down = true;
  await game.reload();
  await game.expectHint();
  await game.press("More");
  await page.getByLabel("Legal moves").waitFor();
  await page.keyboard.press("Escape");
  await game.run((element) => Object.assign(element, { level: "max", thinkMs: 20 }).newGame());
  await game.expectReply();
  assert.match((await historyOf(game))[0], /against Max/);
  for (const [place, row] of [
    ["Learn", "Start"],
    ["Puzzles", "Today's puzzle"],
    ["Puzzles", /^Easy/],
  ]) {
    const board = await open(page, place, row);
    await board.square("a1").waitFor();
    await board.press(/^Back/);
  }
  await goToOpen(game);
  await chooseFile(page, Buffer.from('[Black "Frédéric"]\n\n1. f5 d6 *', "latin1"));
  await game.element
    .locator("[part=score]", { hasText: "Frédéric" })
    .waitFor({ state: "attached" });
});

test("a first visit with no move gets ready for offline play once it is idle, and says so", async (t) => {
  const { game, host, page } = await ownPage(t, INSTALLED);
  const said = page.locator(".offline").filter({ visible: true }).first();
  assert.equal(await said.count(), 0);
  await said.waitFor({ timeout: 60_000 });
  host.down = true;
  await game.reload();
  await game.run((element) => Object.assign(element, { level: "max", thinkMs: 20 }));
  await game.expectReply();
});

/** Makes the page's timers fire, and resolves to what it has then told the service worker. */
async function listenToReports(page) {
  await page.clock.install();
  await page.evaluate(() => {
    window.reports = [];
    ServiceWorker.prototype.postMessage = (report) => window.reports.push(report);
  });
  return async () => {
    await page.clock.runFor(10_000);
    return page.evaluate(() => navigator.serviceWorker.ready.then(() => window.reports));
  };
}

test("the rest is not asked for under Save-Data, nor for the computer's move", async (t) => {
  const { game, page } = await ownPage(t, INSTALLED);
  await untilKept(page, ["index.html"]);
  const reports = await listenToReports(page);
  const askedFor = async () => (await reports()).flatMap(({ restIn }) => restIn ?? []);
  const saveData = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(navigator.connection, "saveData", { value, configurable: true });
    }, value);

  await game.run((element) => (element.side = "white"));
  await game.until(({ ply }) => ply === 1);
  assert.deepEqual(await askedFor(), []);
  await saveData(true);
  await game.click((await game.settled()).legal[0]);
  assert.deepEqual(await askedFor(), []);
  await saveData(false);
  await game.click((await game.settled()).legal[0]);
  assert.equal((await askedFor())[0], "en");
});

for (const [browser, userAgent, times] of [
  ["Safari", "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.0 Safari/604.1", 1],
  ["Firefox, which would prompt", "Mozilla/5.0 (X11; rv:128.0) Gecko/20100101 Firefox/128.0", 0],
]) {
  test(`persistent storage is asked for ${times} times in ${browser}`, async (t) => {
    const { game, page } = await ownPage(t, { userAgent });
    await page.evaluate(() => {
      window.asked = 0;
      navigator.storage.persist = async () => window.asked++;
    });
    await game.expectReply();
    await game.click((await game.state()).legal[0]);
    assert.equal(await page.evaluate(() => window.asked), times);
  });
}

test("a tab that is open during a deploy goes on, and its build is dropped after it", async (t) => {
  const { game, host, page } = await ownPage(t, INSTALLED);
  await game.expectReply();
  await untilKept(page, wholeBuild());

  host.root = laterBuild();
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => (window.updated = true)),
  );
  const newer = await visit(await page.context().newPage(), host.url);
  assert.equal(await newer.status(), "Your go");
  await page.waitForFunction(() => window.updated);

  await page.bringToFront();
  await game.run((element) => Object.assign(element, { level: "max", thinkMs: 20 }).newGame());
  await game.expectReply();
  assert.equal(await game.status(), "Your turn");
  await game.expectHint();
  assert.equal((await keptFiles(page)).length, 2);

  await page.close();
  await newer.reload();
  await untilKept(newer.page, ["weights-later"]);
});

test("with the old assets kept, an embedded game goes on through two deploys", async (t) => {
  const { game, host } = await embed(t);
  const live = await serve(t, { folder: "/club/" });
  for (let deploys = 0; deploys < 2; deploys++) {
    const next = temporaryFolder();
    cpSync(laterBuild(), next, { recursive: true });
    const script = join(CHECKOUT, "scripts/keep-old-assets.mjs");
    await promisify(execFile)(process.execPath, [script, `${live.url}/club`, next]);
    live.root = host.root = next;
  }
  await game.run((element) => Object.assign(element, { level: "max", thinkMs: 20 }));
  await game.expectReply();
  assert.equal(await game.status(), "Your turn");
});
