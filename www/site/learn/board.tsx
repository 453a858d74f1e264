// A lesson or a puzzle is an element of its own, so the visitor's game stays as it is.
import type { Setting } from "#protocol";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { contextOf } from "../../element/site.js";
import type { OutflankGameElement } from "../../types/outflank.js";
import { type Attributes, create } from "../dom.js";
import { showTitle } from "../header.js";
import type { Exercise } from "./exercises.js";
import type { Site } from "./index.js";

interface Props {
  site: Site;
  exercise: Exercise;
  /** Read once, like `settings`. */
  attributes?: Partial<Attributes>;
  settings?: Setting[];
  onAttempt?(board: OutflankGameElement, attempt: { solved: boolean; square: string }): void;
  /** Draws the place around the board, inside the element. */
  children(): ComponentChildren;
}

export function Board(props: Props) {
  const latest = useRef(props);
  latest.current = props;
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { site, exercise, attributes, settings = [] } = props;
    const board = create("outflank-game", {
      "data-site": "",
      mode: "puzzle",
      game: exercise.position,
      ...attributes,
    });
    const app = contextOf(board);
    const { colors, markers, sound } = site.app.view.settings;
    const shared: Setting[] = [
      { type: "site", value: true },
      { type: "colors", value: colors },
      { type: "markers", value: markers },
      { type: "sound", value: sound },
    ];
    app.beforeStorage(() =>
      [...shared, ...settings].forEach((setting) => app.send({ type: "set", setting })),
    );
    app.outer = {
      Screen: () => latest.current.children(),
      name: `way.${site.app.view.screen.type}`,
      leave: () => site.router.showExercise(),
    };
    board.addEventListener("outflank-attempt", ({ detail }) => {
      site.app.send({ type: "recordTry", id: exercise.key, solved: detail.solved });
      latest.current.onAttempt?.(board, detail);
    });
    let wasHinted = false;
    app.subscribe(() => {
      showTitle(app.words, site.app.view);
      // A hint points at the answer, and so does the reason for a miss.
      const isHinted = app.view.board.marks.some(({ pointer }) => pointer === "best");
      if (!isHinted || wasHinted) return;
      wasHinted = true;
      site.app.send({ type: "recordHint", id: exercise.key });
    });
    holder.current?.append(board);
    const focusTitle = () =>
      board.shadowRoot?.querySelector<HTMLElement>(".title-bar h2")?.focus({ preventScroll: true });
    board.ready.then(focusTitle, console.warn);
    return site.router.includeBoard(app);
  }, []);

  // What `children` draws may have changed.
  useLayoutEffect(() => contextOf(holder.current?.firstElementChild as Element).redraw());
  return <div ref={holder} />;
}
