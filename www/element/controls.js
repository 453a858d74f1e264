// The one row of controls under the board, which differs by mode.
import { button, enable, h, set, setText } from "../dom.js";
import { say } from "../say.js";
import { KEYWORDS } from "./attributes.js";
import { icon } from "./icons.js";

/**
 * @import { Key } from "../say.js"
 * @import { Game } from "./game.js"
 * @import { IconName } from "./icons.js"
 * @typedef {{ hint: () => void, review: () => void, toggleMenu: () => void }} Actions
 * @typedef {{ icon: Exclude<IconName, "opponent">, label?: Key, run: () => void, enabled?: boolean, primary?: boolean }} Tool
 */

/**
 * The row's five places. They keep their buttons as the mode changes, and so keep the focus.
 * @param {Game} game
 * @param {Actions} actions
 * @param {boolean} reviewing
 * @returns {(Tool | null)[]}
 */
function tools(game, actions, reviewing) {
  const { mode, state, stage, canUndo, canRedo, playable, line } = game.view;
  const send = (/** @type {import("#types").Command} */ command) => () => game.send(command);
  /** @type {Tool} */
  const hint = { icon: "hint", run: actions.hint, enabled: playable.length > 0 };
  /** @type {Tool} */
  const review = { icon: "review", run: actions.review };
  /** @type {Tool} */
  const done = { icon: "close", label: "action.done", run: send("leave") };
  if (mode === "replay") {
    return [
      { icon: "first", run: () => game.send("goTo", 0), enabled: canUndo },
      { icon: "back", run: send("undo"), enabled: canUndo },
      { icon: "forward", run: send("redo"), enabled: canRedo },
      { icon: "last", run: () => game.send("goTo", line.moves.length / 2), enabled: canRedo },
      game.view.trialFrom !== null || !line.moves ? hint : reviewing ? done : review,
    ];
  }
  if (mode === "puzzle") {
    const failed = stage === "failed";
    const restart = () => game.send("goTo", game.view.trialFrom ?? state.ply);
    return [
      { icon: "restart", run: restart, enabled: canUndo },
      {
        icon: "undo",
        label: failed ? "action.tryAgain" : undefined,
        run: send("undo"),
        enabled: canUndo,
        primary: failed,
      },
      null,
      null,
      hint,
    ];
  }
  return [
    {
      icon: "newGame",
      label: state.over ? "action.playAgain" : undefined,
      run: send("newGame"),
      primary: state.over,
    },
    { icon: "undo", run: send("undo"), enabled: canUndo },
    { icon: "redo", run: send("redo"), enabled: canRedo },
    null,
    state.over && line.moves ? review : hint,
  ];
}

/** @param {Game} game */
function opponentPicker(game) {
  const levels = KEYWORDS.level.map((level) =>
    h("option", { value: level }, say(`level.${level}`)),
  );
  const select = h(
    "select",
    { "aria-label": say("setting.opponent") },
    h("optgroup", { label: say("player.computer") }, ...levels),
    h("option", { value: "human" }, say("player.friend")),
  );
  select.onchange = () => {
    const { value } = select;
    if (value !== "human") game.choose("level", value);
    game.choose("opponent", value === "human" ? "human" : "computer");
  };
  const shown = h("span", { "aria-hidden": "true" });
  const node = h("div", { class: "tool picker" }, icon("opponent"), shown, select);
  const update = () => {
    node.hidden = game.view.mode !== "play";
    select.value = game.settings.opponent === "human" ? "human" : game.settings.level;
    setText(
      shown,
      select.value === "human" ? say("player.friendShort") : select.selectedOptions[0].text,
    );
  };
  return { node, update };
}

export class Controls {
  #game;
  #actions;
  #picker;
  /** @type {(Tool | null)[]} */
  #tools = [];
  #buttons = Array.from({ length: 5 }, (_, place) => {
    let lastIcon = "";
    return button(
      [],
      ({ detail }) => {
        // The second half of a double click must not hit the tool that the first half put here.
        const tool = this.#tools[place];
        if (tool && (detail !== 2 || tool.icon === lastIcon)) tool.run();
        lastIcon = tool?.icon ?? "";
      },
      { class: "tool" },
    );
  });

  /**
   * @param {Game} game
   * @param {Actions} actions
   */
  constructor(game, actions) {
    this.#game = game;
    this.#actions = actions;
    this.#picker = opponentPicker(game);
    this.more = button([icon("more"), h("span", {}, say("action.more"))], actions.toggleMenu, {
      class: "tool",
    });
    this.node = h(
      "div",
      { class: "controls", part: "controls" },
      ...this.#buttons,
      this.#picker.node,
      this.more,
    );
  }

  /**
   * @param {boolean} menuOpen
   * @param {boolean} reviewing
   */
  update(menuOpen, reviewing) {
    this.#tools = tools(this.#game, this.#actions, reviewing);
    for (const [place, tool] of this.#tools.entries()) {
      const node = this.#buttons[place];
      node.hidden = !tool;
      if (!tool) continue;
      const label = say(tool.label ?? `action.${tool.icon}`);
      if (node.textContent !== label) node.replaceChildren(icon(tool.icon), h("span", {}, label));
      set(enable(node, tool.enabled ?? true), {
        "data-primary": tool.primary,
        "data-wide": tool.icon === "newGame",
      });
    }
    this.#picker.update();
    set(this.more, { "aria-expanded": String(menuOpen) });
  }
}
