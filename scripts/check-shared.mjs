// Checks `outflank convert` against data that is not part of the repository: records that other
// programs wrote (data/records), and the WTHOR tournament games (data/wthor).
//
// Usage: node scripts/check-shared.mjs SHARED_DIR OUTFLANK_BINARY

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
const WTHOR_GAMES = 129259;

const [shared, outflank] = process.argv.slice(2);
if (!outflank) {
  console.error("Usage: node scripts/check-shared.mjs SHARED_DIR OUTFLANK_BINARY");
  process.exit(2);
}

/**
 * Converts a file, or `input` if the file is "-". Throws if any game is bad.
 * @param {string} file
 * @param {string} format
 * @param {string} [input]
 */
function convert(file, format, input) {
  const options = { input, maxBuffer: 1 << 26 };
  return execFileSync(outflank, ["convert", file, "--to", format], options).toString();
}

/** @param {string} text */
const lines = (text) => text.split("\n").slice(0, -1);

/**
 * The moves of each game of a .wtb file, decoded without the code under test.
 * @param {Buffer} bytes
 */
function transcripts(bytes) {
  return Array.from({ length: bytes.readUInt32LE(4) }, (_, game) => {
    const codes = [...bytes.subarray(24 + 68 * game, 84 + 68 * game)].filter(Boolean);
    return codes.map((code) => " abcdefgh"[code % 10] + Math.floor(code / 10)).join("");
  });
}

const records = join(shared, "data", "records");
const expected = Object.entries(JSON.parse(readFileSync(join(records, "expected.json"), "utf8")));
assert.ok(expected.length > 0, "expected.json lists no file");
for (const [name, games] of expected) {
  const file = join(records, name);
  const moves = games.map((it) => (it.start === START ? it.moves : `${it.start} ${it.moves}`));
  const positions = games.map((it) => it.position);
  assert.deepEqual(lines(convert(file, "moves")), moves, name);
  assert.deepEqual(lines(convert(file, "position")), positions, name);
}
console.log(`${expected.length} records read as expected`);

const wthor = join(shared, "data", "wthor");
const names = readdirSync(wthor).filter((name) => name.endsWith(".wtb"));
let count = 0;
for (const [index, name] of names.sort().entries()) {
  const file = join(wthor, name);
  const games = transcripts(readFileSync(file));
  assert.deepEqual(lines(convert(file, "moves")), games, name);
  const format = ["moves", "ggf", "sgf", "pgn"][index % 4];
  const readBack = lines(convert("-", "moves", convert(file, format)));
  assert.deepEqual(readBack, games, `${name} as ${format}`);
  count += games.length;
}
assert.equal(count, WTHOR_GAMES);
console.log(`${count} WTHOR games replay legally, and read back from text`);
