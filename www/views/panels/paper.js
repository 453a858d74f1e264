// A replay on paper: all of its moves, variations and comments as running text.
import { h } from "../../dom.js";
import { resultOf } from "./study/result.js";
import { statedTitle } from "./title.js";

export { default as css } from "./styles/paper.css";

/** @import { MoveNode } from "#protocol" */

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Panel}
 */
export function create(context) {
  const node = h("div", { class: "paper", dir: "auto" });
  return {
    node,
    update({ study }) {
      node.replaceChildren();
      // The whole tree may be large, so it is fetched only for the printer.
      if (!context.isPrinting || !study) return;
      /** @type {import("#protocol").WholeStudy} */
      const { comment, moves } = JSON.parse(context.widget.wholeStudy());
      const { black, white, event, date } = study.tags;
      const players = [black, white].filter(Boolean).join(" – ");
      const title = [statedTitle(study.tags), players, event, date].filter(Boolean).join(" · ");
      const result = resultOf(context.words, study) ?? "";
      const [number, square] = [study.current.length / 2, study.current.slice(-2)];
      const caption = context.words.say(number ? "study.printedAfter" : "study.printedStart", {
        number,
        square,
      });
      node.append(
        h("p", { class: "caption" }, caption),
        h("p", {}, title),
        h("p", {}, comment),
        ...drawLine(moves, 1),
        h("p", {}, result),
      );
    },
  };
}

/**
 * A line as paragraphs, with each variation set in after the move that it replaces.
 * @param {MoveNode[]} choices the line's first move, and the alternatives to it
 * @param {number} number that of the first move
 * @param {boolean} [isVariation]
 * @returns {HTMLElement[]}
 */
function drawLine(choices, number, isVariation = false) {
  let paragraph = h("p", {}, isVariation ? `${choices[0].before ?? ""} `.trimStart() : "");
  /** @type {HTMLElement[]} */
  const parts = [paragraph];
  for (; choices.length; number++) {
    /** @type {MoveNode | undefined} */
    const move = choices[0].isPastEnd && !isVariation ? undefined : choices[0];
    if (move) {
      paragraph.append(h("b", {}, `${number}. ${move.square}${move.glyph ?? ""}`), " ");
      // The board shows the marks of one move only, so each move's are named.
      const marks = move.marks?.map(({ text, square }) => `${text}: ${square}`).join(", ");
      if (marks) paragraph.append(`[${marks}] `);
      if (move.comment) paragraph.append(`${move.comment} `);
    }
    for (const other of choices.slice(move ? 1 : 0)) {
      const variation = h("div", { class: "aside-line" }, ...drawLine([other], number, true));
      parts.push(variation, (paragraph = h("p", {}, `${other.after ?? ""} `.trimStart())));
    }
    [choices, isVariation] = [move?.next ?? [], false];
  }
  return parts.filter((part) => part.textContent);
}
