// Defines <outflank-game>. It does nothing on a server, or when the page has it already.
import { OutflankGame } from "./element/element.js";
import { loadWidget } from "./host/widget.js";

if (globalThis.customElements && !customElements.get("outflank-game")) {
  // The download starts before any element is built. Each element reports a failure itself.
  loadWidget().catch(() => {});
  customElements.define("outflank-game", OutflankGame);
}
