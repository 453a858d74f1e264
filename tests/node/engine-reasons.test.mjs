// The independent checker: on a case of every kind, on those cases made false, and on whole games.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHECKS, checkSentence } from "../reasons/claims.mjs";
import { Replay } from "../reasons/evidence.mjs";
import { checkedText, english } from "../reasons/wording.mjs";

const read = (name) =>
  JSON.parse(readFileSync(join(import.meta.dirname, "../cases", name), "utf8"));
const cases = read("reasons.json");

function check({ kind, isHint, position, lines, exact, facts, shown }) {
  const [played, better] = lines.map((line) => new Replay(position, line));
  const worse = isHint ? better : played;
  const colors = [{ key: "color.black" }, { key: "color.white" }];
  const [mover, opponent] = position.endsWith("X") ? colors : colors.toReversed();
  const args = { ...facts, move: worse.moves[0], best: better.moves[0], mover, opponent };
  const key = `reason.${kind}`;
  checkSentence({ key, args }, shown, { worse, better, exact });
  return { key, args: { ...args, lead: { key: facts.lead, args } } };
}

test("every kind of reason has a case, which is true", () => {
  assert.deepEqual(cases.map(({ kind }) => kind).sort(), Object.keys(CHECKS).sort());
  cases.forEach(check);
});

test("every kind of reason is worded as a whole sentence, also with a count of one", () => {
  for (const { key, args } of cases.map(check)) {
    checkedText({ key, args });
    // tests/coach_reasons.rs checks that a sentence without a singular never has a count of one.
    if (!/{count} (moves|discs)/.test(english.table[key]))
      checkedText({ key, args: { ...args, count: 1 } });
  }
});

test("the mover is never an English or French subject, so that it can be replaced by you", () => {
  const before = {
    en: /(for|to|leaves?|lets|gives|keeps) $/,
    fr: /pour $/,
  };
  for (const [language, pattern] of Object.entries(before)) {
    const wording = Object.entries(read(`../../www/locales/${language}.json`));
    for (const [key, template] of wording.filter(([key]) => key.startsWith("reason.")))
      for (const start of template.split("{mover}").slice(0, -1)) assert.match(start, pattern, key);
  }
});

// tests/coach_reasons.rs checks that the coach gives these messages.
test("well-known mistakes are worded as a player would put them", () => {
  for (const { reason, start = "", part = "" } of read("mistakes.json")) {
    const text = english.text(reason);
    assert.ok(text.startsWith(start) && text.includes(part), text);
  }
});

test("the checker refuses a case in which any number, square or line is changed", () => {
  const changed = (value) => {
    if (typeof value === "number") return value + 1;
    return value.length > 2 ? value.slice(3) : value === "a1" ? "h8" : "a1";
  };
  for (const it of cases) {
    for (const [name, value] of Object.entries(it.facts)) {
      const facts = { ...it.facts, [name]: changed(value) };
      assert.throws(() => check({ ...it, facts }), `${it.kind} with another ${name}`);
    }
  }
});

test("the checker refuses blame for the wrong move, and what the best line belies", () => {
  const refuses = (kind, position, lines, facts, message) =>
    assert.throws(() => check({ kind, position, lines, facts }), { message });
  // g8 itself flips g7, which a move on h8 needed.
  refuses(
    "missesCornerForGood",
    "X-OX----XOOX----XXOOOX--XOXXOOXO--OXXOOO---OXOOO---XXXO-----XO-- X",
    ["g8h7", "h8"],
    { square: "h7" },
    /before the reply/,
  );
  refuses(
    "poisons",
    "------------------XOO-----XOOXO---OOXOO---XO--O--X--O----------- X",
    ["h5e6", "f6e6"],
    { square: "e6", count: 3 },
    /best reply all the same/,
  );
  refuses(
    "keepsOut",
    "--OOO----XOOOX--OOXOOXXX-OOXOO----XXXXXX-X-X------XO-------O---- X",
    ["b1a1", "a4c6b1a1"],
    { square: "a1" },
    /lets it in/,
  );
});

test("the engine makes no false claim about games between its levels", () => {
  const script = join(import.meta.dirname, "../reasons/check.mjs");
  const printed = execFileSync(process.execPath, [script], { encoding: "utf8" });
  assert.match(printed, /^0 false of \d{4,} claims/m);
});
