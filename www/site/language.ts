// The page's language: the visitor's choice, or else the browser's.
import { type Words, languageFor } from "../locales/words.js";
import { find } from "./dom.js";

const KEY = "outflank-site:language";

const root = document.documentElement;
/** The language of the page's prose, which is English as it comes. */
let written = "en";

/** Sets the page's `lang`, which the element follows, now and at each choice in the footer. */
export function chooseLanguage(onChange: () => void) {
  const picker = find<HTMLSelectElement>("#language");
  let chosen = null;
  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // Where storage is blocked, the browser's languages decide at each visit.
  }
  root.lang = picker.value = languageFor(chosen, ...navigator.languages);
  picker.onchange = () => {
    root.lang = picker.value;
    onChange();
    try {
      localStorage.setItem(KEY, picker.value);
    } catch {
      // The choice then lasts for this visit.
    }
  };
}

/** Puts the page's prose into the language of `words`, and lets it be seen. */
export function translate(words: Words) {
  if (written !== words.language)
    for (const node of document.querySelectorAll<HTMLElement>("[data-say]"))
      node.textContent = words.say(node.dataset.say ?? "");
  written = words.language;
  root.classList.remove("untranslated");
}
