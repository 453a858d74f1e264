// Checks and defaults for arguments on their way into WebAssembly.
import { excerpt, say } from "./say.js";

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkedText(name, value) {
  if (typeof value === "string") return value;
  throw new TypeError(say("api.notText", { name, value: excerpt(value) }));
}

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);
