// The strong engine in its worker: loading, stopping, failing and recovering.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FULL_DRAW, embed } from "../support/browser.mjs";
import { review } from "../support/panels.mjs";
import { until } from "../support/tabs.mjs";
import { useWorkClock } from "../support/work-clock.mjs";

/** The start with a disc on h8, so that max has to search. */
const OUT_OF_BOOK = `${"-".repeat(27)}OX------XO${"-".repeat(26)}X X`;

test("the engine is fetched only when needed, with a visible loading state", async (t) => {
  const { game, host } = await embed(t, 'level="hard"');
  await game.expectReply();
  assert.deepEqual(host.fetched(/engine|weights|worker/), []);
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  host.intercept = (path) => (path.includes("weights") ? arrival : undefined);
  await game.run((element) => (element.level = "expert"));
  await game.click((await game.state()).legal[0]);
  await game.sees(/^Loading the engine…/);
  arrive();
  await game.until(({ ply }) => ply === 4);
});

test("one worker gives legal replies over many games", async (t) => {
  const { game, page } = await embed(t, 'think-ms="3" reply-delay="0"');
  await page.evaluate(useWorkClock);
  let workers = 0;
  page.on("worker", () => workers++);
  const endings = await game.run(async (element) => {
    const endings = [];
    for (const level of ["expert", "master", "max", "max", "max", "max"]) {
      element.level = level;
      element.newGame();
      while (!element.state.over) {
        const { legal, ply, thinking } = element.state;
        if (thinking)
          await new Promise((next) =>
            element.addEventListener("outflank-move", next, { once: true }),
          );
        else element.play(legal[(ply + endings.length) % legal.length]);
      }
      endings.push(element.state.winner);
    }
    return endings;
  });
  assert.deepEqual([endings, workers, await game.heard("error")], [Array(6).fill("white"), 1, []]);
});

for (const [change, action, ply] of [
  ["undo", (element) => element.undo(), 4],
  ["a new game", (element) => element.newGame(), 0],
  ["another level", (element) => (element.level = "expert"), 6],
]) {
  test(`${change} ends a 60 s search`, async (t) => {
    const { game, page } = await embed(t, `level="max" think-ms="1" game="${OUT_OF_BOOK} f5d6c3"`);
    await game.settled();
    const ended = page.workers()[0].waitForEvent("close");
    await page.clock.install();
    await game.run((element) => {
      element.thinkMs = 60_000;
      element.play(element.state.legal[0]);
    });
    // The pause before a reply passes, so that only the search is left to wait for.
    await page.clock.runFor(400);
    assert.equal((await game.state()).thinking, true);
    await game.run(action);
    await ended;
    assert.equal((await game.settled()).ply, ply);
  });
}

test("a long search leaves its worker free to be ended", async (t) => {
  const { game, page } = await embed(t, `level="max" think-ms="1" game="${OUT_OF_BOOK} f5d6c3"`);
  await game.settled();
  await page.workers()[0].evaluate(() => {
    const think = self.onmessage;
    self.onmessage = (request) => {
      think(request);
      self.anotherTask = new Promise((run) => setTimeout(run));
    };
  });
  await game.run((element) => {
    element.thinkMs = 60_000;
    element.play(element.state.legal[0]);
  });
  await page.workers()[0].evaluate(async () => {
    while (!self.anotherTask) await new Promise((next) => setTimeout(next));
    await self.anotherTask;
  });
  const { ply, thinking } = await game.state();
  assert.deepEqual([ply, thinking], [5, true]);
});

test("a long search uses its time in several slices, and gives a reply", async (t) => {
  const { game, page } = await embed(t, `level="max" think-ms="1" game="${OUT_OF_BOOK} f5d6c3"`);
  await game.settled();
  // The worker's clock advances only when it is read, and notes how far it went in each task.
  await page.workers()[0].evaluate(() => {
    let [now, isInTask] = [0, false];
    self.slices = [];
    performance.now = () => {
      if (!isInTask) {
        isInTask = true;
        self.slices.push(0);
        queueMicrotask(() => (isInTask = false));
      }
      self.slices[self.slices.length - 1]++;
      return now++;
    };
  });
  await game.run((element) => {
    element.thinkMs = 1000;
    element.play(element.state.legal[0]);
  });
  await game.until(({ ply }) => ply === 6);
  const slices = await page.workers()[0].evaluate(() => self.slices);
  assert.ok(Math.max(...slices) < 350, `a slice is too long: ${slices}`);
  assert.ok(slices.reduce((sum, ms) => sum + ms) > 700, `the search stopped early: ${slices}`);
  assert.deepEqual(await game.heard("error"), []);
});

test("the book is fetched once max needs it, and spares the search", async (t) => {
  const { game, host } = await embed(t, 'level="master" think-ms="60000"');
  await game.expectReply();
  assert.deepEqual(host.fetched(/book-/), []);
  await game.run((element) => Object.assign(element, { level: "max" }).newGame());
  await game.expectReply();
  assert.equal(host.fetched(/book-/).length, 1);
});

for (const [trouble, answer] of [
  ["is refused", 503],
  ["never arrives", new Promise(() => {})],
]) {
  test(`max plays on when the book ${trouble}`, async (t) => {
    let tries = 0;
    const intercept = (path) => (/book-/.test(path) && ++tries ? answer : undefined);
    const options = { host: { intercept }, allowErrors: /503/ };
    const { game } = await embed(t, 'level="max" think-ms="20"', options);
    await game.expectReply();
    assert.ok(tries > 0);
    tries = 0;
    await game.run((element) => element.newGame());
    await game.expectReply();
    assert.equal(tries, 0, "later moves do not wait for it again");
  });
}

const damaged = (body) => Buffer.concat([body.subarray(0, -1), Buffer.from([body.at(-1) ^ 1])]);

for (const [trouble, file, serveBadly, words, cause] of [
  ["cannot be fetched", /engine.*wasm/, () => 503, /not answering/, /HTTP 503/],
  ["has damaged weights", /weights/, damaged, /damaged/, /weights file is damaged/],
]) {
  test(`when the engine ${trouble}, the player is told, keeps the game and can retry`, async (t) => {
    const intercept = (path, body) => (file.test(path) ? serveBadly(body) : undefined);
    const options = {
      host: { intercept, headers: { "cache-control": "max-age=600" } },
      allowErrors: /503/,
    };
    const { game, host } = await embed(t, 'level="max"', options);
    await game.click("f5");
    await game.sees(words);
    assert.match((await game.heard("error"))[0].message, cause);
    assert.deepEqual([(await game.state()).moves, (await game.state()).thinking], ["f5", false]);
    host.intercept = undefined;
    await game.press("Retry");
    await game.until(({ ply }) => ply === 2);
    assert.equal(await game.button("Retry").count(), 0);
  });
}

test("when the worker dies, the player is told and can retry", async (t) => {
  const { game, page } = await embed(t, 'level="max" think-ms="20"');
  await game.expectReply();
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("out of memory");
    };
  });
  await game.click((await game.state()).legal[0]);
  await game.sees(/engine failed/);
  assert.match((await game.heard("error"))[0].message, /engine failed.*out of memory/);
  await game.press("Retry");
  await game.until(({ ply }) => ply === 4);
});

test("a worker that falls silent is given up, and the player can retry", async (t) => {
  const { game, page } = await embed(t, 'level="max" think-ms="20"');
  await game.expectReply();
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await page.clock.install();
  await game.click((await game.state()).legal[0]);
  await page.clock.runFor(19_000);
  assert.deepEqual(await game.heard("error"), []);
  await page.clock.runFor(2000);
  assert.match((await game.heard("error"))[0].message, /stopped answering/);
  await game.press("Retry");
  await game.until(({ ply }) => ply === 4);
});

for (const [cores, most] of [
  [1, 1],
  [8, 2],
]) {
  test(`on ${cores} cores a review starts ${most} workers, and leaves one`, async (t) => {
    const { game, page } = await embed(t, `opponent="human" game="${FULL_DRAW}"`);
    await page.evaluate((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
    let started = 0;
    page.on("worker", () => started++);
    page.setDefaultTimeout(120_000);
    await review(game);
    await until(() => page.workers().length === 1);
    assert.equal(started, most);
  });
}

test("outflank-engine.js works in a page", async (t) => {
  const { page } = await embed(t);
  const choice = await page.evaluate(async () => {
    const engine = await (await import("/outflank-engine.js")).createEngine();
    return engine.bestMove(document.querySelector("outflank-game").state.position, { thinkMs: 20 });
  });
  assert.match(choice.move, /d3|c4|f5|e6/);
});
