// Matches what the player types with the openings' names.
import type { Words } from "../../locales/words.js";
import openings from "../../openings.json" with { type: "json" };

/** A record has digits, and no name is longer than this. */
const LIKE_A_NAME = /^\D{1,40}$/;

/** The letters and digits of a name, so that "comp oth" finds Comp'Oth. */
export const lettersOf = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The letters of an opening's name in each of `languages`. */
export const namesOf = (languages: Words[], id: string) =>
  languages.flatMap(({ table }) => table[`opening.${id}`] ?? []).map(lettersOf);

/** The page's language and English, unless that cannot be fetched. */
export const withEnglish = async (words: Words) => [
  words,
  await words.inLanguage("en").catch(() => words),
];

/** The moves of the opening that `text` names, or else `text` itself. */
export async function expandName(words: Words, text: string) {
  if (!LIKE_A_NAME.test(text)) return text;
  const languages = await withEnglish(words);
  return openings.find(({ id }) => namesOf(languages, id).includes(lettersOf(text)))?.moves ?? text;
}
