// Lists of games to pick from, shown a page at a time, since a file may hold many thousands.
import { button, h, reveal, set } from "../../dom.js";
import { plainButton, stack } from "./parts.js";
import { statedTitle } from "./title.js";

/**
 * @import { GameTree, Listed } from "#protocol"
 * @import { Words } from "../../locales/words.js"
 */

/** Shorter lists have no search box. */
const SEARCH_FROM = 10;

/**
 * @template Item
 * @param {Words} words
 * @param {Item[]} items
 * @param {(item: Item) => Node[]} draw
 * @param {number} pageSize
 * @param {number} [start] the index of an item whose page is shown first
 */
export function pagedList(words, items, draw, pageSize, start = 0) {
  const list = h("ol", { class: "games" });
  let first = start - (start % pageSize);
  const earlier = plainButton(words.say("list.earlier"), () => {
    first -= pageSize;
    list.prepend(...pageFrom(first));
    showButtons(pageSize - 1);
  });
  const more = plainButton(words.say("list.more"), () => {
    const shown = list.childElementCount;
    list.append(...pageFrom(first + shown));
    showButtons(shown);
  });

  /** @param {number} index */
  const pageFrom = (index) =>
    items.slice(index, index + pageSize).map((item) => h("li", {}, ...draw(item)));

  /** @param {number} [focused] the row that takes the focus */
  function showButtons(focused) {
    if (focused !== undefined) list.children[focused]?.querySelector("button")?.focus();
    earlier.hidden = first === 0;
    more.hidden = first + list.childElementCount === items.length;
  }

  list.append(...pageFrom(first));
  showButtons();
  return stack(earlier, list, more);
}

/**
 * @param {string} title
 * @param {(string | null | false)[]} details
 * @param {(() => void) | null} pick null if the game cannot be opened
 */
export function gameButton(title, details, pick) {
  const content = [h("span", {}, title), " ", h("small", {}, details.filter(Boolean).join(" · "))];
  return button(content, () => pick?.(), { class: "game", "aria-disabled": !pick && "true" });
}

/**
 * @param {Words} words
 * @param {Listed} entry
 * @param {number} index
 */
export function titleOf(words, entry, index) {
  const number = String(index + 1);
  if (entry.type === "bad") return words.say("list.unsupported", { number });
  return words.say("list.numbered", { number, ...playersOf(entry.game) });
}

/** @param {GameTree} game */
export const playersOf = ({ tags: { black, white } }) => ({
  black: black ?? { key: "color.black" },
  white: white ?? { key: "color.white" },
});

/**
 * @param {Words} words
 * @param {Extract<Listed, { type: "game" }>} entry
 */
export const detailsOf = (words, { game: { tags }, moves, finalCount }) => [
  words.say("list.moves", { count: moves }),
  finalCount?.join("–") ?? null,
  statedTitle(tags),
  tags.event,
  tags.date,
];

/**
 * The games of a record, with a box to search them.
 * @param {Words} words
 * @param {Listed[]} entries
 * @param {(index: number) => void} pick
 * @param {{ node: Node, close(): void }} [tool] acts on the games found, and closes at a new search
 */
export function recordList(words, entries, pick, tool) {
  const results = h("div");
  const label = words.say("list.search");
  const search = h("input", { type: "search", "aria-label": label, placeholder: label });
  search.hidden = entries.length < SEARCH_FROM;
  const matching = searchIn(entries);
  let found = [...entries.keys()];
  /** @type {number | undefined} */
  let current;

  /** @param {number} index */
  function draw(index) {
    const entry = entries[index];
    const title = titleOf(words, entry, index);
    if (entry.type === "bad") return [gameButton(title, [words.text(entry.cause)], null)];
    const row = gameButton(title, detailsOf(words, entry), () => pick(index));
    return [set(row, { "data-index": index, "aria-current": index === current && "true" })];
  }

  /** @param {number} start */
  const show = (start) =>
    results.replaceChildren(
      found.length
        ? pagedList(words, found, draw, 50, start)
        : h("p", { role: "status" }, words.say("list.noMatch")),
    );
  search.oninput = () => {
    found = matching(search.value);
    tool?.close();
    show(0);
  };
  show(0);

  return {
    node: stack(search, ...(tool ? [tool.node] : []), results),
    /** The indices of the entries that the search has left. */
    found: () => found,
    /**
     * Marks the game that is open, and scrolls to it.
     * @param {number | undefined} index
     */
    mark(index) {
      current = index;
      results.querySelector("[aria-current]")?.removeAttribute("aria-current");
      if (index === undefined) return;
      if (!found.includes(index)) [search.value, found] = ["", [...entries.keys()]];
      const row = () => results.querySelector(`[data-index="${index}"]`);
      if (!row()) show(found.indexOf(index));
      reveal(set(row() ?? results, { "aria-current": "true" }));
    },
  };
}

/**
 * A number in a query must be the game's own, its year, or a whole number in its names. Any other
 * word may be a part of them, or of the date.
 * @param {Listed[]} entries
 * @returns {(query: string) => number[]}
 */
function searchIn(entries) {
  /** @type {{ text: string, numbers: string[] }[] | undefined} made at the first search */
  let searchable;
  return (query) => {
    searchable ??= entries.map((entry, index) => {
      const tags = entry.type === "game" ? entry.game.tags : undefined;
      const names = folded([tags?.black, tags?.white, tags?.event].join(" "));
      const numbers = `${index + 1} ${names} ${tags?.date?.match(/\d{4}/)}`.match(/\d+/g) ?? [];
      return { text: `${names} ${folded(tags?.date ?? "")}`, numbers };
    });
    const wanted = folded(query).match(/[^\s–]+/g) ?? [];
    const numbers = wanted.map((word) => /^(\d+)\.?$/.exec(word)?.[1]);
    return searchable.flatMap((game, index) => {
      const fits = wanted.every((word, at) =>
        numbers[at] ? game.numbers.includes(numbers[at]) : game.text.includes(word),
      );
      return fits ? index : [];
    });
  };
}

/**
 * Without case or accents, so that "zoe" finds "Zoë".
 * @param {string} text
 */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
