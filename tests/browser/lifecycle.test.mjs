// The element moved, removed, added again, and set up before it is defined.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, embed, newPage } from "../support/browser.mjs";
import { hostPage, serve } from "../support/server.mjs";
import { until } from "../support/tabs.mjs";

test("a move or a removal in the computer's turn keeps the game and the reply", async (t) => {
  const { game, page } = await embed(t, 'level="max"');
  await game.run((element) => {
    element.play("f5");
    document.body.append(element);
  });
  await game.until(({ ply }) => ply === 2);
  await page.clock.install();
  const away = await game.element.elementHandle();
  await away.evaluate((element) => {
    element.play(element.state.legal[0]);
    element.remove();
  });
  await until(() => page.workers().length === 0);
  await page.clock.runFor(5000);
  assert.equal(await away.evaluate((game) => game.shadowRoot.querySelector("canvas")), null);
  const plyWhileAway = await away.evaluate((element) => {
    document.body.append(element);
    return element.state.ply;
  });
  assert.equal(plyWhileAway, 3);
  const { legal } = await game.until(({ ply }) => ply === 4);
  assert.deepEqual(await game.colorAt(legal[0]), [255, 179, 0]);
  assert.equal(page.workers().length, 1);
});

test("properties set before it is defined hold, through a removal while it loads", async (t) => {
  const host = await serve(t, {
    pages: { "/host.html": hostPage("<outflank-game></outflank-game>", { script: "" }) },
  });
  const page = await newPage(t);
  await page.goto(`${host.url}/host.html`);
  await page.evaluate(async () => {
    const element = Object.assign(document.querySelector("outflank-game"), {
      level: "max",
      thinkMs: 40,
    });
    await import("/outflank.js");
    element.remove();
    await element.ready;
    document.body.append(element);
  });
  const game = new Driver(page);
  await game.expectReply();
  assert.deepEqual([await game.element.getAttribute("think-ms"), page.workers().length], ["40", 1]);
});

test("an element parsed after the script has loaded starts from all its attributes", async (t) => {
  const attributes = 'storage-key="k" game="f5" opponent="human"';
  const { game, host, page } = await embed(t, attributes);
  await game.click("d6");

  // A slow script holds the parser up until the first element has its WebAssembly.
  const body = `<script type="module" async src="/outflank.js"></script><outflank-game></outflank-game>
    <script src="/slow.js"></script><outflank-game ${attributes}></outflank-game>`;
  Object.assign(host.pages, { "/late.html": hostPage(body, { script: "" }), "/slow.js": "" });
  host.intercept = async (path) => void (path === "/slow.js" && (await game.ready()));
  await page.goto(`${host.url}/late.html`);
  const late = await new Driver(page, page.locator("outflank-game").last()).ready();
  assert.equal((await late.state()).moves, "f5d6");
});

/** Keeps count, in the page, of everything that an element could leave behind. */
function watchResources() {
  const open = (window.open = new Set());
  const around = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...all) {
      const result = real.apply(this, all);
      note(this, result, ...all);
      return result;
    };
  };
  for (const [start, cancel] of [
    ["setTimeout", "clearTimeout"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const real = window[start];
    window[start] = (run, ...rest) => {
      const id = real((...all) => (open.delete(start + id), run(...all)), ...rest);
      open.add(start + id);
      return id;
    };
    around(window, cancel, (_, __, id) => open.delete(start + id));
  }
  for (const { prototype } of [ResizeObserver, MutationObserver]) {
    around(prototype, "observe", (observer) => open.add(observer));
    around(prototype, "disconnect", (observer) => open.delete(observer));
  }
  around(window, "setInterval", (_, id) => open.add(`interval${id}`));
  around(window, "clearInterval", (_, __, id) => open.delete(`interval${id}`));
  around(BroadcastChannel.prototype, "postMessage", (channel) => open.add(channel));
  around(IDBDatabase.prototype, "transaction", (database) => open.add(database));
  for (const { prototype } of [BroadcastChannel, IDBDatabase])
    around(prototype, "close", (closed) => open.delete(closed));
  around(Worker.prototype, "postMessage", (worker) => open.add(worker));
  around(Worker.prototype, "terminate", (worker) => open.delete(worker));
  around(
    WebAssembly,
    "instantiate",
    async (_, result) => (window.wasmMemory ??= (await result).exports.memory),
  );
}

test("100 mounts and removals leave no worker, timer, listener, connection or memory", async (t) => {
  const host = await serve(t, { pages: { "/host.html": hostPage("") } });
  const page = await newPage(t);
  await page.addInitScript(watchResources);
  await page.goto(`${host.url}/host.html`);
  const devtools = await page.context().newCDPSession(page);

  async function churn(times) {
    await page.evaluate(async (times) => {
      for (let round = 0; round < times; round++) {
        const element = Object.assign(document.createElement("outflank-game"), { level: "max" });
        if (round % 2) element.storageKey = `key-${Math.random()}`;
        document.body.append(element);
        await element.ready;
        element.play("f5");
        await new Promise((next) =>
          round % 25
            ? requestAnimationFrame(next)
            : element.addEventListener("outflank-move", next),
        );
        element.remove();
      }
    }, times);
    await until(() => page.workers().length === 0);
    await until(() =>
      page.evaluate(() => ![...window.open].some((it) => it instanceof IDBDatabase)),
    );
    // What one collection finalizes, the next can free.
    for (let pass = 0; pass < 3; pass++) {
      await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const inPage = await page.evaluate(() => ({
      open: [...window.open].map(String),
      wasm: window.wasmMemory.buffer.byteLength,
    }));
    return { counts: { nodes, jsEventListeners, ...inPage }, usedSize };
  }

  const before = await churn(20);
  // Twenty at a time, since WebAssembly's memory grows to hold all that awaits collection.
  let after;
  for (let batch = 0; batch < 5; batch++) after = await churn(20);
  assert.deepEqual(after.counts, { ...before.counts, open: [] });
  // Compiled code grows a little; a hundred elements kept alive would be megabytes.
  assert.ok(
    after.usedSize - before.usedSize < 400_000,
    `${after.usedSize - before.usedSize} bytes more`,
  );
});
