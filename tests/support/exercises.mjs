// What the tests of the page's lessons and puzzles do with them.
import { readFileSync } from "node:fs";
import { createEngine } from "../../dist/outflank-engine.js";
import { Driver } from "./browser.mjs";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../www/site/${name}.json`, import.meta.url)));
export const [PUZZLES, LESSONS] = [read("puzzles"), read("lessons")];
const engine = await createEngine();

/** The board of the lesson or puzzle that is open. */
export const exerciseOn = (page) => new Driver(page, page.locator("#place outflank-game")).ready();

export const link = (page, name) =>
  page.getByRole("link", { name }).filter({ visible: true }).first();

/** Goes to an exercise through a place in the header, and then its row. */
export async function open(page, place, row) {
  await link(page, place).click();
  await page.locator("#place").getByRole("link", { name: row }).click();
  return exerciseOn(page);
}

export const titleOf = (board) => board.element.locator(".title-bar h2").textContent();

/** Stores progress as the last release did, and reloads. */
export async function withProgress(page, values) {
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`outflank-site:${key}`, value);
  }, values);
  await new Driver(page).reload();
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

/** Answers each of a lesson's positions, and waits for the play that follows. */
export async function solveLesson(board, { position, answers, line, more }) {
  for (const [index, task] of [{ position, answer: answers[0], line }, ...more].entries()) {
    if (index) await board.press("Next position");
    await (await board.ready()).until(({ position }) => position === task.position);
    await board.click(task.answer);
    await board.sees("Yes!");
    await board.until(({ moves }) => moves === task.answer + task.line);
  }
}

/** Plays the worst move, and goes back to the start. */
export async function miss(board) {
  const scores = await engine.analyze((await (await board.ready()).state()).position);
  await board.click(scores.at(-1).move);
  await board.button("Try again").first().click();
}
