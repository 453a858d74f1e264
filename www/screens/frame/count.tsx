// The row above the board: each side's count and name, and the status between them.
import type { SideView } from "#protocol";
import type { ComponentChildren } from "preact";
import { useApp } from "../../host/context.js";
import { playerName } from "../../parts/names.js";

interface RowProps {
  status: ComponentChildren;
  result?: string;
  children?: ComponentChildren;
}

export const CountRow = ({ status, result, children }: RowProps) => (
  <div class="top">
    <div class="scoreboard">
      <div class="score" part="score">
        {children}
      </div>
      <div class="status" part="status" data-result={result}>
        {status}
      </div>
    </div>
  </div>
);

/** A line must not break within a count such as 43–21. */
export const keepCounts = (text: string) =>
  text
    .split(/(\d+–\d+)/)
    .map((piece, at) => (at % 2 ? <span class="unbroken">{piece}</span> : piece));

export function Count() {
  const { view, words, engineProgress, isEngineBusy } = useApp();
  const { screen, state } = view;
  const status =
    isEngineBusy && engineProgress !== null
      ? { key: "load.engine", args: { percent: Math.round(100 * engineProgress) } }
      : view.status;
  const isJudged = screen.type === "puzzle" && ["solved", "failed"].includes(screen.stage);
  const isOver = state.over && screen.type !== "editor";
  return (
    <CountRow
      status={status && keepCounts(words.text(status))}
      result={isJudged ? screen.stage : isOver ? "over" : undefined}
    >
      {view.sides.map((side) => (
        <Side key={side.color} {...side} />
      ))}
    </CountRow>
  );
}

function Side({ color, player, count, active, computer }: SideView) {
  const { view, words, engineProgress } = useApp();
  const name = playerName(words, player, color);
  const colorName = words.say(`color.${color}`);
  const isBusy = computer && (view.state.thinking || engineProgress !== null);
  return (
    <div
      class={`side ${color}`}
      title={name}
      data-active={active || undefined}
      data-busy={isBusy || undefined}
    >
      <span class="who">
        <bdi class="name">{name}</bdi>
        <slot name={color} />
      </span>
      {name !== colorName && <span class="unseen"> ({colorName})</span>}{" "}
      <b class="count">{count}</b>{" "}
    </div>
  );
}
