// A list of games to pick from, shown a page at a time, since a file may hold many thousands.
import { button, h } from "../../dom.js";
import { say } from "../../say.js";

/** @typedef {{ title: string, detail: string, pick?: () => void }} Entry */

const PAGE = 50;

/** @param {import("#types").Line} line */
export const players = ({ black, white }) =>
  say("list.players", { black: black || say("color.black"), white: white || say("color.white") });

/** @param {(() => Entry)[]} entries */
export function gameList(entries) {
  const list = h("ol", { class: "games" });
  const more = button(say("list.more"), addPage, { class: "plain" });

  function addPage() {
    const shown = list.childElementCount;
    for (const entry of entries.slice(shown, shown + PAGE)) {
      const { title, detail, pick } = entry();
      const row = button([h("span", {}, title), " ", h("small", {}, detail)], () => pick?.());
      if (!pick) row.setAttribute("aria-disabled", "true");
      list.append(h("li", {}, row));
    }
    if (shown) list.children[shown]?.querySelector("button")?.focus();
    more.hidden = list.childElementCount === entries.length;
  }

  addPage();
  return h("div", { class: "stack" }, list, more);
}
