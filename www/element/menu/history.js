// The player's results for each level, and the finished games to reopen or export.
import { write } from "#widget";
import { button, h } from "../../dom.js";
import { say } from "../../say.js";
import { OUTCOMES, readArchive } from "../archive.js";
import { KEYWORDS } from "../attributes.js";
import { gameList, players } from "./game-list.js";
import { formatPicker } from "./share.js";

/** @param {import("../archive.js").Tally} tally */
function resultsTable(tally) {
  const levels = KEYWORDS.level.filter((level) => tally[level]);
  const headings = [say("history.level"), ...OUTCOMES.map((outcome) => say(`history.${outcome}`))];
  return h(
    "table",
    { hidden: !levels.length },
    h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading))),
    ...levels.map((level) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, say(`level.${level}`)),
        ...OUTCOMES.map((outcome) => h("td", {}, String(tally[level][outcome]))),
      ),
    ),
  );
}

/**
 * @param {import("../game.js").Game} game
 * @param {import("./menu.js").Menu} menu
 */
export function historyPane(game, menu) {
  const node = h("div", { class: "stack" });
  /** @type {boolean | undefined} */
  let wasOver;

  /** @param {import("../store.js").Store} store */
  function fill(store) {
    const { games, tally } = readArchive(store);
    if (!games.length)
      return node.replaceChildren(resultsTable(tally), h("p", {}, say("history.none")));
    const entries = games.map(({ line, date, black, white, outcome }) => () => ({
      title: players(
        outcome
          ? {
              ...line,
              black: line.black ?? say("player.you"),
              white: line.white ?? say("player.you"),
            }
          : line,
      ),
      detail: [
        outcome && say(`history.${outcome}`),
        `${black}–${white}`,
        new Date(date).toLocaleDateString(),
      ]
        .filter(Boolean)
        .join(" · "),
      pick: () => menu.study(line),
    }));
    const format = formatPicker("pgn");
    const all = () =>
      readArchive(store)
        .games.map(({ line }) => write(line, format.chosen()))
        .join("\n");
    const exportAll = button(say("history.export"), () => format.download(all(), "reversi-games"), {
      class: "plain",
    });
    node.replaceChildren(resultsTable(tally), gameList(entries), format.node, exportAll);
  }

  return {
    node,
    update() {
      const { over } = game.view.state;
      if (over === wasOver) return;
      wasOver = over;
      if (game.keeper.store) fill(game.keeper.store);
    },
  };
}
