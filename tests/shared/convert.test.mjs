// `outflank convert` on data that is not part of the repository, in the folder that SHARED names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readWthor } from "../../bench/data.mjs";
import { START } from "../../bench/rules.mjs";

const OUTFLANK = join(import.meta.dirname, "../../target/debug/outflank");
const WTHOR_GAMES = 129259;

const shared = process.env.SHARED;
assert.ok(shared, "Usage: make check-shared SHARED=DIR");

/** Converts a file, or `input` if the file is "-". Throws if any game is bad. */
function convert(file, format, input) {
  const options = { input, maxBuffer: 1 << 26 };
  return execFileSync(OUTFLANK, ["convert", file, "--to", format], options).toString();
}

const lines = (text) => text.split("\n").slice(0, -1);

test("records that other programs wrote are read as expected", () => {
  const folder = join(shared, "data", "records");
  const expected = Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")));
  assert.ok(expected.length > 0, "expected.json lists no file");
  for (const [name, games] of expected) {
    const file = join(folder, name);
    const moves = games.map((it) => (it.start === START ? it.moves : `${it.start} ${it.moves}`));
    const positions = games.map((it) => it.position);
    assert.deepEqual(lines(convert(file, "moves")), moves, name);
    assert.deepEqual(lines(convert(file, "position")), positions, name);
  }
});

test("WTHOR's games replay legally, and read back from text", () => {
  const folder = join(shared, "data", "wthor");
  const names = readdirSync(folder).filter((name) => name.endsWith(".wtb"));
  let count = 0;
  for (const [index, name] of names.sort().entries()) {
    const file = join(folder, name);
    const games = readWthor(file).map(({ moves }) => moves.join(""));
    assert.deepEqual(lines(convert(file, "moves")), games, name);
    const format = ["moves", "ggf", "sgf", "pgn"][index % 4];
    const readBack = lines(convert("-", "moves", convert(file, format)));
    assert.deepEqual(readBack, games, `${name} as ${format}`);
    count += games.length;
  }
  assert.equal(count, WTHOR_GAMES);
});
