// Tournament games with one wrong square each: the slip that `convert` names must be the true one.
// It is the first that Open a game offers. The ranking was tuned on the games of 2010.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { test } from "node:test";
import { spreadOver, tournamentGames } from "../../bench/data.mjs";
import { INDEX, RAYS, SQUARES } from "../../bench/rules.mjs";

const OUTFLANK = join(import.meta.dirname, "../../target/debug/outflank");
const YEAR = 2021;
const GAMES = 200;

const shared = process.env.SHARED;
assert.ok(shared, "Usage: make check-shared SHARED=DIR");

const pick = (items, seed) =>
  items[createHash("sha256").update(seed).digest().readUInt32LE() % items.length];

const WRONG_SQUARES = {
  "any other square": (square) => SQUARES.filter((other) => other !== square),
  "a neighboring square": (square) =>
    RAYS[INDEX[square]].filter((ray) => ray.length > 0).map(([next]) => SQUARES[next]),
};

for (const [kind, wrongSquares] of Object.entries(WRONG_SQUARES)) {
  test(`the true move is named first when ${kind} is written`, (t) => {
    let [refused, named] = [0, 0];
    for (const [index, moves] of spreadOver(tournamentGames(shared, YEAR), GAMES).entries()) {
      const square = pick(moves, `move ${index}`);
      const [ply, wrong] = [moves.indexOf(square), pick(wrongSquares(square), `square ${index}`)];
      const input = moves.with(ply, wrong).join(" ");
      const { status, stderr } = spawnSync(OUTFLANK, ["convert", "-", "--to", "moves"], { input });
      if (status !== 0) refused++;
      if (stderr.includes(`Move ${ply + 1} may be ${square}, not ${wrong}.`)) named++;
    }
    t.diagnostic(`${named} of ${refused} refused games; ${GAMES - refused} were still legal`);
    assert.ok(refused >= 0.9 * GAMES && named >= 0.95 * refused, `${named} of ${refused}`);
  });
}
