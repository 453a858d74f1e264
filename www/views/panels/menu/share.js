// Takes the record away: as a link, as text in a format, or as a picture.
import { h, reveal } from "../../../dom.js";
import { save } from "../files.js";
import { plainButton, primaryButton, row, stack, whenChanged } from "../parts.js";
import { copy, linkTo } from "../sharing.js";
import { formatPicker } from "./formats.js";

/** The picture's side, on a screen of ordinary density. */
const PICTURE_PIXELS = 600;

/** @param {import("../../types.js").Context} context */
export function sharePane(context) {
  const { words } = context;
  const format = formatPicker(words, "moves");
  const outcome = stack();
  format.node.addEventListener("change", () => outcome.replaceChildren());

  /** @param {(text: string) => void} use */
  function withRecord(use) {
    // The whole record would give a puzzle away.
    const whole = format.chosen() !== "position" && context.view.mode !== "puzzle";
    const text = context.widget.export(format.chosen(), whole);
    if (text) return use(text);
    outcome.replaceChildren(h("p", { role: "alert" }, words.say("share.noMoves")));
    reveal(outcome);
  }

  function savePicture() {
    const canvas = h("canvas");
    context.picture(canvas, PICTURE_PIXELS * Math.ceil(devicePixelRatio));
    canvas.toBlob((png) => {
      if (png) save(png, "reversi.png");
      // Safari caps the total size of a page's canvases.
      canvas.width = 0;
    });
  }

  const copyText = (/** @type {string} */ text) => copy(context, text, outcome);

  async function copyLink() {
    await copyText(linkTo(context, false));
    const hasNotes = /^(?!\[).*[{(]/m.test(context.widget.export("pgn", true));
    if (hasNotes && context.view.mode !== "puzzle")
      outcome.append(h("small", {}, words.say("share.linkNoNotes")));
    reveal(outcome);
  }

  const node = stack(
    row(
      primaryButton(words.say("share.link"), copyLink, { hidden: !context.siteRoot }),
      plainButton(words.say("share.picture"), savePicture),
    ),
    h(
      "details",
      {},
      h("summary", {}, words.say("share.formats")),
      stack(
        format.node,
        row(
          plainButton(words.say("share.copy"), () => withRecord(copyText)),
          plainButton(words.say("share.download"), () =>
            withRecord((text) => format.download(text, "reversi")),
          ),
        ),
      ),
    ),
    outcome,
  );
  const forgetCopy = whenChanged(() => outcome.replaceChildren());
  return {
    node,
    update: (/** @type {import("#protocol").View} */ { state }) => forgetCopy(state.position),
  };
}
