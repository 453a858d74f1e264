// The element's attributes: their values, defaults and limits.
import { excerpt, say } from "../say.js";

/** The first keyword of each is the default, except for `level`. */
export const KEYWORDS = /** @type {const} */ ({
  opponent: ["computer", "human"],
  level: ["beginner", "easy", "medium", "hard", "expert", "master", "max"],
  side: ["black", "white"],
  markers: ["dots", "cells", "none"],
  mode: ["play", "replay", "diagram", "puzzle"],
  controls: ["full", "none"],
  overlay: ["none", "stable"],
});

/** @type {Record<string, [least: number, most: number]>} */
const RANGES = { "reply-delay": [0, 10_000], "think-ms": [1, 60_000], ply: [0, 64] };

/**
 * @typedef {{ [Name in keyof typeof KEYWORDS]: (typeof KEYWORDS)[Name][number] } & {
 *   "reply-delay": number, "think-ms": number, ply: number | "last",
 *   game: string | null, "storage-key": string | null }} Settings
 * @typedef {keyof Settings} Name
 */

/** @type {Settings} */
const DEFAULTS = {
  opponent: "computer",
  level: "easy",
  side: "black",
  markers: "dots",
  "reply-delay": 300,
  "think-ms": 300,
  mode: "play",
  game: null,
  ply: "last",
  controls: "full",
  overlay: "none",
  "storage-key": null,
};

export const NAMES = /** @type {Name[]} */ (Object.keys(DEFAULTS));

/** @param {string} name */
export const camelCase = (name) => name.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/**
 * The value in force for an attribute's text, and what is wrong with the text if anything is.
 * @template {Name} N
 * @param {N} name
 * @param {string | null} text
 * @param {string} [shownName]
 * @returns {{ value: Settings[N], problem?: string }}
 */
export function readAttribute(name, text, shownName = name) {
  const good = (/** @type {any} */ value) => ({ value });
  const word = text?.trim().toLowerCase();
  if (word === undefined || word === DEFAULTS[name]) return good(DEFAULTS[name]);
  const facts = { name: shownName, value: excerpt(text) };

  /** @type {readonly string[] | undefined} */
  const keywords = Reflect.get(KEYWORDS, name);
  if (keywords) {
    if (keywords.includes(word)) return good(word);
    const problem = say("api.notKeyword", { ...facts, choices: keywords.join(", ") });
    return { value: DEFAULTS[name], problem };
  }
  if (name in RANGES) {
    const [least, most] = RANGES[name];
    const number = (name === "ply" ? /^\d+$/ : /^\d+(\.\d+)?$/).test(word) ? Number(word) : NaN;
    if (number >= least && number <= most) return good(Math.round(number));
    return { value: DEFAULTS[name], problem: say("api.outOfRange", { ...facts, least, most }) };
  }
  return good(word ? text : null);
}
