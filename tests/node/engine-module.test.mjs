// The built modules, imported where they lie.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { createEngine } from "../../dist/outflank-engine.js";
import { snippets } from "../support/docs.mjs";

const engine = await createEngine();
const [{ start: START, position: MIDGAME }] = await engine.readGames("f5d6c3d3c4f4c5b3");

test("outflank.js can be imported on a server, and exports nothing", async () => {
  assert.deepEqual(Object.keys(await import("../../dist/outflank.js")), []);
});

test("the example in the reference prints what it says", () => {
  const [code] = snippets("reference.md", "js");
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
    encoding: "utf8",
  });
  assert.equal(printed.trim(), code.match(/\/\/ (.*)/)[1]);
});

test("a seed repeats the choice of every level below max, and without one equal moves vary", async () => {
  for (const level of ["beginner", "easy", "medium", "hard", "expert", "master"]) {
    const choose = () => engine.bestMove(MIDGAME, { level, seed: 7 });
    assert.deepEqual(await choose(), await choose());
    assert.deepEqual(Object.keys(await choose()), ["move"]);
  }
  const openings = await Promise.all(
    Array.from({ length: 40 }, () => engine.bestMove(START, { level: "easy" })),
  );
  assert.ok(new Set(openings.map(({ move }) => move)).size > 1);
});

test("results have their documented fields", async () => {
  const fields = (result) => Object.keys(result).sort().join(" ");
  assert.equal(
    fields(await engine.bestMove(MIDGAME, { thinkMs: 5 })),
    "depth exact move nodes score",
  );
  assert.equal(
    fields((await engine.analyze(MIDGAME, { thinkMs: 5 }))[0]),
    "depth exact line move score",
  );
  assert.equal(fields((await engine.book(START))[0]), "move score");
  assert.equal(
    fields((await engine.review("f5d6", { thinkMs: 5 }))[1]),
    "best color exact loss move ply reason",
  );
});

test("an exact line ends the game with its score", async () => {
  const ending = "-OOOOOO---OXOX--OOOOXOO-OOXXOOOOOXXXOOOOOXOXOXOO--OOXO-O--OOOO-- X";
  const moves = await engine.analyze(ending, { thinkMs: 60_000 });
  assert.ok(moves.length > 1);
  for (const { move, score, exact, depth, line } of moves) {
    assert.deepEqual([exact, depth, line.slice(0, 2)], [true, 14, move]);
    const [{ position }] = await engine.readGames(`${ending} ${line}`);
    const end = await engine.solve(position);
    assert.deepEqual([end.move, Math.abs(end.score)], [null, Math.abs(score)]);
  }
});

test("max and a review read the book, which has every move of its positions", async () => {
  const moves = await engine.book(MIDGAME);
  const legal = await engine.analyze(MIDGAME, { thinkMs: 1 });
  assert.deepEqual(moves.map(({ move }) => move).sort(), legal.map(({ move }) => move).sort());
  assert.deepEqual(await engine.book(`XO${"-".repeat(62)} X`), []);

  const best = await (await createEngine()).bestMove(MIDGAME);
  assert.ok(best.nodes === 0 && best.score >= moves[0].score - 1);
  const worst = moves.at(-1);
  const [{ loss }] = await (await createEngine()).review(`${MIDGAME} ${worst.move}`);
  assert.equal(loss, moves[0].score - worst.score);
});

for (const [trouble, spoil, cause] of [
  ["missing", rmSync, /book-\w+\.bin/],
  ["damaged", (path) => truncateSync(path, 1000), /book is damaged/],
]) {
  test(`if the book is ${trouble}, max searches and book() names the cause`, async (t) => {
    const copy = mkdtempSync(join(tmpdir(), "outflank-"));
    t.after(() => rmSync(copy, { recursive: true }));
    cpSync(join(import.meta.dirname, "../../dist"), copy, { recursive: true });
    const book = readdirSync(join(copy, "assets")).find((name) => name.startsWith("book-"));
    spoil(join(copy, "assets", book));
    const module = await import(pathToFileURL(join(copy, "outflank-engine.js")));
    const bookless = await module.createEngine();
    assert.ok((await bookless.bestMove(START, { thinkMs: 5 })).nodes > 0);
    await assert.rejects(bookless.book(START), cause);
  });
}

test("a rung is a level, as a number or a string", async () => {
  const choose = (level) => engine.bestMove(MIDGAME, { level, seed: 7 });
  for (const rung of [1, 12, 20]) assert.deepEqual(await choose(rung), await choose(`${rung}`));
  for (const bad of [0, 21, 2.5])
    await assert.rejects(choose(bad), RegExp(`"${bad}" is not a level`));
});

test("a review's reasons are plain sentences with a kind, in English for an unknown language", async () => {
  // An ending, so that the best move and the lines do not depend on the time.
  const record = "-OOOOOO---OXOX--OOOOXOO-OOXXOOOOOXXXOOOOOXOXOXOO--OOXO-O--OOOO-- X h3";
  const [{ reason, kind, theme }] = (
    await engine.review(record, { thinkMs: 5, lang: "tlh" })
  ).slice(-1);
  assert.match(reason, /^h3 lets White play h2, .*\. b7 offers a8[^[\]{}]*\.$/);
  assert.deepEqual([kind, theme], ["replyTakesEdge", "edges"]);
  await assert.rejects(engine.review(record, { lang: 3 }), /lang must be a string/);
});

test("bad input rejects with its cause, and the engine goes on working", async () => {
  const calls = [
    [() => engine.bestMove(START.slice(1)), /63 cells/],
    [() => engine.bestMove(START.replace("O", "Q")), /d4.*"Q"/],
    [() => engine.bestMove(START, { level: "godlike" }), /godlike/],
    [() => engine.bestMove(START, { thinkMs: NaN }), /NaN.*thinkMs/],
    [() => engine.bestMove(START, { seed: "x" }), /seed/],
    [() => engine.bestMove(`${"X".repeat(64)} O`), /game is over/],
    [() => engine.solve(), /position must be a string/],
    [() => engine.analyze(START.slice(0, 64)), /whose move/],
    [() => engine.book(START.slice(1)), /63 cells/],
    [() => engine.readGames("f5d6a1"), /Move 3, a1/],
    [() => engine.readGames("f5\ud800d6"), /\uFFFD/],
    [() => engine.review(42), /not 42/],
  ];
  for (const [call, cause] of calls) await assert.rejects(call(), cause);
  assert.equal((await engine.analyze(START, { thinkMs: 5 })).length, 4);
});
