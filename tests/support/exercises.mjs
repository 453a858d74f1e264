// What the tests of the page's lessons and puzzles do with them.
import { readFileSync } from "node:fs";
import { createEngine } from "../../dist/outflank-engine.js";
import { Driver } from "./browser.mjs";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../www/site/${name}.json`, import.meta.url)));
export const [PUZZLES, LESSONS] = [read("puzzles"), read("lessons")];
const engine = await createEngine();

export async function open(page, id) {
  await page.locator(`${id} summary`).click();
  return new Driver(page, page.locator(`${id} outflank-game`)).ready();
}

export async function solve(board) {
  const { turn } = await board.state();
  for (;;) {
    const state = await board.until(
      (state) => state.over || (state.turn === turn && !state.thinking),
    );
    if (state.over) return;
    await board.click((await engine.solve(state.position)).move);
    await board.until(({ ply }) => ply > state.ply);
  }
}

/** Plays the worst move, and goes back to the start. */
export async function miss(board) {
  const scores = await engine.analyze((await (await board.ready()).state()).position);
  await board.click(scores.at(-1).move);
  await board.button("Try again").first().click();
}
