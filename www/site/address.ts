// The address of each place: a fragment without its `#`.
import type { Route, Theme } from "#protocol";

const THEMES: Theme[] = ["corners", "edges", "mobility", "tempo", "endgame", "lookahead"];

/** A link's address is the link itself. */
export function addressOf(route: Exclude<Route, { type: "link" }>) {
  switch (route.type) {
    case "home":
      return "";
    case "game":
    case "review":
    case "study":
      return `${route.type}=${route.id}`;
    case "practice":
      return route.theme ? `practice=${route.theme}` : "practice";
    case "drill":
      return `drill=${route.color}`;
    case "reviewAll":
      return "review-all";
    default:
      return route.type;
  }
}

/** The list that a lesson or a puzzle belongs to. */
export function listOf(address: string) {
  if (address.startsWith("lesson-")) return "learn";
  if (/^(daily|puzzle-)/.test(address)) return "puzzles";
}

/** There is none for a link, an exercise or a heading in the page. */
export function routeOf(address: string): Route | undefined {
  const [, type, value] = /^([a-z-]*)(?:=(\w+))?$/.exec(address) ?? [];
  switch (type) {
    case "":
      return { type: "home" };
    case "game":
    case "review":
    case "study":
      return /^\d{1,16}$/.test(value) ? { type, id: Number(value) } : undefined;
    case "practice":
      return { type, theme: THEMES.find((theme) => theme === value) ?? null };
    case "drill":
      return { type, color: value === "white" ? value : "black" };
    case "review-all":
      return { type: "reviewAll" };
    case "games":
    case "open":
    case "edit":
    case "learn":
    case "puzzles":
      return { type };
  }
}

/** Whether it is a share link, however damaged. Rust says what is wrong with it. */
export const isLink = (address: string) => /(^|&)(v|game)=|^v$/.test(address);
