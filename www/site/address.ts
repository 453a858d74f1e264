// The address of each place: a fragment without its `#`.
import { ROUTES, type Route, type Theme } from "#protocol";

const THEMES: Theme[] = ["corners", "edges", "mobility", "tempo", "endgame", "lookahead"];

const nameOf = (type: Route["type"]) => type.replace(/[A-Z]/g, "-$&").toLowerCase();

/** A link's address is the link itself. */
export function addressOf(route: Exclude<Route, { type: "link" }>) {
  switch (route.type) {
    case "home":
      return "";
    case "game":
    case "review":
    case "study":
      return `${route.type}=${route.id}`;
    case "enter":
      return route.id === null ? "enter" : `enter=${route.id}`;
    case "practice":
      return route.theme ? `practice=${route.theme}` : "practice";
    case "drill":
      return `drill=${route.color}`;
    default:
      return nameOf(route.type);
  }
}

/** The list that a lesson or a puzzle belongs to. */
export function listOf(address: string) {
  if (address.startsWith("lesson-")) return "learn";
  if (/^(daily|puzzle-)/.test(address)) return "puzzles";
}

/** There is none for a link, an exercise or a heading in the page. */
export function routeOf(address: string): Route | undefined {
  const [, name, value] = /^([a-z-]*)(?:=(\w+))?$/.exec(address) ?? [];
  const type = ROUTES.find((type) => name === (type === "home" ? "" : nameOf(type)));
  switch (type) {
    case undefined:
    case "link":
      return undefined;
    case "game":
    case "review":
    case "study":
      return /^\d{1,16}$/.test(value) ? { type, id: Number(value) } : undefined;
    case "enter":
      return { type, id: /^\d{1,16}$/.test(value) ? Number(value) : null };
    case "practice":
      return { type, theme: THEMES.find((theme) => theme === value) ?? null };
    case "drill":
      return { type, color: value === "white" ? value : "black" };
    default:
      return { type };
  }
}

/** Whether it is a share link, however damaged. Rust says what is wrong with it. */
export const isLink = (address: string) => /(^|&)(v|game)=|^v$/.test(address);
