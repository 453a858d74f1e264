// The game's own page: its language, share links, paste and drop anywhere, lessons and puzzles.
import { button, h } from "../dom.js";
import { importModule } from "../host/download.js";
import { asFailure } from "../host/failure.js";
import { english, languageFor, loadWords } from "../locales/words.js";
import { find } from "./find.js";
import { raiseExercisesAfterAGame } from "./returning.js";
import { showSolvedToday } from "./today.js";

/** @import { Words } from "../locales/words.js" */

const LANGUAGE_KEY = "outflank-site:language";

const root = document.documentElement;
const picker = /** @type {HTMLSelectElement} */ (find("#language"));
const notice = find("#link-notice");
const ownGame = find("outflank-game");
/** The language of the page's prose, which is English as it comes. */
let written = "en";

/**
 * Does work that needs a download, in the page's language. A failure is told in `place`, with Retry.
 * @template T
 * @param {HTMLElement} place
 * @param {"page" | "learn"} section
 * @param {(words: Words, loaded: T) => void} use
 * @param {() => Promise<T>} [load]
 */
async function attempt(place, section, use, load) {
  const { lang } = root;
  try {
    const rest = section === "learn";
    const [words, loaded] = await Promise.all([loadWords(lang, { rest }), load?.()]);
    if (lang === root.lang) use(words, /** @type {T} */ (loaded));
  } catch (error) {
    const words = await loadWords(lang).catch(() => english);
    if (lang !== root.lang) return;
    const retry = button(words.say("action.retry"), () => {
      place.replaceChildren();
      attempt(place, section, use, load);
    });
    const message = words.text(asFailure(error).plain);
    place.replaceChildren(h("span", { class: "failure" }, message, " ", retry));
  }
}

/** @param {Words} words */
function translate(words) {
  written = words.language;
  for (const node of document.querySelectorAll("[data-say]"))
    node.textContent = words.say(node.getAttribute("data-say") ?? "");
}

/** The fragment of the share link on the table, if there is one. */
let link = "";

function showLink() {
  attempt(
    notice,
    "page",
    (words, { openLink }) => link && openLink(link, words, { notice, ownGame, onLeft: forgetLink }),
    () => importModule("shared-link", () => import("./shared-link.js")),
  );
}

/** The board stays, but what it shows is no longer the link. */
function forgetLink() {
  link = "";
  notice.replaceChildren();
  history.replaceState(null, "", location.pathname + location.search);
}

function followLink() {
  const fragment = location.hash;
  // A jump within the page leaves the table as it is, and so does coming back from one.
  if (fragment === link || (fragment && !/=|^#v$/.test(fragment))) return;
  link = fragment;
  find("#table outflank-game")?.remove();
  notice.replaceChildren();
  if (link) showLink();
  else notice.after(ownGame);
}

/** @type {Record<string, () => Promise<{ create: import("./exercise.js").Create }>>} */
const EXERCISES = {
  lessons: () => import("./lessons.js"),
  daily: () => import("./daily.js"),
  puzzles: () => import("./puzzles.js"),
};

/** @param {HTMLDetailsElement} details */
function fill(details) {
  const [summary, content] = details.children;
  if (!details.open || content?.getAttribute("lang") === root.lang) return;
  const place = h("p", { lang: root.lang, role: "status" }, "…");
  content?.remove();
  details.append(place);
  attempt(
    place,
    "learn",
    (words, { create }) => create(words, place, summary),
    () => importModule(details.id, EXERCISES[details.id]),
  );
}

/** A shared result links to the daily puzzle. */
function openLinkedDaily() {
  if (location.hash.startsWith("#daily")) find("#daily").setAttribute("open", "");
}

/** @param {(string | null)[]} tags */
async function useLanguage(...tags) {
  root.lang = picker.value = languageFor(...tags);
  notice.querySelector(".failure")?.remove();
  if (written !== root.lang) await attempt(notice, "page", translate);
  root.classList.remove("untranslated");
}

/** @param {Event & Partial<ClipboardEvent & DragEvent>} event */
function passToGame(event) {
  if (event.target instanceof Element && event.target.closest("outflank-game")) return;
  const { clipboardData, dataTransfer } = event;
  const copy = Object.assign(new Event(event.type, { cancelable: true }), {
    clipboardData,
    dataTransfer,
  });
  if (find("#table outflank-game")?.dispatchEvent(copy) === false) event.preventDefault();
}

let chosen = null;
try {
  chosen = localStorage.getItem(LANGUAGE_KEY);
} catch {
  // Where storage is blocked, the browser's languages decide at each visit.
}
useLanguage(chosen, ...navigator.languages);
followLink();

const exercises = document.querySelectorAll("details");
for (const details of exercises) details.ontoggle = () => fill(details);
raiseExercisesAfterAGame();
openLinkedDaily();
addEventListener("hashchange", openLinkedDaily);
showSolvedToday();
// The date may have changed meanwhile, or another tab may have solved one.
document.addEventListener("visibilitychange", () => showSolvedToday());
if (location.hash.startsWith("#lesson-")) find("#lessons").toggleAttribute("open", true);
picker.onchange = () => {
  useLanguage(picker.value);
  if (link) showLink();
  exercises.forEach(fill);
  try {
    localStorage.setItem(LANGUAGE_KEY, picker.value);
  } catch {
    // The choice then lasts for this visit.
  }
};
addEventListener("hashchange", followLink);
for (const type of ["paste", "dragover", "drop"]) document.addEventListener(type, passToGame);
