// Takes a folder of WTHOR files into the built archive, times it, and checks it against a naive scan.
// Usage: node bench/archive.mjs FOLDER [COPIES]    (after `make dist`)
// With COPIES, each file is added that many times, with other players' names so that every game is new.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import init, { Archive } from "#engine";
import { readWthor, spreadOver } from "./data.mjs";
import { report } from "./report.mjs";
import { INDEX, START, count, hasMove, play, rival } from "./rules.mjs";

const CHECKED_PLIES = [0, 1, 2, 5, 9, 14, 22, 35, 50, 58, 60];
const NO_FILTER = { players: null, color: null, from: null, to: null };

const [folder, copiesText = "1"] = process.argv.slice(2);
if (!folder) throw new Error("Usage: node bench/archive.mjs FOLDER [COPIES]");
const copies = Number(copiesText);
const files = readdirSync(folder)
  .filter((name) => /\.wtb$/i.test(name))
  .map((name) => ({ name, content: readFileSync(join(folder, name)) }));

/**
 * The processor time of some work, which other programs on the machine disturb little.
 * @param {() => unknown} work
 */
function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

// The games are not kept while anything is timed: whenever WebAssembly's memory grows, V8 collects
// garbage, and would go through them all. The worker holds no such objects.
const readGames = () => files.flatMap(({ name }) => readWthor(join(folder, name)));
const total = copies * readGames().length;
const samples = spreadOver(readGames(), 10);

const { memory } = await init({ module_or_path: readFileSync("target/web/engine.wasm") });
const archive = new Archive();
/** @param {string} position */
const find = (position) =>
  JSON.parse(archive.find(JSON.stringify({ position, filter: NO_FILTER, most: 50 })));

/** @param {number} copy */
function playersFile(copy) {
  const header = Buffer.from([20, 24, 1, 1, 0, 0, 0, 0, 0xff, 0xff, 0, 0, 0, 0, 0, 0]);
  const names = Array.from({ length: 0xffff }, (_, id) => `${copy} ${id}`.padEnd(20, "\0"));
  return Buffer.concat([header, Buffer.from(names.join(""))]);
}
const players = Array.from({ length: copies }, (_, copy) => playersFile(copy));

const intakeMs = cpuMs(() => {
  for (let copy = 0; copy < copies; copy++) {
    archive.addNames(players[copy]);
    for (const { name, content } of files) {
      const intake = JSON.parse(archive.addWthor(content, { slice() {} }));
      if (!intake.Ok || intake.Ok.bad) throw new Error(`${name}: ${JSON.stringify(intake)}`);
    }
  }
});
const held = JSON.parse(archive.contents()).games;
report("games held", held, `${total}`, held === total);
report(
  "taken in",
  `${(intakeMs / 1000).toFixed(2)} s of processor time`,
  `${5 * copies} s`,
  intakeMs <= 5000 * copies,
);

/**
 * A game's positions. The archive gives a finished game's turn to the side that did not move last.
 * @param {string[]} moves
 */
function positionsOf(moves) {
  const positions = [START];
  for (const move of moves) positions.push(play(positions.at(-1), move));
  const end = positions.at(-1);
  return hasMove(end) ? positions : positions.with(-1, end.slice(0, 65) + rival(end[65]));
}

const times = samples
  .flatMap(({ moves }) => positionsOf(moves).slice(1))
  .concat(START)
  .map((position) => cpuMs(() => find(position)))
  .sort((a, b) => a - b);
const [median, longest] = [times[times.length >> 1], times.at(-1)];
const answers = `median ${median.toFixed(1)} ms, longest ${longest.toFixed(1)} ms of processor time, in ${times.length}`;
report("an answer", answers, `${100 * copies} ms`, longest <= 100 * copies);
const megabytes = memory.buffer.byteLength / 2 ** 20;
report("memory", `${megabytes.toFixed(0)} MB`, `${100 * copies} MB`, megabytes <= 100 * copies);

/** For each of the eight symmetries, where each square goes. */
const TURNS = [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
  Array.from({ length: 64 }, (_, index) => {
    const [x, y] = turn & 4 ? [index >> 3, index & 7] : [index & 7, index >> 3];
    return 8 * (turn & 2 ? 7 - y : y) + (turn & 1 ? 7 - x : x);
  }),
);
/** @type {(position: string, turn: number[]) => string} the image that `turn` makes into this */
const imageOf = (position, turn) => turn.map((to) => position[to]).join("") + position.slice(64);

// Positions of the sample games, each in another orientation, and every game played through for them.
const questions = samples.flatMap(({ moves }, index) =>
  CHECKED_PLIES.filter((ply) => ply <= moves.length).map((ply) => {
    const position = imageOf(positionsOf(moves)[ply], TURNS[index % 8]);
    return { position, total: 0, counts: new Map() };
  }),
);
/** For each image of a question's position, the turns that give that position. */
const byImage = new Map();
for (const question of questions) {
  const images = TURNS.map((turn) => imageOf(question.position, turn));
  for (const image of new Set(images)) {
    const turns = TURNS.filter((_, index) => images[index] === image);
    byImage.set(image, [...(byImage.get(image) ?? []), { question, turns }]);
  }
}

for (const { moves, blackScore } of readGames()) {
  const positions = positionsOf(moves);
  const end = positions.at(-1);
  const margin = hasMove(end) ? blackScore - 32 : count(end, "X") - count(end, "O");
  for (const [ply, position] of positions.entries()) {
    for (const { question, turns } of byImage.get(position) ?? []) {
      question.total += copies;
      const result = 1 - Math.sign(position.endsWith("X") ? margin : -margin);
      for (const index of new Set(moves[ply] && turns.map((turn) => turn[INDEX[moves[ply]]]))) {
        if (!question.counts.has(index)) question.counts.set(index, [0, 0, 0]);
        question.counts.get(index)[result] += copies;
      }
    }
  }
}
const wrong = questions.filter(({ position, total, counts }) => {
  const found = find(position);
  const agrees = ({ square, games, won, drawn, lost }) =>
    String(counts.get(INDEX[square])) === String([won, drawn, lost]) &&
    games === won + drawn + lost;
  return found.total !== total || found.moves.length !== counts.size || !found.moves.every(agrees);
});
const agreeing = `${questions.length - wrong.length} of ${questions.length} positions`;
report("counts equal a naive scan's", agreeing, "all", wrong.length === 0);
for (const { position } of wrong) console.log(`     differs: ${position}`);
