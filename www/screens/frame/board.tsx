// The board: the canvas, and over it 64 buttons that take input and carry the squares' names.
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../host/context.js";
import { hasModifier, takeKey } from "../../parts/keys.js";
import { describeMark } from "../../parts/marks.js";
import { Canvas } from "./canvas.js";
import { ColorsContext } from "./shell.js";

const SQUARES = Array.from(
  { length: 64 },
  (_, index) => "abcdefgh"[index % 8] + ((index >> 3) + 1),
);
const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Board() {
  const app = useApp();
  const colors = useContext(ColorsContext);
  const node = useRef<HTMLCanvasElement>(null!);
  const canvas = useRef<Canvas>(undefined);

  useLayoutEffect(() => {
    const own = (canvas.current = new Canvas(node.current, app, colors.read));
    colors.onChange = () => own.fit();
    app.picture = (target, pixels) => app.painter.picture(target, pixels, colors.read());
    const mounted = new AbortController();
    own.connect(mounted.signal);
    return () => mounted.abort();
  }, []);
  useLayoutEffect(() => canvas.current?.update(app.view.board.position));

  return (
    <div class="board" part="board">
      <canvas ref={node} aria-hidden="true" width={0} height={0} />
      <Squares />
    </div>
  );
}

const indexOf = ({ target }: Event) => SQUARES.indexOf((target as HTMLElement).dataset.square!);

function Squares() {
  const { view, words, send, host } = useApp();
  const { position, playable, marks, missedTaps } = view.board;
  const [tabStop, setTabStop] = useState(SQUARES.indexOf("d3"));
  const lastClicked = useRef(-1);
  const isEditor = view.screen.type === "editor";
  /** A diagram is no tab stop, and takes no keys. */
  const isStill = view.mode === "diagram";

  function click(event: MouseEvent) {
    const index = indexOf(event);
    // In the editor, a second tap takes back the first.
    const isSecondHalf = event.detail === 2 && index === lastClicked.current && !isEditor;
    lastClicked.current = index;
    if (!event.defaultPrevented && !isStill && index >= 0 && !isSecondHalf)
      send({ type: "tap", square: SQUARES[index] });
  }

  function step(event: KeyboardEvent) {
    const [across, down] = STEPS[event.key] ?? [0, 0];
    if (isStill || !(across || down) || hasModifier(event)) return;
    takeKey(event);
    const from = indexOf(event);
    const onBoard = (line: number) => Math.min(7, Math.max(0, line));
    const to = onBoard((from % 8) + across) + 8 * onBoard((from >> 3) + down);
    ((event.currentTarget as Element).children[to] as HTMLElement).focus();
  }

  /** As a click on any picture does, one on a diagram gives the keys back to the page. */
  function releaseFocus(event: MouseEvent) {
    event.preventDefault();
    (host.ownerDocument.activeElement as HTMLElement | null)?.blur();
  }

  function nameOf(square: string, cell: string) {
    const empty = playable.includes(square) && !isEditor ? "legal" : "empty";
    const content = cell === "X" ? "black" : cell === "O" ? "white" : empty;
    const mark = marks.find((mark) => mark.square === square);
    const notes = mark ? describeMark(words, mark) : [];
    return [words.say(`square.${content}`, { square }), ...notes].join(", ");
  }

  return (
    <div
      class="squares"
      data-pulse={missedTaps && view.settings.markers !== "none" ? missedTaps % 2 : undefined}
      role="group"
      aria-label={words.say("board.name")}
      onClick={click}
      onKeyDown={step}
      onMouseDown={isStill ? releaseFocus : undefined}
      onFocusIn={(event) => setTabStop(indexOf(event))}
    >
      {SQUARES.map((square, index) => (
        <button
          key={square}
          type="button"
          tabIndex={index === tabStop && !isStill ? 0 : -1}
          data-square={square}
          aria-label={nameOf(square, position[index])}
          aria-disabled={!playable.includes(square) || undefined}
        />
      ))}
    </div>
  );
}
