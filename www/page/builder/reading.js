// What the element makes of some attributes, found by giving them to one that is on no page.
import { h } from "../../dom.js";
import { tagsOf } from "./record.js";

/**
 * @typedef {object} Reading
 * @property {import("../../types/outflank.js").GameState} state
 * @property {string} line the start and the moves up to the position shown, as a record
 * @property {string} tags the record's names and the like, as in PGN
 * @property {string[]} problems
 */

/**
 * @param {Record<string, string>} attributes
 * @returns {Promise<Reading>}
 */
export async function read(attributes) {
  const element = h("outflank-game", { ...attributes, mode: "diagram", "storage-key": null });
  /** @type {string[]} */
  const problems = [];
  element.addEventListener("outflank-error", ({ detail }) => problems.push(detail.message));
  await element.ready;
  const state = /** @type {Reading["state"]} */ (element.state);
  return { state, line: element.export("moves").trim(), tags: tagsOf(element), problems };
}
