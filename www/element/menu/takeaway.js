// Hands text and pictures to the visitor: on the clipboard, as a download, or as a link.
import { write } from "#widget";
import { h } from "../../dom.js";
import { makeLink } from "../../link.js";
import { say } from "../../say.js";

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: name }).click();
  // Safari reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 1000);
}

/**
 * Shows `text` in `place` and copies it. Where the clipboard is refused, it is selected instead.
 * @param {string} text
 * @param {HTMLElement} place
 */
export async function copy(text, place) {
  const box = h("textarea", { readonly: true, rows: 3, "aria-label": say("share.text") }, text);
  const outcome = h("p", { role: "status" });
  place.replaceChildren(outcome, box);
  try {
    await navigator.clipboard.writeText(text);
    outcome.append(say("share.copied"));
  } catch {
    outcome.append(say("share.copyByHand"));
    box.focus();
    box.select();
  }
}

/** The game's own page lies beside this script, unless a bundler has moved the script. */
const gamePage = /^(?!.*\/node_modules\/)(https?:[^?#]*\/)outflank\.js\b/.exec(
  import.meta.url,
)?.[1];

/**
 * A link that opens `line` at its ply, or null where there is no page to open it on.
 * @param {import("#types").Line} line
 * @param {boolean} puzzle
 */
export function linkTo(line, puzzle) {
  if (!gamePage) return null;
  // A puzzle's link must not give away how the game went on.
  const shared = puzzle ? line : { ...line, ply: line.moves.length / 2 };
  const game = write(shared, "moves") || write(shared, "position");
  return makeLink(`${gamePage}index.html`, { game, ply: String(line.ply), puzzle });
}
