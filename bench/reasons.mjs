// Measures whether a review's reasons say what the next move shows. What there is to say is found
// with naive rules and `analyze`, and is looked for in the English text, never in the coach's kinds.
// Usage, after building the site: node bench/reasons.mjs [--games N] [--think-ms N] [WTB_FILE...]
// With no file it takes games between Outflank's levels. The time is for each `analyze`.
import {
  CORNERS,
  START,
  flips,
  holding,
  legalMoves,
  play,
  rival,
} from "../tests/reasons/board.mjs";
import { Replay } from "../tests/reasons/evidence.mjs";
import { chosenGames, loadEngine } from "../tests/reasons/games.mjs";
import { MOST_WORDS, english } from "../tests/reasons/wording.mjs";

/** @import { MoveAnalysis, MoveReview } from "../www/protocol.d.ts" */

const REVIEW_MS = 125;
/** In tenths of a disc, as a review gives it. */
const LEAST_LOSS = 60;

const ask = await loadEngine();
const { games, thinkMs } = chosenGames(ask, { games: 16, thinkMs: 300 });

/** @type {(what: string, floor: number) => { what: string, floor: number, said: number, of: number }} */
const row = (what, floor) => ({ what, floor, said: 0, of: 0 });
const rows = {
  wipeout: row("The opponent can flip every disc", 1),
  cornerGiven: row("The best reply is a corner that the best move denies", 0.9),
  cornerMissed: row("The best move takes a corner", 0.9),
  refutation: row("One reply refutes the move", 0.8),
  short: row(`Reasons of at most ${MOST_WORDS} words`, 0.97),
};

/** @type {(position: string, review: MoveReview, text: string) => void} */
function measure(position, { square, best, loss }, text) {
  /** @type {(counted: typeof rows.short, isSaid: boolean) => void} */
  function count(counted, isSaid) {
    counted.of++;
    if (isSaid) counted.said++;
    else console.log(`${counted.what}: ${position} ${square} ${best}: ${text}`);
  }
  count(rows.short, text.split(" ").length <= MOST_WORDS);
  if (loss < LEAST_LOSS) return;
  if (CORNERS.includes(best)) count(rows.cornerMissed, /corner/.test(text) && text.includes(best));

  const [mover, after] = [position[65], play(position, square)];
  if (after[65] === mover) return;
  if (legalMoves(after).some((reply) => !holding(play(after, reply), mover).length))
    count(rows.wipeout, /every disc/.test(text));
  /** @type {MoveAnalysis[]} */
  const [reply, second] = ask({ type: "analyze", position: after, thinkMs });
  if (flips(play(position, best), reply.square, rival(mover)).length) return;
  // A square within a spelled line does not count as named.
  const firstSentence = text.split(". ")[0].replace(/([a-h][1-8] )+[a-h][1-8]/g, "");
  const isNamed = firstSentence.includes(reply.square);
  if (CORNERS.includes(reply.square)) count(rows.cornerGiven, isNamed);
  if (second && (reply.score - second.score) / 10 >= (2 * loss) / 3)
    count(rows.refutation, isNamed);
}

for (const text of games) {
  const { positions } = new Replay(START, text);
  /** @type {MoveReview[]} */
  const reviews = ask({ type: "review", text, thinkMs: REVIEW_MS });
  for (const [ply, review] of reviews.entries())
    if (review.reason) measure(positions[ply], review, english.text(review.reason));
}
console.table(Object.values(rows));
if (Object.values(rows).some(({ said, of, floor }) => said < floor * of)) process.exitCode = 1;
