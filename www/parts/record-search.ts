// Finds games in a file's list by name, number or year.
import type { Listed } from "#protocol";
import { folded } from "../locales/folded.js";

const indexes = new WeakMap<Listed[], { text: string; numbers: string[] }[]>();

function indexOf(entries: Listed[]) {
  const index =
    indexes.get(entries) ??
    entries.map((entry, at) => {
      const tags = entry.type === "game" ? entry.game.tags : undefined;
      const names = folded([tags?.black, tags?.white, tags?.event].join(" "));
      const numbers = `${at + 1} ${names} ${tags?.date?.match(/\d{4}/)}`.match(/\d+/g) ?? [];
      return { text: `${names} ${folded(tags?.date ?? "")}`, numbers };
    });
  indexes.set(entries, index);
  return index;
}

/**
 * The indices of the entries that fit. A number must be the game's own, its year, or a whole number
 * in its names. Any other word may be a part of them, or of the date.
 */
export function search(entries: Listed[], query: string) {
  const wanted = folded(query).match(/[^\s–]+/g);
  if (!wanted) return [...entries.keys()];
  const numbers = wanted.map((word) => /^(\d+)\.?$/.exec(word)?.[1]);
  return indexOf(entries).flatMap((game, index) => {
    const fits = wanted.every((word, at) =>
      numbers[at] ? game.numbers.includes(numbers[at]) : game.text.includes(word),
    );
    return fits ? index : [];
  });
}
