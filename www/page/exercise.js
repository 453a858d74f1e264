// A picker with previous and next buttons over a series of exercises, one shown at a time.
import { button, enable, h } from "../dom.js";
import { say } from "../say.js";

/**
 * @param {string} label what the picker picks
 * @param {string[]} titles
 * @param {(index: number) => Node[]} build
 */
export function exerciseSeries(label, titles, build) {
  const select = h(
    "select",
    { "aria-label": label },
    ...titles.map((title) => h("option", {}, title)),
  );
  /** @type {(arrow: string, name: string, by: number) => HTMLElement} */
  const step = (arrow, name, by) =>
    button(arrow, () => show(select.selectedIndex + by), { "aria-label": name });
  const previous = step("‹", say("learn.previous"), -1);
  const next = step("›", say("learn.next"), 1);
  const bar = h("div", { class: "bar" }, previous, select, next);
  const node = h("div", { class: "exercise" }, bar);

  /** @param {number} index */
  function show(index) {
    select.selectedIndex = index;
    enable(previous, index > 0);
    enable(next, index < titles.length - 1);
    while (bar.nextSibling) bar.nextSibling.remove();
    node.append(...build(index));
  }

  select.onchange = () => show(select.selectedIndex);
  show(0);
  return node;
}
