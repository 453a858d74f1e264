// Workers against engines that start, answer and fail in a seeded random order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { importSource } from "../../scripts/source.mjs";

const STAND_INS = {
  "./engine-worker.js": "export function EngineWorker() { return globalThis.fakeWorker(); }",
  "./failure.js": "export const asFailure = (error) => error;",
};
const { Workers } = await importSource("www/host/workers.ts", {
  define: { "navigator.hardwareConcurrency": "4" },
  plugins: [
    {
      name: "stand-ins",
      setup(build) {
        build.onResolve({ filter: /^\./ }, ({ path }) =>
          path in STAND_INS ? { path, namespace: "stand-in" } : undefined,
        );
        build.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
          contents: STAND_INS[path],
        }));
      },
    },
  ],
});

/** Engines that do nothing until `pending` is called, with whether it is to go well. */
function fakeEngines() {
  const engines = new Set();
  globalThis.fakeWorker = () => {
    const engine = {};
    const later = (value) =>
      new Promise((resolve, reject) => {
        assert.equal(engine.pending, undefined, "one request at a time");
        engine.pending = (well) => {
          engine.pending = engine.request = undefined;
          (well ? resolve : reject)(value);
        };
      });
    engines.add(engine);
    return {
      ready: later({}),
      ask: (request) => later((engine.request = request)),
      stop: () => (engines.delete(engine), engine.pending?.(false)),
    };
  };
  return engines;
}

async function playOut(seed) {
  const random = (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
  const engines = fakeEngines();
  let jobs = { engine: [] };
  let [matching, loading, lastId] = [false, null, 0];
  const match = (change) => {
    matching = true;
    workers.match((jobs = { ...jobs, ...change }));
    matching = false;
  };
  const answered = (id) => {
    assert.ok(!matching && jobs.engine.some((job) => job.id === id), `job ${id} is not awaited`);
    match({ engine: jobs.engine.filter((job) => job.id !== id) });
  };
  const workers = new Workers({
    onReply: (id, reply) => answered(id, assert.equal(reply.id, id)),
    onFailure: answered,
    onLoading: (fraction) => assert.ok(((loading = fraction), !matching)),
  });
  const busy = () => [...engines].filter(({ pending }) => pending);

  for (let step = 0; step < 40; step++) {
    const choice = random(12);
    if (choice < 4) {
      const job = { id: ++lastId, request: { id: lastId, thinkMs: [20, 60_000][random(2)] } };
      match({ engine: jobs.engine.toSpliced(random(jobs.engine.length + 1), 0, job) });
    } else if (choice === 4) {
      match({ engine: jobs.engine.filter(() => random(2)) });
    } else if (choice === 5) {
      match({ parallel: random(2) > 0, warmEngine: random(2) > 0 });
    } else if (choice === 6 && !random(3)) {
      jobs = { engine: [] };
      workers.release();
      assert.equal(engines.size, 0);
    } else {
      busy()[random(2)]?.pending(random(8) > 0);
    }
    if (random(4)) await settle();
    assert.ok(engines.size <= 2);
    const long = [...engines].filter(({ request }) => request?.thinkMs > 1000);
    const urgent = jobs.engine.slice(0, jobs.parallel ? 2 : 1).map(({ request }) => request);
    assert.ok(
      long.every(({ request }) => urgent.includes(request)),
      "a long search is called off",
    );
  }

  for (await settle(); busy().length; await settle()) busy()[0].pending(true);
  assert.deepEqual([jobs.engine, loading, engines.size <= 1], [[], null, true]);
}

test("every listed job is answered once, by at most two engines, and no other is", async () => {
  for (let seed = 1; seed <= 500; seed++)
    await playOut(seed * 7919).catch((cause) => Promise.reject(new Error(`${seed}`, { cause })));
});
