// What the element makes of some attributes, found by giving them to one that is on no page.
import type { GameState } from "../../types/outflank.js";
import { type Attributes, create } from "../dom.js";
import { commenter } from "./record.js";

export interface Reading {
  state: GameState;
  /** For a sound puzzle. */
  withComments?: Awaited<ReturnType<typeof commenter>>;
  problems: string[];
}

export async function read(attributes: Attributes): Promise<Reading> {
  const element = create("outflank-game", {
    ...attributes,
    mode: "diagram",
    "storage-key": undefined,
  });
  const problems: string[] = [];
  element.addEventListener("outflank-error", ({ detail }) => problems.push(detail.message));
  await element.ready;
  const state = element.state as GameState;
  const isPuzzle = attributes.mode === "puzzle" && !problems.length;
  return { state, problems, withComments: isPuzzle ? await commenter(attributes) : undefined };
}
