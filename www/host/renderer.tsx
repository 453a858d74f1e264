// Draws the frame in the element's shadow root, and keeps its style sheets.
import { render } from "preact";
import { Frame, Placeholder, css } from "../screens/frame/index.js";
import { type App, AppContext, type Waiting } from "./context.js";

/** A constructed sheet needs no inline style. It is shared, but only within its own document. */
const sheets = new WeakMap<Window, Map<string, CSSStyleSheet>>();

export class Renderer {
  #root: ShadowRoot;
  #styles = new Set([css]);

  constructor(root: ShadowRoot) {
    this.#root = root;
    // Preact creates nodes with their parent's registry. After a move to another document, Chromium
    // leaves a shadow root the old document's, and then refuses it.
    Object.defineProperty(root, "customElementRegistry", { value: undefined });
  }

  showPlaceholder(waiting: Waiting) {
    render(<Placeholder {...waiting} />, this.#root);
  }

  showFrame(app: App) {
    render(
      <AppContext.Provider value={app}>
        <Frame />
      </AppContext.Provider>,
      this.#root,
    );
  }

  /** Every component lets go of its observers, timers and listeners. */
  clear() {
    render(null, this.#root);
  }

  addStyles(css: string) {
    this.#styles.add(css);
    this.adoptStyles();
  }

  adoptStyles() {
    const view = this.#root.ownerDocument.defaultView;
    if (!view) return;
    const known = sheets.get(view) ?? new Map<string, CSSStyleSheet>();
    sheets.set(view, known);
    this.#root.adoptedStyleSheets = [...this.#styles].map((css) => {
      const sheet = known.get(css) ?? new view.CSSStyleSheet();
      if (!known.has(css)) sheet.replaceSync(css);
      known.set(css, sheet);
      return sheet;
    });
  }
}
