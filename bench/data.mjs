// Reads the benchmarks' openings, problems and tournament games, none of which is part of Outflank.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { START, count, play } from "./rules.mjs";

/** @type {(sharedDir: string, name: string) => string[]} */
export const dataLines = (sharedDir, name) =>
  readFileSync(resolve(sharedDir, "data", name), "utf8")
    .trim()
    .split("\n");

/**
 * The games of a `.wtb` file, decoded without the product's reader.
 * @param {string} path
 */
export function readWthor(path) {
  const [HEADER, RECORD, COUNT_AT, SCORE_AT, MOVES_AT] = [16, 68, 4, 6, 8];
  const file = readFileSync(path);
  return Array.from({ length: file.readUInt32LE(COUNT_AT) }, (_, index) => {
    const record = file.subarray(HEADER + index * RECORD).subarray(0, RECORD);
    const codes = [...record.subarray(MOVES_AT)].filter(Boolean);
    const moves = codes.map((code) => `${"abcdefgh"[(code % 10) - 1]}${Math.floor(code / 10)}`);
    return { moves, blackScore: record[SCORE_AT] };
  });
}

/**
 * The moves of one year's tournament games.
 * @type {(sharedDir: string, year: number) => string[][]}
 */
export const tournamentGames = (sharedDir, year) =>
  readWthor(resolve(sharedDir, `data/wthor/WTH_${year}.wtb`)).map(({ moves }) => moves);

/** @type {<T>(all: T[], wanted: number) => T[]} */
export const spreadOver = (all, wanted) =>
  Array.from({ length: wanted }, (_, index) => all[Math.floor((index * all.length) / wanted)]);

/**
 * The last moves of games that are spread evenly over one year of tournaments.
 * @param {string} sharedDir
 * @param {{ games: number, empties: number }} wanted
 * @returns {{ position: string, moves: string[] }[]}
 */
export function tournamentEndings(sharedDir, { games, empties }) {
  const full = tournamentGames(sharedDir, 2004).filter(
    ({ length }) => length === count(START, "-"),
  );
  return spreadOver(full, games).map((moves) => ({
    position: moves.slice(0, -empties).reduce(play, START),
    moves: moves.slice(-empties),
  }));
}
