// What the element makes of some attributes, found by giving them to one that is on no page.
import { h } from "../../dom.js";
import { commenter } from "./record.js";

/**
 * @typedef {object} Reading
 * @property {import("../../types/outflank.js").GameState} state
 * @property {Awaited<ReturnType<typeof commenter>>} [withComments] for a sound puzzle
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
  const isPuzzle = attributes.mode === "puzzle" && !problems.length;
  return { state, problems, withComments: isPuzzle ? await commenter(attributes) : undefined };
}
