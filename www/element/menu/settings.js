// The settings that a player may change.
import { h } from "../../dom.js";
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
 * @param {import("../layout.js").Layout} layout
 */
export function settingsPane(game, layout) {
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
  scores.onchange = () => {
    const { checked } = scores;
    layout.withCoach(game, (coach) => (coach.showsScores = checked));
  };
  scores.checked = layout.showsScores;
  stable.onchange = () => game.choose("overlay", stable.checked ? "stable" : "none");

  return {
    node: h(
      "div",
      {},
      ...choices.map(({ node }) => node),
      field(say("setting.scores"), scores),
      field(say("setting.stable"), stable),
    ),
    update() {
      for (const { name, select, node } of choices) {
        select.value = String(game.settings[name]);
        node.hidden = name !== "markers" && game.settings.mode !== "play";
      }
      stable.checked = game.settings.overlay === "stable";
    },
  };
}
