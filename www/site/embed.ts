// embed.html: gives the element the URL's parameters as its attributes and colors, and nothing else.
import { NAMES } from "../element/attributes.js";
import { find } from "./dom.js";

/** A color that is a function could hold a URL. */
const PLAIN_COLOR = /^#?\w+$/;

// On the page's own origin, a frame that was written by hand can be kept clear too.
if (frameElement)
  document.documentElement.style.colorScheme = getComputedStyle(frameElement).colorScheme;

const game = find("outflank-game");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (NAMES.includes(name) && !game.hasAttribute(name)) game.setAttribute(name, value);
  if (!name.startsWith("--outflank-")) continue;
  if (PLAIN_COLOR.test(value) && CSS.supports("color", value)) game.style.setProperty(name, value);
  else console.warn(`embed.html: ${name} takes a color's name, or %23 and its hexadecimal digits.`);
}
