// What the views are given: the latest view, and ways to send actions and to ask.
import { siteRoot } from "../host/download.js";

/**
 * Views are drawn only after the host has started, when its loop and its words exist.
 * @param {import("../host/host.js").Host} host
 * @param {import("./root-view.js").RootView} rootView
 * @returns {import("./types.js").Context}
 */
export function createContext(host, rootView) {
  const loop = () => /** @type {import("../host/loop.js").Loop} */ (host.loop);
  return {
    get view() {
      return loop().latest.view;
    },
    get words() {
      return /** @type {import("../locales/words.js").Words} */ (host.words);
    },
    get widget() {
      return loop().widget;
    },
    get recordGames() {
      return host.recordGames;
    },
    get listing() {
      return host.listing;
    },
    get archive() {
      return host.archive;
    },
    get isPrinting() {
      return rootView.isPrinting;
    },
    siteRoot,
    host: host.element,
    attempt: (action) => loop().dispatch(action),
    send(action) {
      const { errors } = host.loads;
      errors.delete("refusal");
      const message = loop().dispatch(action);
      if (!message) return;
      errors.set("refusal", { message });
      host.refresh();
    },
    picture: (canvas, pixels) =>
      loop().widget.picture(canvas, pixels, rootView.palette.boardColors),
    whenStarted: (start) => (host.started ? start() : void host.starters.push(start)),
    pickRung: () => rootView.showMenu(true, true),
    closeMenu: () => rootView.showMenu(false),
    openRecord(source) {
      host.listing.want(source);
      rootView.showMenu(true);
    },
  };
}
