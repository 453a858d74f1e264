// Checks that a puzzle has something to solve, and writes its question and explanation into it.
import type { Solutions } from "#protocol";
import { readSetting } from "../../element/attributes.js";
import { EngineWorker } from "../../host/engine-worker.js";
import { asFailure } from "../../host/failure.js";
import type { Attributes } from "../dom.js";
import type { Reading } from "./record.js";

/** Undefined until the engine has answered. */
type Solved = Solutions | Error | undefined;

/** The squares in the attribute `answer`. */
export const squaresOf = (answer?: string) =>
  readSetting("answer", answer ?? null).setting.value as string[];

/** A busy worker cannot be told to drop its search, so each position gets a new one. */
export async function solve(position: string, signal: AbortSignal): Promise<Solved> {
  const worker = new EngineWorker({ book: true });
  signal.addEventListener("abort", () => worker.stop());
  const answer = await worker.ask({ type: "solutions", position }).catch(asFailure);
  worker.stop();
  return answer;
}

export function findingOf(
  { attributes, state: { legal } }: Reading,
  solved: Solved,
): { text: string; warns?: boolean; isChecking?: boolean } {
  const warning = (text: string) => ({ text, warns: true });
  const pointless = (why: string) => warning(`There is nothing to solve: ${why}.`);
  const given = squaresOf(attributes.answer);
  const illegal = given.filter((square) => !legal.includes(square));
  if (!legal.length)
    return pointless("the game is over. Open it at an earlier move, under More settings");
  if (illegal.length) return warning(`${illegal.join(" or ")} cannot be played here.`);
  if (legal.length === 1) return pointless(`${legal} is the only legal move`);
  if (given.length === legal.length) return pointless("every legal move is a right answer");
  if (!solved) return { text: "Checking the puzzle…", isChecking: true };
  if (solved instanceof Error) return warning(`The puzzle could not be checked. ${solved.message}`);

  const { squares, exact, lead } = solved;
  const [best, discs] = [squares.join(" or "), lead === 1 ? "1 disc" : `${lead ?? 0} discs`];
  if (given.some((square) => squares.includes(square)))
    return { text: "The engine agrees with your answer." };
  if (given.length)
    return warning(`The engine prefers ${best}, which your answer counts as wrong.`);
  if (squares.length === legal.length)
    return pointless("every legal move is as good as the others");
  if ((lead ?? 0) > 64) return { text: `Solved by ${best}. Any other move is far worse.` };
  if (exact) return { text: `Solved by ${best}. Any other move is at least ${discs} worse.` };
  return { text: `The engine prefers ${best}, by about ${discs}. To be sure, give the answer.` };
}

/** The attributes with a record whose comments are the question and, on each solution, its reason. */
export function withWords(
  { attributes, state: { legal, moves, ply }, withComments }: Reading,
  solved: Solved,
  [question, explanation]: string[],
): Attributes {
  const given = squaresOf(attributes.answer).filter((square) => legal.includes(square));
  const found = legal.length === 1 ? legal : solved instanceof Error ? [] : (solved?.squares ?? []);
  const explained = (given.length ? given : found).map((square) => [moves + square, explanation]);
  const game = withComments([[moves, question], ...explained].filter(([, text]) => text));
  const kept = Object.entries(attributes).filter(([name]) => name !== "src");
  return { ...Object.fromEntries(kept), game, ply: String(ply) };
}
