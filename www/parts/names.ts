// What levels and players are called.
import type { Color, LevelChoice, Player } from "#protocol";
import type { Words } from "../locales/words.js";

export const levelName = (words: Words, level: LevelChoice) =>
  +level ? words.say("level.rung", { rung: +level }) : words.say(`level.${level}`);

export function playerName(words: Words, player: Player, color: Color) {
  if (player.type === "named") return player.name;
  if (player.type === "computer") return levelName(words, player.level);
  return words.say(player.type === "you" ? "player.you" : `color.${color}`);
}

/** Keeps a name's writing direction from spilling into the sentence that it is put in. */
export const isolate = (name: string) => `\u2068${name}\u2069`;
