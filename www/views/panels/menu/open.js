// Brings a record in by paste, file picker or drag and drop.
import { h, reveal, setText } from "../../../dom.js";
import { fileInput } from "../files.js";
import { recordList } from "../game-list.js";
import { plainButton, primaryButton, row, scrollToTop, stack } from "../parts.js";
import { expandName } from "../study/opening-names.js";
import { reviewAllForm } from "../review-all-form.js";

/** @import { Listed } from "#protocol" */

/** More pasted characters than this would freeze the box, so they are opened at once. */
const MOST_PASTED = 50_000;

/** @param {import("../../types.js").Context} context */
export function openPane(context) {
  const { words, openRecord } = context;
  const text = h("textarea", {
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "f5 d6 c3 d3 c4",
  });
  const file = fileInput(openRecord, { multiple: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const choices = stack();
  const node = stack(
    h("label", { class: "stack" }, words.say("open.prompt"), text),
    problem,
    row(
      primaryButton(words.say("open.text"), async () =>
        openRecord(await expandName(words, (sent = text.value))),
      ),
      plainButton(words.say("open.file"), () => file.click()),
      file,
    ),
    choices,
    h("small", {}, words.say("open.formats")),
  );
  /** @type {typeof context.listing.state} */
  let shown = null;
  /** @type {ReturnType<typeof recordList> | undefined} */
  let list;
  /** @type {string | undefined} what the box held when its text was last read */
  let sent;

  text.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length < MOST_PASTED) return;
    event.preventDefault();
    openRecord(pasted);
  };

  function update() {
    const { state } = context.listing;
    if (state === shown) return;
    shown = state;
    const { entries, faults = [] } = state ?? {};
    // Text that could not be read stays, to be mended.
    const isSound = entries?.length && entries.every(({ type }) => type === "game");
    if (isSound && text.value === sent) text.value = "";
    setText(problem, faults.map((fault) => words.text(fault)).join("\n"));
    list = undefined;
    choices.replaceChildren();
    if (!entries && state) choices.append(h("p", { role: "status" }, words.say("open.reading")));
    else if (entries && entries.length > (faults.length ? 0 : 1)) offer(entries);
    if (faults.length > 0) reveal(problem);
  }

  /** @param {Listed[]} entries */
  function offer(entries) {
    const prompt = h("p", { role: "status" }, words.say("list.pick", { count: entries.length }));
    const reviewAll = reviewAllForm(
      context,
      () => list?.found().map((index) => entries[index]) ?? [],
    );
    list = recordList(words, entries, (index) => context.listing.open(index), reviewAll);
    choices.replaceChildren(prompt, list.node);
    scrollToTop(prompt);
  }

  return {
    node,
    update,
    /** Brings the list back to the game that is open. */
    onShow: () => list?.mark(context.listing.opened?.index),
  };
}
