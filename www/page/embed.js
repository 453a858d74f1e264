// embed.html: gives the element the URL's parameters as its attributes, and no other attributes.
import { NAMES } from "../element/attributes.js";

const parameters = new URLSearchParams(location.search);
for (const name of NAMES) {
  const value = parameters.get(name);
  if (value !== null) document.querySelector("outflank-game")?.setAttribute(name, value);
}
