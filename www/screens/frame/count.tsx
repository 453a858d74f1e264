// The row above the board: each side's count and name, and the status between them.
import type { SideView } from "#protocol";
import type { ComponentChildren } from "preact";
import { useApp } from "../../host/context.js";
import { playerName } from "../../parts/names.js";
import { isWorded } from "./worded.js";

/** On a phone, a longer status needs the room that the names have. */
const LONG_STATUS = 30;

interface RowProps {
  status: ComponentChildren;
  result?: string;
  isLong?: boolean;
  children?: ComponentChildren;
}

export const CountRow = ({ status, result, isLong, children }: RowProps) => (
  <div class="top">
    <div class="scoreboard" data-long={isLong || undefined}>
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
  const app = useApp();
  const { view, words, engineProgress, isEngineBusy, host } = app;
  const { screen, state } = view;
  const status =
    isEngineBusy && engineProgress !== null
      ? { key: "load.engine", args: { percent: Math.round(100 * engineProgress) } }
      : view.status;
  const isJudged = screen.type === "puzzle" && ["solved", "failed"].includes(screen.stage);
  const isOver = state.over && screen.type !== "editor";
  const text = status && isWorded(app, status) ? words.text(status) : "";
  // Bytes are a fair measure of width, since a wide character has three.
  const isLong = new TextEncoder().encode(text).length > LONG_STATUS;
  return (
    <CountRow
      isLong={isLong && !host.querySelector("[slot=black], [slot=white]")}
      status={keepCounts(text)}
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
      <b class="count">{count ?? "?"}</b>{" "}
    </div>
  );
}
