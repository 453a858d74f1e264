// The element's attributes: how their text becomes a setting, and a setting their text.
import type { Setting, Settings } from "#protocol";
import { excerpt } from "../arguments.js";
import { english } from "../locales/english.js";
import { DEFAULTS, LADDER, SYNTAX, TEXT_ATTRIBUTES } from "../protocol.js";

interface Reader {
  /** Undefined if the text is no value. `word` is the text in lower case, without outer spaces. */
  read(word: string, text: string): unknown;
  /** What holds of a bad text, if not the default. */
  salvage?(text: string): unknown;
  /** The key of the wording that says what it takes. */
  problem: string;
  facts?: Record<string, string>;
}

/** @param readItem falsy for a bad one */
function listOf(text: string, separator: RegExp, readItem: (item: string) => unknown) {
  const items = text.split(separator).filter(Boolean).map(readItem);
  return items.every(Boolean) ? items : undefined;
}

/** @param item as in "c4:A" */
function readLabel(item: string) {
  const [, square, label] = /^([a-h][1-8]):(.{1,2})$/iu.exec(item.toWellFormed()) ?? [];
  return square && { square: square.toLowerCase(), text: label };
}

function readerFor(syntax: (typeof SYNTAX)[keyof typeof SYNTAX]): Reader {
  switch (syntax.kind) {
    case "keyword":
      return {
        read: (word) => syntax.choices.find((keyword) => keyword === word),
        problem: "api.notKeyword",
        facts: { choices: syntax.choices.join(", ") },
      };
    case "level":
      return {
        read: (word) => [...LADDER, "auto"].find((level) => level === word),
        problem: "api.notKeyword",
        facts: { choices: `${LADDER.filter((level) => !+level).join(", ")}, auto, or 1 to 20` },
      };
    case "number": {
      const { least, most, rounds } = syntax;
      const words = new Map(syntax.words as [string, number | null][]);
      const form = rounds ? /^\d+(\.\d+)?$/ : /^\d+$/;
      return {
        read: (word) =>
          form.test(word) && +word >= least && +word <= most ? Math.round(+word) : words.get(word),
        problem: "api.outOfRange",
        facts: { least: `${least}`, most: [most, ...words.keys()].join(", or ") },
      };
    }
    case "marks":
      return {
        read: (word, text) => listOf(word === "none" ? "" : text, /\s/, readLabel),
        salvage: (text) => text.split(/\s/).map(readLabel).filter(Boolean),
        problem: "api.notMarks",
      };
    case "text":
      return { read: (_, text) => text.trim().toWellFormed(), problem: "" };
    case "squares":
      return {
        read: (word) =>
          listOf(word === "none" ? "" : word, /[\s,]/, (item) => /^[a-h][1-8]$/.exec(item)?.[0]),
        problem: "api.notSquares",
      };
  }
}

/** By attribute, in the order in which they are read. */
const READERS = Object.fromEntries(
  Object.entries(SYNTAX).map(([name, syntax]) => [name, readerFor(syntax)]),
);

export const SETTING_NAMES = Object.keys(READERS);
/** Those with a property of the element's own. */
export const MIRRORED_NAMES = [...SETTING_NAMES, ...TEXT_ATTRIBUTES];
export const NAMES = [...MIRRORED_NAMES, "lang"];

export const camelCase = (name: string) =>
  name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * The setting in force for an attribute's text, and what is wrong with the text if anything is.
 * An empty text is no value, since frameworks write one for a property that is unset.
 * @param name one of `SETTING_NAMES`
 */
export function readSetting(
  name: string,
  text: string | null,
  shownName: string = name,
): { setting: Setting; problem?: string } {
  const type = camelCase(name) as keyof Settings;
  const { read, salvage, problem, facts } = READERS[name];
  const value = text?.trim() ? read(text.trim().toLowerCase(), text) : DEFAULTS[type];
  const bad = value === undefined;
  return {
    setting: {
      type,
      value: bad ? (salvage?.(`${text}`) ?? DEFAULTS[type]) : value,
    } as Setting,
    problem: bad
      ? english.say(problem, { name: shownName, value: excerpt(text), ...facts })
      : undefined,
  };
}

/** What an attribute's property reads as, and what is wrong with the text if anything is. */
export function readAttribute(
  name: string,
  text: string | null,
  shownName?: string,
): { value: unknown; problem?: string } {
  const given = text?.trim() ? text : null;
  if (!READERS[name]) return { value: given };
  const { setting, problem } = readSetting(name, text, shownName);
  let value: unknown = setting.value;
  if (Array.isArray(value)) value = value.length ? given : null;
  else if (value === "") value = null;
  else if (name === "ply") value ??= "last";
  else if (name === "numbers") value = value && /all/i.test(`${text}`) ? "all" : (value ?? "none");
  return { value, problem };
}
