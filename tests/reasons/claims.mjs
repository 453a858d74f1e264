// Checks the coach's sentences against their evidence.
import { deepEqual, ok, throws } from "node:assert/strict";
import { holding, rival } from "./board.mjs";
import { CONSEQUENCES } from "./consequences.mjs";
import { Replay } from "./evidence.mjs";
import { FAULTS } from "./faults.mjs";
import { MERITS } from "./merits.mjs";
import { REMEDIES } from "./remedies.mjs";
import { REPLIES } from "./replies.mjs";

/**
 * @import { Explanation, Message } from "../../www/protocol.d.ts"
 * @typedef {{ worse: Replay, better: Replay, exact: boolean }} Evidence
 */

export const CHECKS = { ...FAULTS, ...REPLIES, ...CONSEQUENCES, ...REMEDIES, ...MERITS };

/** With this many empty squares or fewer, a mistake must be counted out. */
const COUNTED_OUT = 6;

/** Praise that would be empty if the played move deserved it too. */
const PRAISE = `takesCorner wedge quietMove freeMove takesQuietSquare forcesPass stonerTrap
  wipesOut noSafeMove`.split(/\s+/);

/** @type {(sentence: Message) => string} */
export const kindOf = ({ key }) => key.replace("reason.", "");

/** @type {(explanation: Explanation) => Message[]} */
export const sentencesOf = ({ reason }) =>
  reason.key === "reason.both"
    ? /** @type {Message[]} */ ([reason.args?.first, reason.args?.second])
    : [reason];

/** @type {(side: string) => string} */
const colorKey = (side) => (side === "X" ? "color.black" : "color.white");

/**
 * Throws unless all that the sentence says is true.
 * @param {Message} sentence
 * @param {string | undefined} shown the line that the board plays for it
 * @param {Evidence} evidence
 */
export function checkSentence(sentence, shown, { worse, better, exact }) {
  const position = worse.positions[0];
  const [mover, opponent] = [position[65], rival(position[65])];
  /** @type {[string, any][]} */
  const entries = Object.entries(sentence.args ?? {});
  const said = Object.fromEntries(entries.map(([name, it]) => [name, it.key ?? it]));
  deepEqual(
    [said.move, said.best, said.mover, said.opponent],
    [worse.moves[0], better.moves[0], colorKey(mover), colorKey(opponent)],
  );
  const end = new Replay(position, shown ?? "").end;
  const evidence = { position, mover, opponent, worse, better, exact, shown, end };
  const [kind, claim] = [kindOf(sentence), /** @type {any} */ ({ ...said, ...evidence })];
  CHECKS[kind](claim);
  if (PRAISE.includes(kind) && said.move !== said.best) {
    const swapped = { ...claim, best: said.move, better: worse };
    throws(() => CHECKS[kind](swapped), "the played move shares what is praised");
  }
}

/**
 * Throws unless every sentence is true.
 * @param {Explanation} explanation
 * @param {Evidence} evidence
 * @returns {(string | undefined)[]} the moves that show each sentence
 */
export function checkExplanation(explanation, evidence) {
  ok(explanation.squares.length, "the reason points at no square");
  const sentences = sentencesOf(explanation);
  const playsOn = sentences.some((it) =>
    /^(cornerFalls|counted|wins|draws|loses)$/.test(kindOf(it)),
  );
  return sentences.map((sentence, index) => {
    let shown = explanation.lines[index];
    // The board plays on past the first sentence's event, to show what that leads to.
    for (; ; shown = shown.slice(0, -2)) {
      try {
        checkSentence(sentence, shown, evidence);
        return shown;
      } catch (error) {
        if (index || !playsOn || shown.length <= 2) throw error;
      }
    }
  });
}

/**
 * Throws unless the reason for a mistake in the last few moves plays and counts both lines to the end.
 * @param {Explanation} said
 * @param {Evidence} evidence
 */
export function checkCountedOut(said, { worse, better, exact }) {
  if (!exact || holding(worse.positions[0], "-").length > COUNTED_OUT) return;
  const whole = [worse, better].map(({ moves }) => moves.join(""));
  deepEqual([sentencesOf(said).map(kindOf)[1], said.lines], ["counted", whole]);
}
