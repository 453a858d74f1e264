// Checks every claim that the coach makes about many games, with rules of its own.
// Usage, after building the site: node tests/reasons/check.mjs [--games N] [--think-ms N] [WTB_FILE...]
// With no file it takes games between Outflank's levels.
// With REWRITE=1 it renews tests/cases/reasons.json: a case of each kind, from the old ones if it can.
import { readFileSync, writeFileSync } from "node:fs";
import { START } from "./board.mjs";
import { checkCountedOut, checkExplanation, kindOf, sentencesOf } from "./claims.mjs";
import { Replay } from "./evidence.mjs";
import { chosenGames, loadEngine } from "./games.mjs";
import { MOST_WORDS, checkedText } from "./wording.mjs";

/** @import { Audit, Verdict } from "../../www/protocol.d.ts" */

/** In hundredths of a disc. */
const LEAST_LOSS = 400;
const MOVES_PER_HINT = 10;
const CASES = new URL("../cases/reasons.json", import.meta.url);

const ask = await loadEngine();
const { games, thinkMs } = chosenGames(ask, { games: 16, thinkMs: 1 });
const tally = { claims: 0, wrong: 0, said: 0, long: 0 };
/** @type {Map<string, object>} by kind */
const cases = new Map();

/** @type {(position: string, played: string, best: string, exact: boolean) => void} */
function check(position, played, best, exact) {
  /** @type {Audit} */
  const audit = ask({ type: "audit", position, played, best, exact });
  const lines = [audit.playedLine, audit.bestLine];
  const [worse, better] = lines.map((line) => new Replay(position, line));
  const faults = played === best ? [] : [audit.said, ...audit.causes];
  for (const explanation of [audit.hint, ...faults]) {
    const sentences = sentencesOf(explanation);
    tally.claims += sentences.length;
    let shown;
    try {
      const compared = explanation === audit.hint ? better : worse;
      const evidence = { worse: compared, better, exact: audit.exact };
      shown = checkExplanation(explanation, evidence);
      if (explanation === audit.said) checkCountedOut(explanation, evidence);
      const words = checkedText(explanation.reason).split(" ").length;
      if (explanation === audit.hint || explanation === audit.said) {
        tally.said++;
        if (words > MOST_WORDS) tally.long++;
      }
    } catch (error) {
      tally.wrong++;
      console.error(position, ...lines, JSON.stringify(explanation), error);
      continue;
    }
    for (const [index, sentence] of sentences.entries()) {
      const kind = kindOf(sentence);
      const { move, best, ...facts } = /** @type {any} */ (sentence.args);
      delete facts.mover;
      delete facts.opponent;
      if (facts.lead) facts.lead = facts.lead.key;
      const isHint = move === best;
      const evidence = { position, lines, exact: audit.exact, stakes: audit.stakes };
      if (!cases.has(kind))
        cases.set(kind, { kind, isHint, ...evidence, facts, shown: shown[index] });
    }
  }
}

if (process.env.REWRITE) {
  for (const { position, lines, exact } of JSON.parse(readFileSync(CASES, "utf8")))
    check(position, lines[0].slice(0, 2), lines[1].slice(0, 2), exact);
}
for (const [index, game] of games.entries()) {
  const { moves, positions } = new Replay(START, game);
  for (const [ply, move] of moves.entries()) {
    const position = positions[ply];
    /** @type {Verdict} */
    const { best, others } = ask({ type: "judge", position, moves: [move], thinkMs }).verdict;
    const { score } = others.find((other) => other.square === move) ?? best;
    const exact = best.depth === "end";
    if (best.score - score >= LEAST_LOSS) check(position, move, best.square, exact);
    else if ((index + ply) % MOVES_PER_HINT === 0) check(position, best.square, best.square, exact);
  }
}
console.log(`${tally.wrong} false of ${tally.claims} claims, of ${cases.size} kinds.`);
console.log(`${tally.long} of ${tally.said} reasons and hints have over ${MOST_WORDS} words.`);
if (tally.wrong || 100 * tally.long >= tally.said) process.exitCode = 1;
if (process.env.REWRITE) {
  const rows = [...cases.keys()].sort().map((kind) => `  ${JSON.stringify(cases.get(kind))}`);
  writeFileSync(CASES, `[\n${rows.join(",\n")}\n]\n`);
}
