// The strips under the board: a notice, and the way back from a study or a line of one's own.
import { button, h } from "../dom.js";
import { say } from "../say.js";
import { icon } from "./icons.js";

/** @import { Game, Notice } from "./game.js" */

export class NoticeBanner {
  node = h("div", { role: "alert" });
  /** @type {Notice | null} */
  #shown = null;

  /**
   * @param {Notice | null} notice
   * @param {() => void} [dismiss]
   */
  show(notice, dismiss) {
    if (notice === this.#shown) return;
    this.#shown = notice;
    if (!notice) return this.node.replaceChildren();
    const { text, action } = notice;
    const banner = h("div", { class: "banner notice" }, h("p", {}, text));
    // A notice that holds the way forward stays until it is taken.
    if (action) banner.append(button(action.label, action.run, { class: "plain" }));
    else if (dismiss)
      banner.append(
        button(icon("close"), dismiss, { class: "bare", "aria-label": say("action.close") }),
      );
    this.node.replaceChildren(banner);
  }
}

export class WayBack {
  node = h("div", { class: "banner way-back", hidden: true });
  #shown = "";

  /** @param {Game} game */
  update(game) {
    const { mode, trialFrom, study, state } = game.view;
    const inTrial = trialFrom !== null && (mode === "replay" || study !== null);
    const canPlay = !inTrial && game.settings.mode === "play" && !state.over;
    const place = inTrial ? (mode === "puzzle" ? "retry" : "trial") : study ? "study" : null;
    this.node.hidden = !place;
    if (!place || this.#shown === place + canPlay) return;
    this.#shown = place + canPlay;
    this.node.replaceChildren(
      ...(place === "study" ? [] : [h("p", {}, say(`place.${place}`))]),
      ...(canPlay
        ? [button(say("action.playFromHere"), () => game.send("playFromHere"), { class: "plain" })]
        : []),
      button(say(`place.${place}.leave`), () => game.send("leave"), { class: "plain" }),
    );
  }
}
