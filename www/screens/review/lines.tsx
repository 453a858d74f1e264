import type { Color } from "#protocol";
import { useApp } from "../../host/context.js";
import { AdviceLines } from "../../parts/advice.js";

/** The buttons that play out a move of `side`: for a mistake, what was played and what was better. */
export function Lines({ side }: { side: Color | null }) {
  const { view, words } = useApp();
  const lines = view.advice?.lines ?? [];
  if (lines.length < 2) return <AdviceLines />;
  const isOwn = view.sides.some(({ color, player }) => color === side && player.type === "you");
  const keys = [isOwn ? "review.played" : "review.theirs", "review.better"];
  const labels = keys.map((key, index) => words.say(key, { move: lines[index].slice(0, 2) }));
  return <AdviceLines labels={labels} />;
}
