// Keeps the browser's history and the element's open screens in step, whichever of them moves.
import type { SiteApp } from "../host/context.js";
import { addressOf, isLink, listOf, routeOf } from "./address.js";

/** What each history entry holds. */
interface Entry {
  /** The places of the latest entries, ending with this one's. */
  trail: string[];
  sheet: string | null;
}

const LONGEST_TRAIL = 20;

const addressInBar = () => location.hash.slice(1);
const urlOf = (address: string) => (address ? `#${address}` : location.pathname + location.search);

export class Router {
  /** The address of the lesson or puzzle that is open. The element knows only of its list. */
  exercise?: string;
  #app: SiteApp;
  /** That of the exercise's own element, once it has started. */
  #board?: SiteApp;
  #onChange: () => void;
  /** The share link that is open. */
  #link?: string;
  /** The places that were open when the history was last written, the top one last. */
  #places: string[] = [];
  #entry: Entry = { trail: [], sheet: null };
  #url = "";
  /** Whether a step back that the router asked for has yet to arrive. */
  #isReturning = false;
  /** Whether that step is to an entry whose place has a new address. */
  #isRenamed = false;

  /** The element must have started. */
  constructor(app: SiteApp, onChange: () => void) {
    this.#app = app;
    this.#onChange = onChange;
    this.#follow();
    // One click may send several actions, which make one entry.
    app.subscribe(() => queueMicrotask(() => this.#record()));
    addEventListener("popstate", () => {
      if (this.#isReturning) this.#resume();
      else this.#follow();
      onChange();
    });
  }

  /** Opens an exercise in place of the one on screen, or else goes back to its list. */
  showExercise(address?: string) {
    [this.exercise, this.#board] = [address, undefined];
    this.#record();
    this.#onChange();
  }

  /** Has Back close what is opened over an exercise. Returns a function that ends this. */
  includeBoard(board: SiteApp) {
    const unsubscribe = board.subscribe(() => {
      this.#board = board;
      queueMicrotask(() => this.#record());
    });
    return () => {
      unsubscribe();
      this.#board = undefined;
    };
  }

  /** The addresses of the open places. */
  #addresses() {
    const { view, queries } = this.#app;
    if (!view.routes.some(({ type }) => type === "link")) this.#link = undefined;
    if (listOf(this.exercise ?? "") !== view.screen.type) this.exercise = undefined;
    // A link that was pasted has not been in the address bar.
    const link = () =>
      (this.#link ??= JSON.parse(queries.link(view.screen.type === "puzzle")).fragment.slice(1));
    const addresses: string[] = view.routes.map((route) =>
      route.type === "link" ? link() : addressOf(route),
    );
    return this.exercise ? [...addresses, this.exercise] : addresses;
  }

  /** A sheet, or a screen over an exercise, is a place too, at the address of the one under it. */
  #look() {
    const addresses = this.#addresses();
    const address = addresses.at(-1) ?? "";
    const board = this.exercise ? this.#board?.view : undefined;
    const { sheet } = board ?? this.#app.view;
    const over = [
      ...(board?.routes.slice(1).map(({ type }) => type) ?? []),
      ...(sheet ? [sheet] : []),
    ];
    return { address, sheet, places: [...addresses, ...over.map((name) => `${address} ${name}`)] };
  }

  /** Shows what the address bar names, after a load, Back, Forward or a click on a link. */
  #follow() {
    const { send, view } = this.#app;
    const asked = addressInBar();
    const known: Entry | null = history.state?.trail ? history.state : null;
    const list = listOf(asked);
    const route = list ? ({ type: list } as const) : routeOf(asked);
    const isHeading = !route && !isLink(asked);
    if (asked !== this.exercise) this.#board = undefined;
    this.exercise = list && asked;
    if (route) send({ type: "go", route });
    // The rules are below both Play and Learn.
    else if (isHeading)
      send({ type: "go", route: { type: view.screen.type === "learn" ? "learn" : "home" } });
    else if (asked === this.#link) send({ type: "go", route: { type: "link" } });
    else {
      send({ type: "go", route: { type: "home" } });
      this.#link = asked;
      send({ type: "openLink", text: location.href });
    }
    const [board, place] = [this.#board, known?.trail.at(-1)];
    for (let open = board?.view.routes.length ?? 1; open > 1; open--)
      if (place !== `${asked} ${board?.view.routes.at(-1)?.type}`) board?.send({ type: "back" });
    // Unlike `send`, this leaves a refusal on screen.
    (list ? board : this.#app)?.attempt({ type: "showSheet", sheet: known?.sheet ?? null });

    // A link to the very same URL replaces its entry.
    const isAdded = !known && location.href !== this.#url;
    const { trail } = known ?? this.#entry;
    this.#write(
      "replaceState",
      isAdded ? trail : trail.slice(0, -1),
      isHeading ? asked : undefined,
    );
    if (!known && !isHeading) scrollTo(0, 0);
  }

  #resume() {
    this.#isReturning = false;
    this.#entry = history.state ?? { trail: [], sheet: null };
    this.#url = location.href;
    if (this.#isRenamed) this.#rename();
    this.#record();
  }

  #rename() {
    this.#isRenamed = false;
    const places = (this.#places = this.#addresses());
    this.#entry = { trail: [...this.#entry.trail.slice(0, -1), ...places.slice(-1)], sheet: null };
    history.replaceState(this.#entry, "", urlOf(places[places.length - 1]));
  }

  /** Brings the history up to date with what the visitor has opened or closed. */
  #record() {
    if (this.#isReturning || !this.#app.view.ready) return;
    const { places } = this.#look();
    const [before, top] = [this.#places, places[places.length - 1]];
    const { trail, sheet } = this.#entry;
    if (top === before.at(-1)) return;
    // A sheet may replace the place under it, as when a game becomes a study. Its entry must follow.
    const addresses = this.#addresses();
    const isReplaced = addresses.length === before.length - 1 && addresses.at(-1) !== before.at(-2);
    if (sheet && isReplaced && !this.exercise) {
      [this.#isReturning, this.#isRenamed] = [true, true];
      return history.back();
    }
    const earlier = before.includes(top) ? trail.lastIndexOf(top) : -1;
    if (earlier >= 0) {
      [this.#isReturning, this.#places] = [true, places];
      history.go(earlier + 1 - trail.length);
    } else if (!sheet && places.includes(before[before.length - 1]))
      this.#write("pushState", trail);
    else this.#write("replaceState", trail.slice(0, -1));
    this.#onChange();
  }

  #write(method: "pushState" | "replaceState", earlier: string[], heading?: string) {
    const { address, sheet, places } = this.#look();
    this.#places = places;
    this.#entry = { trail: [...earlier, ...places.slice(-1)].slice(-LONGEST_TRAIL), sheet };
    history[method](this.#entry, "", urlOf(heading ?? address));
    this.#url = location.href;
  }
}
