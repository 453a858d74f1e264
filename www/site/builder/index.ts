// builder.html: an owner sets up a board, sees what readers will get, and copies a snippet.
import { contextOf } from "../../element/site.js";
import { loadWords } from "../../locales/words.js";
import { type Attributes, find, setText } from "../dom.js";
import { canStep, recall, remember, step } from "./changes.js";
import { fillChoices } from "./choices.js";
import {
  field,
  fields,
  form,
  readDesign,
  showWhatApplies,
  startsField,
  widthField,
} from "./form.js";
import { savePicture } from "./picture.js";
import { presetButtons } from "./presets.js";
import { PuzzleCheck } from "./puzzle.js";
import { type Reading, read } from "./reading.js";
import { type Design, frameAddress, snippetsOf, styleOf } from "./snippets.js";
import { TOOLS } from "./tools.js";

/** The board waits for a pause in typing, so that it does not complain of half a move. */
const TYPING_MS = 250;
/** Apache and nginx refuse a request line of about 8 KB. */
const LONGEST_ADDRESS = 8000;
/** These fields speak of the moves and squares of one game, and mean nothing in the next. */
const OF_ONE_GAME = ["shown", "ply", "marks", "answer", "question", "explanation"];

const words = await loadWords("en", { rest: true });
const puzzle = new PuzzleCheck(() => render());
const textArea = (id: string) => find<HTMLTextAreaElement>(`#${id}`);
const button = (id: string) => find<HTMLButtonElement>(`#${id}`);

/** The latest that was begun. */
let reading: { of: string; result?: Reading } = { of: "" };
/** The tool and the attributes that the board was made for. */
let boardFor = "";
/** The fields that this board has written, as they were before. */
let overwritten: Attributes = {};
let typing = 0;
/** The field that is being typed in. */
let typedIn: EventTarget | null = null;
let isWriting = false;
/** Whether the input that is under way replaces all of a field's text. */
let replacesAll = false;

const toolName = () =>
  field("tool").value === "moves" && field("mode").value === "replay"
    ? "annotate"
    : field("tool").value;
const boardKey = ({ attributes }: Design) => JSON.stringify([toolName(), attributes]);

function render() {
  showWhatApplies();
  const plain = readDesign();
  const { attributes } = plain;
  if (!typing) startReading(attributes);
  const known = reading.of === JSON.stringify(attributes) ? reading.result : undefined;
  const posed = attributes.mode === "puzzle" && known && !known.problems.length ? known : undefined;
  if (known) puzzle.start(posed?.state);
  const [question, explanation] = ["question", "explanation"].map((name) =>
    field(name).value.trim(),
  );
  const design = posed
    ? { ...plain, attributes: puzzle.withWords(attributes, posed, question, explanation) }
    : plain;

  showSnippets(design);
  // The puzzle's words are not in the snippet until its record and its solution are known.
  const hasWords = attributes.mode === "puzzle" && Boolean(question || explanation);
  button("copy").disabled = hasWords && (!known || puzzle.isChecking);
  button("picture").disabled = Boolean(known?.problems.length);
  if (typing) return;
  showBoard(toolName() === "preview" ? design : plain);
  const finding = posed && puzzle.finding(posed.state, attributes.answer);
  const said = finding ? words.text(finding.message) : "";
  const { validity, min, max } = widthField();
  const problems = [
    ...(known?.problems ?? []),
    !validity.valid && words.say("builder.width", { min, max }),
    finding?.warns && said,
  ];
  setText(find("#problem"), problems.filter(Boolean).join(" "));
  setText(find("#verdict"), finding?.warns ? "" : said);
}

function startReading(attributes: Attributes) {
  if (reading.of === JSON.stringify(attributes)) return;
  const own = (reading = { of: JSON.stringify(attributes) });
  // If the element cannot load, the board says so.
  read(attributes).then(
    (result) => (Object.assign(own, { result }), render()),
    () => (own.of = ""),
  );
}

function showBoard(design: Design) {
  const tool = toolName();
  if (boardKey(design) !== boardFor) {
    [boardFor, overwritten] = [boardKey(design), {}];
    const element = TOOLS[tool](design.attributes, write);
    find("#preview").replaceChildren(element);
    // The builder says what is wrong with a record, so the board need not say it too.
    element.ready.then(() => {
      const app = contextOf(element);
      if (app.view.notice && !app.view.notice.offer) app.send({ type: "closeNotice" });
    }, console.warn);
  }
  const width = tool === "preview" ? design.width : null;
  find("#preview outflank-game").style.cssText = styleOf({ ...design, width });
  const isReplay = tool === "preview" && design.attributes.mode === "replay";
  setText(find("#instruction"), words.say(`builder.tool.${isReplay ? "previewReplay" : tool}`));
  button("revert").hidden = !Object.keys(overwritten).length;
}

function showSnippets(design: Design) {
  const snippets = snippetsOf(design, location.href, words.say("builder.fallback"));
  for (const [id, text] of Object.entries(snippets)) textArea(id).value = text;
  const kind = field("snippet").value;
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const cautions = [
    kind === "iframe" &&
      frameAddress(design, location.href).length > LONGEST_ADDRESS &&
      words.say("builder.longAddress"),
    kind === "iframe" && design.attributes.mode === "replay" && words.say("builder.framePrint"),
    kind !== "shortcode" && isLocal && words.say("builder.local"),
  ];
  setText(find("#caution"), cautions.filter(Boolean).join(" "));
}

/** If `goesOn`, this is more of the last change. */
function changed(goesOn?: boolean) {
  setText(find("#copied"), "");
  render();
  remember(goesOn);
  showSteps();
}

function showSteps() {
  button("undo").disabled = !canStep(-1);
  button("redo").disabled = !canStep(1);
}

/** A record that is made for a game to play is its start. One made for another board is not. */
function recordEdited() {
  startsField.checked = field("mode").value === "play";
}

/** Empties the fields that were about the game before, and says so if any held something. */
function forgetOldGame() {
  const stale = fields.filter(({ name, value }) => OF_ONE_GAME.includes(name) && value);
  for (const one of stale) one.value = "";
  setText(find("#dropped"), stale.length ? words.say("builder.newGame") : "");
}

/** Takes what a tool has made. Its board shows that already, and stays. */
function write(values: Attributes) {
  for (const [name, value] of Object.entries(values)) {
    overwritten[name] ??= field(name).value;
    field(name).value = value;
  }
  if ("game" in values || "shown" in values) recordEdited();
  showWhatApplies();
  boardFor = boardKey(readDesign());
  // One click may write twice: the record, and then the place in it.
  changed(isWriting);
  isWriting = true;
  setTimeout(() => (isWriting = false));
}

form.onsubmit = (event) => event.preventDefault();
form.onbeforeinput = (event) => {
  const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
  replacesAll = selectionStart === 0 && selectionEnd === value.length && value !== "";
};
form.oninput = (event) => {
  const target = event.target as HTMLInputElement;
  if (!target.matches("[name]")) return;
  if (["game", "src"].includes(target.name) && (replacesAll || !target.value)) forgetOldGame();
  if (target.name === "game") recordEdited();
  // Typing is one change until it pauses, but a paste always is one of its own.
  const isKey = event instanceof InputEvent && event.data?.length === 1;
  const goesOn = target === typedIn && (target.type === "color" || (isKey && typing > 0));
  typedIn = target;
  clearTimeout(typing);
  typing = event instanceof InputEvent ? setTimeout(() => ((typing = 0), render()), TYPING_MS) : 0;
  changed(goesOn);
};

for (const [id, by] of Object.entries({ "#undo": -1, "#redo": 1 })) {
  find(id).onclick = () => {
    step(by);
    setText(find("#dropped"), "");
    [boardFor, typedIn] = ["", null];
    changed();
  };
}

find("#revert").onclick = () => {
  for (const [name, value] of Object.entries(overwritten)) field(name).value = value;
  boardFor = "";
  setText(find("#dropped"), "");
  find("[name=tool]:checked").focus();
  changed();
};

find("#copy").onclick = async () => {
  const snippet = textArea(field("snippet").value);
  snippet.select();
  const copied = await navigator.clipboard?.writeText(snippet.value).then(
    () => true,
    () => false,
  );
  setText(find("#copied"), words.say(copied ? "builder.copied" : "builder.selected"));
};

find("#picture").onclick = async () => {
  const design = readDesign();
  const { problems } = await read(design.attributes);
  if (!problems.length) await savePicture(design);
  else setText(find("#copied"), words.say("builder.noPicture", { cause: problems.join(" ") }));
};
find("#presets").append(...presetButtons(words, () => changed()));
fillChoices(words);
field("snippet").value = new URLSearchParams(location.search).get("snippet") ?? "script";
recall();
render();
showSteps();
