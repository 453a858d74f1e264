// The moves of a record with their variations, each a button that goes to it.
import type { MoveNode, Moves } from "#protocol";
import type { TargetedMouseEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Words } from "../../locales/words.js";
import { Disc } from "../../parts/mini-board.js";
import { reveal } from "../../parts/reveal.js";
import { useStudy } from "./actions.js";

export function MoveList({ moves, current }: { moves: MoveNode[]; current: Moves }) {
  const { words, act } = useStudy();
  const list = useRef<HTMLOListElement>(null);
  // A step changes one of some hundreds of buttons, so they are drawn only when the tree changes.
  const items = useMemo(() => drawLine(words, moves, ""), [words, JSON.stringify(moves)]);
  const hadFocus = list.current?.matches(":focus-within");

  // The current move is the only tab stop, since the arrow keys step through the list.
  useLayoutEffect(() => {
    const stop = list.current?.querySelector<HTMLElement>(
      current ? `[data-path="${current}"]` : "button",
    );
    if (!stop) return;
    stop.tabIndex = 0;
    if (current) stop.setAttribute("aria-current", "step");
    if (hadFocus) stop.focus({ preventScroll: true });
    reveal(stop);
    return () => {
      stop.tabIndex = -1;
      stop.removeAttribute("aria-current");
    };
  }, [items, current]);

  function goToMove({ target }: TargetedMouseEvent<HTMLElement>) {
    const path = (target as Element).closest("button")?.dataset.path;
    if (path) act({ type: "goToMove", path });
  }

  if (!moves.length) return <p class="study-empty">{words.say("study.noMoves")}</p>;
  return (
    <ol ref={list} class="moves scrolls" aria-label={words.say("study.moves")} onClick={goToMove}>
      {items}
    </ol>
  );
}

function drawMove(words: Words, move: MoveNode, before: Moves) {
  const { color, glyph = "", hasComment, mistake, folded } = move;
  const path = before + move.square;
  const [number, square] = [path.length / 2, move.square + glyph];
  const name = { number, square, color: { key: `color.${color}` } };
  return (
    <li key={path} class={glyph.length > 2 ? "moves-long" : undefined}>
      <button
        type="button"
        tabIndex={-1}
        aria-label={words.say(mistake ? "study.mistake" : "study.move", name)}
        aria-description={hasComment ? words.say("study.hasComment") : undefined}
        aria-expanded={folded ? false : undefined}
        data-path={path}
        data-mistake={mistake || undefined}
        data-comment={hasComment || undefined}
        data-glyph={glyph || undefined}
      >
        <small>{number}</small> <Disc color={color} />
        {move.square}
        {glyph && <sup>{glyph}</sup>}
      </button>
    </li>
  );
}

const drawVariation = (label: string, items: VNode[]) => (
  <li class="variation">
    <ol aria-label={label}>{items}</ol>
  </li>
);

const drawProse = (text?: string) =>
  text ? [<li class="moves-prose" dir="auto" children={text} />] : [];

/**
 * A line to its end. The alternatives to a move follow it, each as a list of its own, except that
 * those of a folded tree share one row.
 */
function drawLine(words: Words, choices: MoveNode[], before: Moves): VNode[] {
  const move = choices[0]?.isPastEnd ? undefined : choices.at(0);
  const others = choices.slice(move ? 1 : 0);
  const isFolded = others.some(({ folded }) => folded);
  const closed = others.filter(({ next }) => isFolded && next.length === 0);
  const open = others.filter((other) => !closed.includes(other));
  const heads = closed.map((other) => drawMove(words, other, before));
  return [
    ...(move ? [drawMove(words, move, before)] : []),
    ...(isFolded ? [drawVariation(words.say("study.folded"), heads)] : []),
    ...open.flatMap((other) => [
      drawVariation(words.say("study.variation"), [
        ...drawProse(other.before),
        drawMove(words, other, before),
        ...drawLine(words, other.next, before + other.square),
      ]),
      ...drawProse(other.after),
    ]),
    ...(move ? drawLine(words, move.next, before + move.square) : []),
  ];
}
