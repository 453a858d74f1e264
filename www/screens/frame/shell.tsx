// The box that holds every screen, with its colors.
import type { ScreenView, Settings } from "#protocol";
import { type ComponentChildren, type HTMLAttributes, createContext } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BOARD_COLORS } from "../../parts/board-colors.js";
import { type Layout, LayoutContext } from "../../parts/place.js";
import { SCREENS } from "../index.js";
import { windowOf } from "./canvas.js";
import { Palette } from "./palette.js";

/** By the width that layout.css gives its probe, so that the queries are written only there. */
const LAYOUTS: Layout[] = ["narrow", "narrow", "wide", "low"];
/** In an embedded element, these have room for all that they show under the board. */
const ONE_COLUMN = ["play", "puzzle", "diagram"];

export interface Colors {
  /** Those of the canvas, as they are now. */
  read(): Record<string, string>;
  onChange?: () => void;
}

export const ColorsContext = createContext<Colors>(undefined as never);

interface Props extends HTMLAttributes<HTMLDivElement> {
  host: HTMLElement;
  screen: ScreenView["type"];
  settings: Pick<Settings, "controls" | "theme"> & Partial<Settings>;
  /** Whether the screen is open over another. */
  isOver?: boolean;
  onBadColor?(name: string, value: string): void;
  children: ComponentChildren;
}

export function Shell(props: Props) {
  const { host, screen, settings, isOver, onBadColor, children, ...rest } = props;
  const root = useRef<HTMLDivElement>(null!);
  const inner = useRef<HTMLDivElement>(null!);
  const outer = useRef<HTMLDivElement>(null!);
  const palette = useRef<Palette>(undefined);
  const [room, setRoom] = useState<Layout>("narrow");

  function adapt() {
    palette.current ??= new Palette(root.current, inner.current, outer.current);
    palette.current.check(onBadColor);
    palette.current.adapt();
    return palette.current;
  }
  const colors = useRef<Colors>({ read: () => adapt().canvasColors }).current;
  function recolor() {
    adapt();
    colors.onChange?.();
  }

  // The observer's first call comes before the next paint, and forces no layout.
  useLayoutEffect(() => {
    const probe = inner.current;
    const observer = new (windowOf(probe).ResizeObserver)(([{ contentRect }]) => {
      if (!contentRect.width) return;
      setRoom(LAYOUTS[Math.round(contentRect.width)]);
      recolor();
    });
    observer.observe(probe);
    return () => observer.disconnect();
  }, [settings.theme]);

  const isSite = host.hasAttribute("data-site");
  const hasColumns =
    settings.controls === "full" && (isSite || isOver || !ONE_COLUMN.includes(screen));
  const isNarrow = room === "wide" ? !hasColumns : settings.controls === "bare";
  const layout = isNarrow ? "narrow" : room;
  const { felt, grid, frame } = BOARD_COLORS[settings.colors ?? "green"];
  return (
    <>
      <div class="strut">
        <div ref={outer} class="palette" onTransitionEnd={recolor} />
      </div>
      <div
        {...rest}
        ref={root}
        class="root"
        style={{ "--chosen-felt": felt, "--chosen-grid": grid, "--chosen-frame": frame }}
        data-theme={settings.theme}
        data-controls={settings.controls}
        data-screen={screen}
        data-layout={layout}
        data-site={isSite || undefined}
        data-columns={hasColumns || undefined}
        data-boardless={!SCREENS[screen].hasBoard || undefined}
      >
        <div class="card">
          <ColorsContext.Provider value={colors}>
            <LayoutContext.Provider value={layout}>{children}</LayoutContext.Provider>
          </ColorsContext.Provider>
        </div>
        <div ref={inner} class="palette probe" onTransitionEnd={recolor} />
      </div>
    </>
  );
}
