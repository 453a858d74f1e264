// The row above the board: each side's name and count, and the status between them.
import { h, set, setText } from "../dom.js";
import { say } from "../say.js";

/**
 * @import { Color } from "#types"
 * @import { Game } from "./game.js"
 */

/** @param {Color} color */
function side(color) {
  const count = h("b", { class: "count" });
  const name = h("span", { class: "name", dir: "auto" }, say(`color.${color}`));
  const spokenColor = h("span", { class: "unseen" });
  const node = h("div", { class: `side ${color}` }, name, spokenColor, " ", count, " ");
  return { color, count, name, spokenColor, node };
}

/**
 * @param {Game} game
 * @param {Color} color
 */
function playerName({ view, settings }, color) {
  if (view.mode !== "play" || !view.computer) return view.line[color] || say(`color.${color}`);
  return color === view.computer ? say(`level.${settings.level}`) : say("player.you");
}

export class Scoreboard {
  #sides = [side("black"), side("white")];
  status = h("div", { class: "status", part: "status" }, say("status.loading"));
  node = h(
    "div",
    { class: "scoreboard" },
    h("div", { class: "score", part: "score" }, ...this.#sides.map(({ node }) => node)),
    this.status,
  );

  /** @param {Game} game */
  update(game) {
    const { state, status, stage, computer } = game.view;
    const { loading } = game.engine;
    for (const { color, count, name, spokenColor, node } of this.#sides) {
      const player = playerName(game, color);
      const colorName = say(`color.${color}`);
      setText(count, String(state[color]));
      setText(name, loading && color === computer ? say("status.loading") : player);
      setText(spokenColor, player === colorName ? "" : ` (${colorName})`);
      set(node, {
        title: player,
        "data-active": state.turn === color || state.winner === color,
        "data-busy": color === computer && (state.thinking || loading),
      });
    }
    setText(this.status, loading && state.thinking ? say("status.loadingEngine") : status);
    set(this.status, {
      "data-result": stage === "solved" || stage === "failed" ? stage : state.over,
    });
  }
}
