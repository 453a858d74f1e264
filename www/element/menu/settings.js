// The settings that a player may change.
import { button, h } from "../../dom.js";
import { say } from "../../say.js";
import { KEYWORDS } from "../attributes.js";

const THINK_MS_CHOICES = [300, 1000, 3000, 10_000, 60_000];

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/**
 * @param {import("../game.js").Game} game
 * @param {() => void} review
 */
export function settingsPane(game, review) {
  /**
   * @param {"side" | "markers" | "think-ms"} name
   * @param {[string | number, string][]} options
   */
  function choice(name, options) {
    const select = h(
      "select",
      {},
      ...options.map(([value, label]) => h("option", { value }, label)),
    );
    select.onchange = () => game.choose(name, select.value);
    return { name, select, node: field(say(`setting.${name}`), select) };
  }

  const times = [...new Set([...THINK_MS_CHOICES, game.settings["think-ms"]])].sort(
    (a, b) => a - b,
  );
  const choices = [
    choice(
      "side",
      KEYWORDS.side.map((side) => [side, say(`color.${side}`)]),
    ),
    choice(
      "markers",
      KEYWORDS.markers.map((markers) => [markers, say(`markers.${markers}`)]),
    ),
    choice(
      "think-ms",
      times.map((ms) => [ms, say("setting.seconds", { seconds: ms / 1000 })]),
    ),
  ];
  const [scores, stable] = [h("input", { type: "checkbox" }), h("input", { type: "checkbox" })];
  scores.onchange = () => game.showScores(scores.checked);
  const scoresField = field(say("setting.scores"), scores);
  const reviewButton = button(say("action.reviewSoFar"), review, { class: "plain" });
  stable.onchange = () => game.choose("overlay", stable.checked ? "stable" : "none");

  return {
    node: h(
      "div",
      {},
      ...choices.map(({ node }) => node),
      scoresField,
      field(say("setting.stable"), stable),
      h("div", { class: "row" }, reviewButton),
    ),
    update() {
      for (const { name, select, node } of choices) {
        select.value = String(game.settings[name]);
        node.hidden = name !== "markers" && game.settings.mode !== "play";
      }
      const { mode, state } = game.view;
      reviewButton.hidden = mode !== "play" || !state.ply;
      scoresField.hidden = mode === "puzzle";
      scores.checked = game.showsScores;
      stable.checked = game.settings.overlay === "stable";
    },
  };
}
