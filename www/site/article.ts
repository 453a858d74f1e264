// article.html is a model to copy, so it shows each board's own HTML. An article needs no script.
import { create } from "./dom.js";

for (const board of document.querySelectorAll("outflank-game")) {
  const source = create("pre", {}, board.outerHTML);
  board
    .closest("figure")
    ?.append(create("details", {}, create("summary", {}, "This board's HTML"), source));
}
