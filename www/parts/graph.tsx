// The lead through a game, as a graph that works like a slider over its moves.
import type { Color, Score } from "#protocol";
import type { TargetedKeyboardEvent, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useApp } from "../host/context.js";
import type { Words } from "../locales/words.js";

export interface Dot {
  ply: number;
  isMistake: boolean;
}

interface Props {
  /** The lead of `color` at each ply, which is drawn upward. */
  leads: (Score | null)[];
  color: Color;
  dots: Dot[];
  ply: number;
  onPick(ply: number): void;
  /** Takes a tap on or near a dot, in place of `onPick`. */
  onPickDot?(index: number): void;
}

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};
/** How far from a dot a tap still counts as on it, in pixels. */
const DOT_REACH = 14;

/** From 0 at the top to 100. The scale is stretched near zero, where games are decided. */
const heightOf = (lead: Score) => (50 - 50 * Math.tanh(lead / 3000)).toFixed(1);

/** Who is ahead and by how many discs, given Black's lead. */
export function advantage(words: Words, lead: Score) {
  const count = Math.round(Math.abs(lead) / 100);
  const color = { key: lead > 0 ? "color.black" : "color.white" };
  return count ? words.say("review.ahead", { color, count }) : words.say("review.even");
}

export function Graph({ leads, color, dots, ply, onPick, onPickDot }: Props) {
  const { words } = useApp();
  const lastPly = Math.max(1, leads.length - 1);
  const across = (at: number) => ((100 * at) / lastPly).toFixed(1);
  const points = leads.flatMap((lead, at) =>
    lead === null ? [] : `${across(at)} ${heightOf(lead)}`,
  );
  const line = points.join("L");
  const start = across(leads.findIndex((lead) => lead !== null));
  const lead = leads[ply] ?? null;
  const place = words.say("review.graphAt", { count: ply });

  function pickNear(near: number) {
    const picked = Math.min(lastPly, Math.max(0, Math.round(near)));
    if (picked !== ply) onPick(picked);
  }

  /** The ply under the pointer, unrounded, and the width of one ply. */
  function measure({ clientX, currentTarget }: TargetedMouseEvent<HTMLElement>) {
    const { left, width } = currentTarget.firstElementChild!.getBoundingClientRect();
    return { near: ((clientX - left) / width) * lastPly, step: width / lastPly };
  }

  function tap(event: TargetedMouseEvent<HTMLElement>) {
    const { near, step } = measure(event);
    const gaps = dots.map((dot) => Math.abs(dot.ply - near) * step);
    const least = Math.min(...gaps);
    if (onPickDot && least <= DOT_REACH) onPickDot(gaps.indexOf(least));
    else pickNear(near);
  }

  function drag(event: TargetedPointerEvent<HTMLElement>) {
    // A finger that moves up or down is scrolling the page.
    const isSideways = Math.abs(event.movementX) > Math.abs(event.movementY);
    if (isSideways && event.currentTarget.hasPointerCapture(event.pointerId))
      pickNear(measure(event).near);
  }

  function step(event: TargetedKeyboardEvent<HTMLElement>) {
    const by = KEY_STEPS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    pickNear(ply + by);
  }

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={words.say("review.graph")}
      aria-valuemin={0}
      aria-valuemax={lastPly}
      aria-valuenow={ply}
      aria-valuetext={
        lead === null ? place : `${place} ${advantage(words, color === "black" ? lead : -lead)}`
      }
      onClick={tap}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={step}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {line && <path class="graph-area" d={`M${start} 50L${line}V50z`} />}
        <path class="graph-even" d="M0 50H100" />
        {ply < lastPly && <path class="graph-cursor" d={`M${across(ply)} 0V100`} />}
        {line && <path class="graph-line" d={`M${line}`} />}
        {dots.map((dot) => {
          const point = `M${across(dot.ply)} ${heightOf(leads[dot.ply] ?? 0)}h.01`;
          return (
            <g key={dot.ply} data-mistake={dot.isMistake} data-current={dot.ply === ply}>
              <path class="graph-halo" d={point} />
              <path class="graph-dot" d={point} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
