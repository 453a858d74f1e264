// Takes the line on screen away: as a link, as text in a format, or as a picture.
import { button, h } from "../../dom.js";
import { say } from "../../say.js";
import { field } from "./settings.js";
import { copy, linkTo, save } from "./takeaway.js";

const EXTENSIONS = { moves: "txt", position: "txt", ggf: "ggf", sgf: "sgf", pgn: "pgn" };

/** @typedef {keyof typeof EXTENSIONS} Format */

/** @param {Format} preferred */
export function formatPicker(preferred) {
  const formats = /** @type {Format[]} */ (Object.keys(EXTENSIONS));
  const options = formats.map((value) =>
    h("option", { value, selected: value === preferred }, say(`format.${value}`)),
  );
  const select = h("select", {}, ...options);
  const chosen = () => formats[select.selectedIndex];
  return {
    node: field(say("share.format"), select),
    chosen,
    /** @type {(text: string, name: string) => void} */
    download: (text, name) =>
      save(new Blob([text.trimEnd(), "\n"]), `${name}.${EXTENSIONS[chosen()]}`),
  };
}

/**
 * @param {import("../game.js").Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function sharePane(game, canvas) {
  const format = formatPicker("moves");
  const copied = h("div", { class: "stack" });
  const text = () => game.export(format.chosen());
  const link = () => {
    const { line, mode, trialFrom } = game.view;
    return mode === "puzzle"
      ? linkTo({ ...line, ply: trialFrom ?? line.ply }, true)
      : linkTo(line, false);
  };
  const plain = { class: "plain" };
  return {
    node: h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        button(say("share.link"), () => copy(link() ?? "", copied), {
          ...plain,
          "data-primary": true,
          hidden: !link(),
        }),
        button(
          say("share.picture"),
          () => canvas.toBlob((png) => png && save(png, "reversi.png")),
          plain,
        ),
      ),
      format.node,
      h(
        "div",
        { class: "row" },
        button(say("share.copy"), () => copy(text(), copied), plain),
        button(say("share.download"), () => format.download(text(), "reversi"), plain),
      ),
      copied,
    ),
  };
}
