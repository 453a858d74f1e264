// The moves of a replay, each a button that goes to it.
import { button, h, set } from "../dom.js";
import { say } from "../say.js";

export class MoveList {
  node = h("ol", { class: "moves", "aria-label": say("replay.moves") });
  #shown = "";
  /** @type {HTMLButtonElement[]} */
  #buttons = [];

  /** @param {import("./game.js").Game} game */
  update(game) {
    const { line, trialFrom } = game.view;
    const identity = `${line.start} ${line.moves} ${trialFrom}`;
    if (identity !== this.#shown) {
      this.#shown = identity;
      this.#buttons = game.widget.history(true).map(({ square, color }, index) =>
        button(
          [h("small", {}, String(index + 1)), " ", square],
          () => game.send("goTo", index + 1),
          {
            class: color,
            "data-tried": index >= (trialFrom ?? Infinity),
            "aria-label": say("replay.move", {
              ply: index + 1,
              square,
              color: say(`color.${color}`),
            }),
          },
        ),
      );
      this.node.replaceChildren(...this.#buttons.map((move) => h("li", {}, move)));
    }
    // One tab stop, since the row of controls already steps through the list.
    const stop = this.#buttons[Math.max(0, line.ply - 1)];
    for (const [index, move] of this.#buttons.entries()) {
      set(move, {
        "aria-current": index + 1 === line.ply && "step",
        tabindex: move === stop ? 0 : -1,
      });
    }
    // scrollIntoView would scroll the host page too.
    const overflow = stop ? stop.offsetTop - this.node.scrollTop : 0;
    if (stop && (overflow < 0 || overflow + stop.offsetHeight > this.node.clientHeight)) {
      this.node.scrollTop = stop.offsetTop - (this.node.clientHeight - stop.offsetHeight) / 2;
    }
  }
}
