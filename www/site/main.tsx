// The game's own page: the header, and what the site draws around the element.
import type { Overview } from "#protocol";
import { render } from "preact";
import { contextOf } from "../element/site.js";
import { importModule } from "../host/download.js";
import { type Words, english, loadWords } from "../locales/words.js";
import { find } from "./dom.js";
import { type Download, downloads } from "./downloads.js";
import { showHeader, showTitle } from "./header.js";
import { chooseLanguage, translate } from "./language.js";
import { Router } from "./router.js";

const game = find("#game");
const app = contextOf(game);
const download = downloads(draw);
let router: Router | undefined;
/** The view has none while it is being read again, and an open exercise must outlast that. */
let overview: Overview | undefined;
/** It is read once, so that the rules stay for the visit on which they are tried. */
let knowsRules: boolean | undefined;
const RULES_KEY = "lesson/rules";

/** Loads a chunk of the site's, and puts its styles in force. */
async function chunk<Module extends { css: string }>(name: string, load: () => Promise<Module>) {
  const module = await importModule(name, load);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(module.css);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
  return module;
}

const Failure = ({ of: { failure }, words }: { of: Download<unknown>; words: Words }) =>
  failure && (
    <p class="failure" role="alert">
      {words.text(failure.message)}{" "}
      <button onClick={failure.retry}>{words.say("action.retry")}</button>
    </p>
  );

/** The second column, or else the place that the site draws in the element's stead. */
function content(router: Router) {
  const { words } = app;
  const { screen } = app.view;
  overview = app.view.overview ?? overview;
  const isList = screen.type === "learn" || screen.type === "puzzles";
  if (!overview || !(isList || screen.type === "play")) return;
  knowsRules ??= overview.exercises.some(({ id }) => id === RULES_KEY);
  const { isNew, yourMoves, card } = overview;
  // A friend's first link has one move at most, and the visitor has not answered it.
  const isUntried = isNew && !card && yourMoves.every(({ moves }) => moves < 2);
  let offer;
  if (isUntried && !knowsRules && !isList) {
    const rules = download("rules", () => chunk("rules", () => import("./rules.js"))).value;
    const onTried = () => app.send({ type: "recordTry", id: RULES_KEY, solved: false });
    offer = rules && <rules.Rules words={words} onTried={onTried} />;
    if (!yourMoves.length) return offer;
  }
  const module = download("learn", () => chunk("learn", () => import("./learn/index.js")));
  const rest = download(`rest ${words.language}`, () => words.loadRest().then(() => true));
  if (module.value && rest.value)
    return (
      <>
        {offer}
        <module.value.Content {...{ app, overview, router }} />
      </>
    );
  const retry = () => (module.failure?.retry(), rest.failure?.retry());
  const failure = module.failure ?? rest.failure;
  return isList && <Failure of={{ failure: failure && { ...failure, retry } }} words={words} />;
}

let words = english;

function draw() {
  const { lang } = document.documentElement;
  const wording = download(lang, () => loadWords(lang));
  words = wording.value ?? words;
  if (wording.value || wording.failure) translate(words);
  render(<Failure of={wording} words={words} />, find("#trouble"));
  if (!router) return;
  const { view } = app;
  game.hidden = view.screen.type === "learn" || view.screen.type === "puzzles";
  showHeader(view, router.exercise);
  const drawn = content(router);
  render(game.hidden ? null : drawn, find("#waiting"));
  render(game.hidden ? drawn : null, find("#place"));
  showTitle(app.words, view);
}

/** A record may be pasted or dropped anywhere on the page. */
function passToGame(event: Event & Partial<ClipboardEvent & DragEvent>) {
  if (event.target instanceof Element && event.target.closest("outflank-game")) return;
  const { clipboardData, dataTransfer } = event;
  const copy = Object.assign(new Event(event.type, { cancelable: true }), {
    clipboardData,
    dataTransfer,
  });
  if (!game.dispatchEvent(copy)) event.preventDefault();
}

chooseLanguage(draw);
draw();
app.beforeStorage(() => app.send({ type: "set", setting: { type: "site", value: true } }));
app.whenStarted(() => (router = new Router(app, draw)));
app.subscribe(draw);
for (const type of ["paste", "dragover", "drop"]) document.addEventListener(type, passToGame);
// The browser would take a link to "#" for a new place, and add an entry.
find("header").addEventListener("click", (event) => {
  if (!location.hash && (event.target as Element).closest('[href="#"]')) event.preventDefault();
});
// An installed game may stay open for days, and the daily puzzles change meanwhile.
document.addEventListener("visibilitychange", draw);
