// Checks and defaults for arguments on their way into WebAssembly.
import { english } from "./locales/english.js";

const [LEAST_THINK_MS, MOST_THINK_MS] = [1, 60_000];

/** A value cut short enough to quote in a message. */
export const excerpt = (value: unknown) => String(value).replace(/^(.{40}).+/su, "$1…");

export function checkedText(name: string, value: unknown) {
  // Half of a surrogate pair has no UTF-8 form, and would be blamed on the request.
  if (typeof value === "string") return value.toWellFormed();
  throw new TypeError(english.say("api.notText", { name, value: excerpt(value) }));
}

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @param value a name, or a rung as a number or a string */
export const checkedLevel = (value: unknown) =>
  typeof value === "number" ? String(value) : checkedText("level", value);

export function checkedThinkMs(value: unknown) {
  const ms = /^\d+(\.\d+)?$/.test(String(value).trim()) ? Number(value) : NaN;
  if (ms >= LEAST_THINK_MS && ms <= MOST_THINK_MS) return Math.round(ms);
  const [least, most] = [LEAST_THINK_MS, MOST_THINK_MS].map(String);
  const facts = { name: "thinkMs", value: excerpt(value), least, most };
  throw new RangeError(english.say("api.outOfRange", facts));
}

export function checkedSeed(value: unknown = randomSeed()) {
  if (Number.isSafeInteger(value)) return Math.abs(Number(value));
  throw new RangeError(english.say("api.notWhole", { name: "seed", value: excerpt(value) }));
}
