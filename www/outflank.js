// Defines <outflank-game>. It does nothing on a server, or when the page has it already.
import { OutflankGame } from "./element/element.js";

if (globalThis.customElements && !customElements.get("outflank-game")) {
  customElements.define("outflank-game", OutflankGame);
}
