// A whole game against max, by real clicks, in the two other browser engines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostPage, serve } from "../support/server.mjs";
import { firefoxTab, webKitTab } from "../support/tabs.mjs";
import { useWorkClock } from "../support/work-clock.mjs";

async function playWholeGame(t, browser) {
  // Files on another origin take the longest way to a worker.
  const cdn = await serve(t, { headers: { "access-control-allow-origin": "*" } });
  const post = hostPage('<outflank-game storage-key="k" style="width: 400px"></outflank-game>', {
    script: `${cdn.url}/outflank.js`,
  });
  const host = await serve(t, { pages: { "/post.html": post } });
  await browser.open(`${host.url}/post.html`);
  await browser.evaluate(useWorkClock);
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

  // The last discs are still turning at first.
  const winner = await browser.until(() => {
    const canvas = window.game.shadowRoot.querySelector("canvas");
    const at = (line) => canvas.width * (0.04 + 0.115 * (line + 0.7));
    const cells = Array.from({ length: 64 }, (_, index) => {
      const [red, green] = canvas
        .getContext("2d")
        .getImageData(at(index % 8), at(index >> 3), 1, 1).data;
      return red > 150 ? "O" : green > red + 30 ? "-" : "X";
    });
    const { position, winner } = window.game.state;
    return cells.join("") === position.slice(0, 64) && winner;
  });
  assert.equal(winner, "white");
  assert.deepEqual(cdn.fetched(/runtime/), [], "the engine ran in its worker");

  // Once localStorage has no copy of the moves, they can only come back from the database.
  const moves = await browser.evaluate(() => window.game.state.moves);
  await browser.until(() => !Object.keys(localStorage).some((key) => key.includes("unsaved")));
  await browser.open(`${host.url}/post.html?again`);
  const state = await browser.until(() => document.querySelector("outflank-game").state);
  assert.equal(state.moves, moves);
}

test("Firefox", { timeout: 180_000 }, async (t) => playWholeGame(t, await firefoxTab(t)));
test("WebKit", { timeout: 180_000 }, async (t) => playWholeGame(t, await webKitTab(t)));
