// Narrows the archive to a player, a color and a span of years.
import { h } from "../../../dom.js";
import { folded } from "../game-list.js";
import { COLORS } from "../parts.js";

/** @import { Color, Contents } from "#protocol" */

/** @param {import("../../types.js").Context} context */
export function filterForm(context) {
  const { words } = context;
  const label = words.say("archive.player");
  const player = h("input", { type: "search", "aria-label": label, placeholder: label });
  const color = h(
    "select",
    { "aria-label": words.say("archive.color") },
    new Option(words.say("archive.as.either"), ""),
    ...COLORS.map((color) => new Option(words.say(`archive.as.${color}`), color)),
  );
  const [from, to] = ["archive.from", "archive.to"].map((key) =>
    h("select", { "aria-label": words.say(key) }),
  );
  const node = h("div", { class: "filter" }, player, color, from, to);
  /** @type {Contents | null | undefined} */
  let contents;
  /** @type {string[]} */
  let foldedNames = [];

  /** The player with just this name if there is one, and otherwise all whose names hold its words. */
  function players() {
    const wanted = folded(player.value).trim();
    if (!wanted || !contents) return null;
    const parts = wanted.split(/\s+/);
    const fits = foldedNames.includes(wanted)
      ? (/** @type {string} */ name) => name === wanted
      : (/** @type {string} */ name) => parts.every((part) => name.includes(part));
    return contents.players.filter((_, index) => fits(foldedNames[index]));
  }

  function apply() {
    color.disabled = !player.value.trim();
    context.archive?.setFilter({
      players: players(),
      color: /** @type {Color} */ (color.value) || null,
      from: Number(from.value) || null,
      to: Number(to.value) || null,
    });
  }
  node.oninput = apply;

  /** @param {Contents | null} contents */
  function offerYears(contents) {
    const [first, last] = [contents?.firstYear ?? 1, contents?.lastYear ?? 0];
    const years = Array.from({ length: last - first + 1 }, (_, index) => String(last - index));
    for (const select of [from, to]) {
      const { value, ariaLabel } = select;
      const options = years.map((year) => new Option(year, year, false, year === value));
      select.replaceChildren(new Option(ariaLabel ?? "", ""), ...options);
      select.hidden = years.length === 0;
    }
  }

  return {
    node,
    isSet: () => Boolean(player.value.trim() || from.value || to.value),
    /** @param {import("../../../host/archive/archive.js").Archive} archive */
    update(archive) {
      if (archive.contents === contents) return;
      contents = archive.contents;
      foldedNames = contents?.players.map(folded) ?? [];
      player.hidden = color.hidden = foldedNames.length === 0;
      if (player.hidden) player.value = "";
      offerYears(contents);
      // New files may bring more names that fit. This runs while the host draws, so it waits.
      if (contents) queueMicrotask(apply);
    },
  };
}
