// A whole game against max, by real clicks, in the two other browser engines.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/programs.mjs";
import { hostPage, serve } from "../support/server.mjs";

/** `browser` has `open(url)`, `evaluate(asyncFunction)` and `click(x, y)`. */
async function playWholeGame(t, browser) {
  // Files on another origin take the longest way to a worker.
  const cdn = await serve(t, { headers: { "access-control-allow-origin": "*" } });
  const post = hostPage('<outflank-game storage-key="k" style="width: 400px"></outflank-game>', {
    script: `${cdn.url}/outflank.js`,
  });
  const host = await serve(t, { pages: { "/post.html": post } });
  await browser.open(`${host.url}/post.html`);
  await browser.evaluate(async () => {
    window.faults = [];
    addEventListener("error", ({ message }) => window.faults.push(message));
    addEventListener("outflank-error", ({ detail }) => window.faults.push(detail.message));
    window.game = Object.assign(document.querySelector("outflank-game"), {
      level: "max",
      thinkMs: 20,
      replyDelay: 0,
    });
    await window.game.ready;
  });

  for (let moves = 0; ; moves++) {
    const { state, x, y, faults } = await browser.evaluate(async () => {
      const { game, faults } = window;
      while (game.state.thinking) await new Promise((again) => setTimeout(again, 20));
      const { left, top } = game.shadowRoot
        .querySelector(`[data-square=${game.state.legal[0] ?? "a1"}]`)
        .getBoundingClientRect();
      return { state: game.state, x: Math.round(left + 15), y: Math.round(top + 15), faults };
    });
    assert.deepEqual(faults, []);
    if (state.over) break;
    assert.ok(moves < 60, "clicks are not being taken");
    await browser.click(x, y);
  }

  const { winner, drawn, position } = await browser.evaluate(async () => {
    await new Promise((resume) => setTimeout(resume, 1000));
    const canvas = window.game.shadowRoot.querySelector("canvas");
    const at = (line) => canvas.width * (0.04 + 0.115 * (line + 0.7));
    const cells = Array.from({ length: 64 }, (_, index) => {
      const [red, green] = canvas
        .getContext("2d")
        .getImageData(at(index % 8), at(index >> 3), 1, 1).data;
      return red > 150 ? "O" : green > red + 30 ? "-" : "X";
    });
    return { ...window.game.state, drawn: cells.join("") };
  });
  assert.deepEqual([winner, drawn], ["white", position.slice(0, 64)]);
  assert.deepEqual(cdn.fetched(/runtime/), [], "the engine ran in its worker");
}

test("Firefox", { timeout: 180_000 }, async (t) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr"),
  });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await playWholeGame(t, {
    open: (url) => page.goto(url),
    evaluate: (action) => page.evaluate(action),
    click: (x, y) => page.mouse.click(x, y),
  });
});

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

test("WebKit", { timeout: 180_000 }, async (t) => {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));

  async function command(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }

  for (let tries = 0; !(await command("/status").catch(() => false)); tries++) {
    assert.ok(tries < 100, "WebKitWebDriver did not start");
    await sleep(200);
  }
  const session = `/session/${(await command("/session", { capabilities: {} })).sessionId}`;

  async function evaluate(action) {
    const script = `(${action})().then((value) => ({ value }), (error) => ({ thrown: String(error) })).then(arguments[0])`;
    const { value, thrown } = await command(`${session}/execute/async`, { script, args: [] });
    assert.equal(thrown, undefined);
    return value;
  }

  await playWholeGame(t, {
    async open(url) {
      await command(`${session}/url`, { url });
      // The driver may answer before the page's modules have run.
      while (!(await evaluate(async () => Boolean(customElements.get("outflank-game")))))
        await sleep(100);
    },
    evaluate,
    click: (x, y) => {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return command(`${session}/actions`, {
        actions: [{ type: "pointer", id: "mouse", actions }],
      });
    },
  });
});
