// What a study's record says about the game.
import type { StudyView, Tags } from "#protocol";
import type { Words } from "../../locales/words.js";
import { isolate } from "../../parts/names.js";

/** A record's own title, such as the line above a pasted list of moves. */
export const statedTitle = ({ others }: Tags) =>
  others.find(({ name }) => name === "Title")?.value ?? null;

export function roundOf(words: Words, { others }: Tags) {
  const round = others.find(({ name }) => name === "Round")?.value;
  return round && words.say("study.round", { round });
}

export const namesOf = ({ black, white }: Tags) =>
  [black, white].flatMap((name) => (name ? isolate(name) : [])).join(" – ");

type Ended = Pick<StudyView, "finalCount"> & { tags: Pick<Tags, "ending" | "blackScore"> };

export function resultOf(words: Words, { tags: { ending, blackScore }, finalCount }: Ended) {
  const isScored = ending?.cause === "unstated" && blackScore !== undefined;
  const count = finalCount ?? (isScored && [blackScore, 64 - blackScore]);
  if (count) return words.say("study.result.count", { black: count[0], white: count[1] });
  if (!ending) return null;
  if (!ending.winner) return words.say("study.result.draw");
  return words.say(`study.result.${ending.cause}`, { color: { key: `color.${ending.winner}` } });
}
