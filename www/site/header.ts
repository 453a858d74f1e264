// Says where the visitor is: in the header, and in the window's title.
import type { Route, View } from "#protocol";
import type { Words } from "../locales/words.js";

/** The places that the header leads to, besides Play. They have no title bar. */
const SECTIONS: Partial<Record<Route["type"], string>> = {
  learn: "way.learn",
  puzzles: "way.puzzles",
  games: "way.games",
};

export function showHeader({ routes }: View, exercise?: string) {
  const top = routes[routes.length - 1].type;
  const section = routes.findLast(({ type }) => type in SECTIONS)?.type ?? "";
  const hasTitleBar = Boolean(exercise) || (top !== "home" && top !== section);
  document.body.dataset.place = exercise ? "exercise" : top;
  document.body.classList.toggle("has-title-bar", hasTitleBar);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("header nav a"))
    link.ariaCurrent = link.hash.slice(1) !== section ? null : hasTitleBar ? "true" : "page";
}

export function showTitle(words: Words, { routes }: View) {
  const top = routes[routes.length - 1].type;
  const shown = document.querySelector("outflank-game:not([hidden])");
  const heading = shown?.shadowRoot?.querySelector(".title-bar h2")?.textContent;
  const key = SECTIONS[top];
  const place = top !== "home" && (heading || (key && words.say(key)));
  document.title = place ? words.say("page.placeTitle", { place }) : words.say("page.title");
}
