// Every way in which a download goes wrong, for every kind of file, and the way back from each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, hostPage, serve } from "../support/server.mjs";
import { until } from "../support/tabs.mjs";

/** Runs in the page, before the element: what the tests see and do there. */
function helpers() {
  const game = () => document.querySelector("outflank-game");
  const visible = (selector) =>
    [...(game().shadowRoot?.querySelectorAll(selector) ?? [])].filter(
      (node) => node.getClientRects().length && !node.closest(".unseen"),
    );
  window.game = game;
  window.shown = () =>
    visible(":not(:has(*))")
      .map((node) => node.textContent)
      .join("\n");
  window.button = (name) =>
    visible("button").find((node) => (node.ariaLabel ?? node.textContent.trim()) === name);
  window.errors = [];
  addEventListener("outflank-error", ({ detail }) => window.errors.push(detail.message));

  // The tests say when 15 s are over.
  const [set, clear, waiting] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (action, ms, ...rest) => {
    const id = set(action, ms === 15_000 ? 1e9 : ms, ...rest);
    if (ms === 15_000) waiting.set(id, () => action(...rest));
    return id;
  };
  window.clearTimeout = (id) => clear(id, waiting.delete(id));
  window.stallTimers = () => [...waiting.keys()];
  window.expire = (ids = window.stallTimers()) => ids.forEach((id) => waiting.get(id)?.());
}

const half = (body) => body.subarray(0, body.length >> 1);
const never = new Promise(() => {});

async function press(tab, name) {
  await tab.until((name) => {
    const button = window.button(name);
    button?.click();
    return Boolean(button);
  }, name);
}
const sees = (tab, pattern) =>
  tab.until((source) => new RegExp(source).test(window.shown()), pattern.source);
const started = (tab) => tab.until(() => window.game().state);

async function playAgainstMax(tab) {
  await started(tab);
  await tab.evaluate(() => Object.assign(window.game(), { level: "max", thinkMs: 20 }).play("f5"));
}
const replied = (tab) => tab.until(() => window.game().state?.ply === 2);

async function openMenu(tab) {
  await started(tab);
  await press(tab, "More");
}
const menuIsOpen = (tab) => tab.until(() => /Legal moves/.test(window.shown()));

async function openEditor(tab) {
  await openMenu(tab);
  await press(tab, "Set up a position");
}
const editorIsOpen = (tab) => tab.until(() => Boolean(window.button("Back to Game")));

/** Each kind of file, what makes the element need it, and how to see that it has worked. */
const FILES = {
  "the widget": {
    file: /widget-/,
    need: () => {},
    works: (tab) => sees(tab, /Your turn/),
  },
  "the engine": { file: /engine-/, need: playAgainstMax, works: replied },
  "the worker's script": { file: /worker-/, need: playAgainstMax, works: replied },
  "a lazy module": { file: /\/sheets-/, need: openMenu, works: menuIsOpen },
  "a screen": { file: /\/editor-/, need: openEditor, works: editorIsOpen },
  "lazy wording": { file: /words-en-rest/, need: openMenu, works: menuIsOpen },
};

const FAULTS = {
  "is cut short": { answer: half, words: /damaged/, cause: /damaged or incomplete/ },
  "loses its connection": {
    async *answer(body) {
      yield half(body);
      throw new Error("the connection is lost");
    },
    // WebKitGTK reports a body that broke off as one that ended, and only the checksum tells.
    words: /needs a connection the first time|damaged/,
    cause: /could not be fetched|damaged or incomplete/,
  },
  stalls: {
    async *answer(body) {
      yield half(body);
      await never;
    },
    words: /download has stopped/,
    cause: /no progress for 15 s/,
  },
};

/** @param newTab from tests/support/tabs.mjs */
export function recoverySuite(newTab) {
  /** Opens a host's page whose files may be cached for an hour, and `answer`s for one of them. */
  async function openHost(t, file, answer, cache = "max-age=3600") {
    const head = `<script>(${helpers})()</script>`;
    const host = await serve(t, {
      pages: { "/host.html": hostPage("<outflank-game></outflank-game>", { head }) },
      headers: { "cache-control": cache },
      intercept: (path, body) => (file.test(path) ? answer(body) : undefined),
    });
    const tab = await newTab(t, { allowErrors: /net::ERR|Failed to load resource/ });
    await tab.open(`${host.url}/host.html`);
    return { host, tab };
  }

  async function expectRetryToWork(tab, works) {
    await press(tab, "Retry");
    await works(tab);
    await tab.until(() => !window.button("Retry"));
  }

  for (const [kind, { file, need, works }] of Object.entries(FILES)) {
    for (const [fault, { answer, words, cause }] of Object.entries(FAULTS)) {
      test(`when ${kind} ${fault}, the player is told plainly and can retry`, async (t) => {
        const { host, tab } = await openHost(t, file, answer);
        await need(tab);
        await until(() => host.fetched(file).length);
        await tab.until((stalls) => {
          // Only the stalled download still has its timer once the others are over.
          if (stalls && window.stallTimers().length === 1) window.expire();
          return window.errors.length;
        }, fault === "stalls");
        await sees(tab, words);
        const [shown, errors] = await tab.evaluate(() => [window.shown(), window.errors]);
        assert.doesNotMatch(shown, /\.(wasm|js|bin)|magic|HTTP|Error/);
        assert.equal(errors.length, 1);
        assert.match(errors[0], cause);
        assert.match(errors[0], new RegExp(file.source.replace("\\/", "")));
        host.intercept = undefined;
        await expectRetryToWork(tab, works);
      });
    }
  }

  test("the game's own page downloads the widget that it preloads once", async (t) => {
    // The service worker would fetch a copy of its own.
    const intercept = (path) => (path.includes("service-worker") ? "" : undefined);
    const host = await serve(t, { intercept });
    const tab = await newTab(t);
    await tab.open(`${host.url}/`);
    await tab.until(() => document.querySelector("outflank-game").state);
    assert.equal(host.fetched(/widget-/).length, 1);
  });

  test("with no connection, the player is told that one is needed", async (t) => {
    const { host, tab } = await openHost(t, /sheets-/, () => {});
    await started(tab);
    host.down = true;
    await openMenu(tab);
    await sees(tab, /needs a connection the first time/);
    host.down = false;
    await expectRetryToWork(tab, menuIsOpen);
  });

  for (const kind of ["a lazy module", "a screen"]) {
    test(`when ${kind} fails, Close leads back to the game, and it can be opened later`, async (t) => {
      const { file, need, works } = FILES[kind];
      const { host, tab } = await openHost(t, file, () => 503);
      await need(tab);
      await sees(tab, /not answering/);
      await press(tab, "Close");
      host.intercept = undefined;
      await need(tab);
      await works(tab);
    });
  }

  test("a damaged widget in the HTTP cache does not outlive a reload", async (t) => {
    const { host, tab } = await openHost(t, /widget-/, half);
    await sees(tab, /damaged/);
    host.intercept = undefined;
    await tab.open(`${host.url}/host.html?again`);
    await sees(tab, /Your turn/);
    assert.deepEqual(await tab.evaluate(() => window.errors), []);
  });

  test("a slow download shows its progress, and each piece gives it 15 s more", async (t) => {
    let sendPiece;
    const { tab } = await openHost(t, /widget-/, async function* (body) {
      const size = Math.ceil(body.length / 4);
      for (let start = 0; start < body.length; start += size) {
        yield body.subarray(start, start + size);
        if (start + size < body.length) await new Promise((send) => (sendPiece = send));
      }
    });
    for (const [now, next] of [
      [/2\d%/, /[45]\d%/],
      [/[45]\d%/, /7\d%/],
    ]) {
      await sees(tab, now);
      const timers = await tab.evaluate(() => window.stallTimers());
      assert.equal(timers.length, 1);
      sendPiece();
      await sees(tab, next);
      await tab.evaluate((timers) => window.expire(timers), timers);
    }
    sendPiece();
    await sees(tab, /Your turn/);
    assert.deepEqual(await tab.evaluate(() => window.errors), []);
  });

  test("a host that never answers fails, also after New game", async (t) => {
    const { host, tab } = await openHost(t, /weights-/, () => never);
    await playAgainstMax(tab);
    await sees(tab, /Loading the engine/);
    await tab.evaluate(() => {
      window.game().newGame();
      window.game().play("f5");
    });
    await tab.until(() => {
      if (window.stallTimers().length === 1 && /[1-9]\d%/.test(window.shown())) window.expire();
      return window.errors.length;
    });
    await sees(tab, /download has stopped/);
    host.intercept = undefined;
    await expectRetryToWork(tab, replied);
  });

  test("an import that fails after its download is retried without a reload", async (t) => {
    let requests = 0;
    const { tab } = await openHost(
      t,
      /\/sheets-/,
      () => (++requests === 2 ? 503 : undefined),
      "no-store",
    );
    await openMenu(tab);
    await tab.until(() => window.errors.length);
    await expectRetryToWork(tab, menuIsOpen);
  });

  for (const [kind, file] of [
    ["widget", /widget-/],
    ["script", /\/main-/],
  ]) {
    test(`the service worker never keeps a damaged ${kind}, and a later visit works`, async (t) => {
      // Half a script is a syntax error, which is expected here.
      const index = `<script>onerror = () => true</script>${readFileSync(join(DIST, "index.html"))}`;
      const host = await serve(t, {
        pages: { "/index.html": index },
        headers: { "cache-control": "max-age=3600" },
        intercept: (path, body) => (file.test(path) ? half(body) : undefined),
      });
      const tab = await newTab(t, { allowErrors: /net::ERR/ });
      await tab.open(`${host.url}/`);
      const registration = () =>
        tab.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
      await until(async () => host.fetched(/service-worker/).length && !(await registration()));

      host.intercept = undefined;
      await tab.open(`${host.url}/?again`);
      await tab.until(() => Boolean(navigator.serviceWorker.controller));
      host.down = true;
      await tab.open(`${host.url}/?offline`);
      await tab.until(() => document.querySelector("outflank-game").state);
    });
  }
}
