// embed.html: gives the element the URL's parameters as its attributes and colors, and nothing else.
import { excerpt } from "../arguments.js";
import { NAMES } from "../element/attributes.js";
import { contextOf } from "../element/site.js";
import { OWNERS_COLORS } from "../screens/frame/palette.js";
import type { OutflankGameElement } from "../types/outflank.js";
import { find } from "./dom.js";

const COLORS = [...OWNERS_COLORS, "--outflank-surface"];
/** A color that is a function could hold a URL. */
const PLAIN_COLOR = /^#?\w+$/;

// On the page's own origin, a frame that was written by hand can be kept clear too.
if (frameElement)
  document.documentElement.style.colorScheme = getComputedStyle(frameElement).colorScheme;

const game = find<OutflankGameElement>("outflank-game");
const app = contextOf(game);
for (const [name, value] of new URLSearchParams(location.search)) {
  if (NAMES.includes(name)) {
    if (!game.hasAttribute(name)) game.setAttribute(name, value);
  } else if (!COLORS.includes(name)) {
    app.warn(`"${excerpt(name)}" is not a parameter of embed.html: use an attribute or a color.`);
  } else if (PLAIN_COLOR.test(value) && CSS.supports("color", value)) {
    game.style.setProperty(name, value);
  } else if (value) {
    app.warn(`"${excerpt(value)}" is not a value of ${name}: use a name, or %23 and hex digits.`);
  }
}

// A frame prints only what fits it, and a replay's moves and notes may fill several sheets.
if (self !== top && game.mode === "replay" && game.controls === "full") {
  const link = Object.assign(find<HTMLAnchorElement>("#alone"), { href: location.href });
  link.hidden = false;
  if (game.theme !== "auto") link.style.colorScheme = game.theme === "dark" ? "dark" : "light";
  app.subscribe(() => {
    link.lang = app.words.language;
    // This wording comes with the replay's screen.
    if (!link.text) link.text = app.words.table["share.openAlone"] ?? "";
  });
}
