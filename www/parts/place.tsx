// What a screen puts around the board. The frame's grid places each of these parts.
import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useApp } from "../host/context.js";
import { Comment } from "./comment.js";
import { stepWithKeys } from "./steps.js";
import { TitleBar, type TitleBarProps } from "./title-bar.js";

/** One column, two columns, or a low screen with the board beside all the rest. */
export type Layout = "narrow" | "wide" | "low";

export const LayoutContext = createContext<Layout>("narrow");

export const useLayout = () => useContext(LayoutContext);

interface Props extends Partial<TitleBarProps> {
  /** The row under the board. */
  controls?: ComponentChildren;
  /** At the bottom: the main button. */
  footer?: ComponentChildren;
  /** For a screen without a board: the second column of a wide layout. */
  second?: ComponentChildren;
  /** What remains of `children` with `controls="none"`. By default, the record's comment. */
  prose?: ComponentChildren;
  /** Whether Left, Right, Home and End step through the game. */
  steps?: boolean;
  children?: ComponentChildren;
}

export function Place(props: Props) {
  const { title, action, controls, footer, second, prose, steps, children } = props;
  const app = useApp();
  const layout = useLayout();
  const { routes, settings } = app.view;
  const hasWayOut = app.outer ?? routes.length > 1;
  if (settings.controls === "bare") return null;
  if (settings.controls === "none" && !hasWayOut)
    return <div class="body">{prose ?? <Comment />}</div>;
  // With no way out to show, a narrow layout keeps the count, and the action joins the controls.
  const joinsControls = !hasWayOut && layout !== "wide";
  return (
    <div class="place" onKeyDown={steps ? (event) => stepWithKeys(app, event) : undefined}>
      {title && <TitleBar title={title} action={!joinsControls && action} />}
      {(controls || (joinsControls && action)) && (
        <div class="controls" part="controls">
          {controls}
          {joinsControls && action}
        </div>
      )}
      <div class="body">
        {children}
        {footer && <div class="footer">{footer}</div>}
      </div>
      {second && layout === "wide" && <div class="second">{second}</div>}
    </div>
  );
}
