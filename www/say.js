// Everything said to a player comes from one table, which the Rust code reads too.
import wording from "./wording.json" with { type: "json" };

export { wording };

/** @typedef {keyof typeof wording} Key */

/**
 * The table's entry for `key`, with each `{name}` replaced by its value.
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export const say = (key, values = {}) =>
  wording[key].replace(/{(\w+)}/g, (whole, name) => String(values[name] ?? whole));

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A value cut short enough to quote in a message.
 * @param {unknown} value
 */
export const excerpt = (value) => String(value).replace(/^(.{40}).+/su, "$1…");
