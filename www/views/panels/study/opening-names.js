// Matches what the player types with the openings' names.
import openings from "../../../openings.json" with { type: "json" };

/** @import { Words } from "../../../locales/words.js" */

/** A record has digits, and no name is longer than this. */
const LIKE_A_NAME = /^\D{1,40}$/;

/**
 * The letters and digits of a name, so that "comp oth" finds Comp'Oth.
 * @param {string} text
 */
export const lettersOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * The names in the page's language and in English. One that cannot be fetched is left out.
 * @param {Words} words
 * @returns {Promise<(id: string) => string[]>} the letters of each name that an opening has
 */
export async function loadNames(words) {
  const english = await words.inLanguage("en").catch(() => words);
  return (id) =>
    [words, english].flatMap(({ table }) => table[`opening.${id}`] ?? []).map(lettersOf);
}

/**
 * The moves of the opening that `text` names, or else `text` itself.
 * @param {Words} words
 * @param {string} text
 */
export async function expandName(words, text) {
  if (!LIKE_A_NAME.test(text)) return text;
  const namesOf = await loadNames(words);
  return openings.find(({ id }) => namesOf(id).includes(lettersOf(text)))?.moves ?? text;
}
