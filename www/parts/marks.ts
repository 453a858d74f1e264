// What is drawn on a square, for those who cannot see it.
import type { Mark } from "#protocol";
import type { Words } from "../locales/words.js";

const SIGNED = { signDisplay: "exceptZero", maximumFractionDigits: 0 } as const;

export const describeMark = (words: Words, { number, label, pointer, score, book }: Mark) =>
  [
    number && words.say("mark.number", { number }),
    label && words.say("mark.label", { label }),
    pointer && words.say(`mark.${pointer}`),
    score &&
      words.say(score.depth === "end" ? "mark.exact" : "mark.estimate", {
        score: words.number(score.score / 100, SIGNED).replace("-", "−"),
      }),
    book && words.say("mark.book"),
  ].filter(Boolean);
