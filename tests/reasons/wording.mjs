// The coach's messages in English, by the page's own formatter.
import { doesNotMatch, match, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { importSource } from "../../scripts/source.mjs";

const { Formatter } = await importSource("www/locales/format.ts");
const wording = readFileSync(new URL("../../www/locales/en.json", import.meta.url), "utf8");
export const english = new Formatter("en", JSON.parse(wording));

/** A reason should rarely be longer than this. */
export const MOST_WORDS = 30;

/**
 * The English of a reason. Throws unless it is one or two whole sentences with nothing left unfilled.
 * @param {import("../../www/protocol.d.ts").Message} reason
 */
export function checkedText(reason) {
  const text = english.text(reason);
  match(text, /\.$/);
  doesNotMatch(text, /[{}[|#]| 1 (moves|discs)/);
  ok(text.split(". ").length <= 2, text);
  return text;
}
