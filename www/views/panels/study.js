// A replay or a study: the moves in this position, the record's moves, and the tools for both.
import { button, h, set, setText, windowOf } from "../../dom.js";
import { stack, whenChanged } from "./parts.js";
import { stepWithKeys } from "../stepping.js";
import { archiveSection } from "./archive.js";
import { drillPanel } from "./study/drill.js";
import { markTools } from "./study/mark-tools.js";
import { moveList } from "./study/move-list.js";
import { moveTable } from "./study/move-table.js";
import { openingFinder } from "./study/openings.js";
import { resultOf } from "./study/result.js";
import { studyTools } from "./study/tools.js";
import { statedTitle } from "./title.js";

export { default as css } from "./styles/study.css";

/** @import { View } from "#protocol" */

/**
 * @param {import("../types.js").Context} context
 * @returns {import("../types.js").Panel}
 */
export function create(context) {
  const { words } = context;
  const [facts, opening] = [h("span"), h("b", { class: "opening" })];
  const marks = markTools(context);
  const [moves, tools] = [moveList(context), studyTools(context, marks.chip)];
  const [table, finder, drill] = [moveTable(context), openingFinder(context), drillPanel(context)];
  const archive = archiveSection(context, () => update(context.view));

  /** @type {(key: string, action: () => void) => HTMLButtonElement} */
  const chip = (key, action) => button(words.say(key), action, { class: "chip" });
  const openings = chip("study.openings", () => {
    finder.node.hidden = !finder.node.hidden;
    update(context.view);
    // On a touch screen the keyboard would cover the list.
    if (!finder.node.hidden && windowOf(node).matchMedia("(pointer: fine)").matches) finder.focus();
  });
  const scores = chip("study.scores", () => {
    const value = !context.view.settings.scores;
    // On a phone the finder would keep the table out of view.
    if (value) finder.node.hidden = true;
    context.send({ type: "choose", setting: { type: "scores", value } });
  });
  const about = h("p", { class: "about" }, opening, " ", facts);
  const bar = h("div", { class: "study-bar" }, about, openings, scores);
  const record = stack(
    archive.heading,
    bar,
    finder.node,
    table.node,
    archive.node,
    moves.node,
    tools.node,
    marks.node,
  );
  record.classList.add("study");
  stepWithKeys(record, context);
  const node = h("div", {}, record, drill.node);
  const closeFinder = whenChanged(() => (finder.node.hidden = true));

  /** @param {View} view */
  function update(view) {
    const { study, review } = view;
    archive.update(view);
    const counts = archive.movesAt(view.state.position);
    drill.update(view, counts);
    record.hidden = !study;
    if (!study) return;
    closeFinder(study.game);
    const { event, date } = study.tags;
    setText(
      facts,
      [statedTitle(study.tags), event, date, resultOf(words, study)].filter(Boolean).join(" · "),
    );
    setText(opening, view.opening ? words.say(`opening.${view.opening}`) : "");
    set(record, { "data-in-review": Boolean(review) });
    set(scores, { "aria-pressed": String(view.settings.scores) });
    set(openings, { "aria-expanded": String(!finder.node.hidden) });
    finder.update(view);
    table.update(study, counts);
    moves.update(study, !review);
    tools.update(study);
    marks.update(study);
  }

  return { node, update };
}
