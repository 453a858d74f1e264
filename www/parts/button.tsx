// The three styles of control, and the buttons that are mostly an icon.
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.js";

export interface ControlProps extends Omit<
  ButtonHTMLAttributes<HTMLButtonElement>,
  "class" | "disabled" | "icon"
> {
  class?: string;
  disabled?: boolean;
}

/** An unstyled button. It is disabled without `disabled`, which would throw away the focus. */
export const Control = ({ disabled, onClick, ...rest }: ControlProps) => (
  <button
    type="button"
    aria-disabled={disabled || undefined}
    onClick={disabled ? (event) => event.preventDefault() : onClick}
    {...rest}
  />
);

export type ButtonKind = "main" | "quiet" | "link";

export const Button = ({
  kind = "quiet",
  class: extra = "",
  ...rest
}: ControlProps & { kind?: ButtonKind }) => (
  <Control class={`button ${extra}`} data-kind={kind} {...rest} />
);

type IconProps = ControlProps & { icon: IconName; label: string };

export const IconButton = ({ icon, label, ...rest }: IconProps) => (
  <Control class="icon-button" aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </Control>
);

/** An icon above its label, for the row under the board. */
export const Tool = ({ icon, label, ...rest }: IconProps) => (
  <Control class="tool" {...rest}>
    <Icon name={icon} />
    <span>{label}</span>
  </Control>
);

/** Buttons side by side. The main one goes last. */
export const Buttons = ({ children }: { children: ComponentChildren }) => (
  <div class="buttons">{children}</div>
);

/** A centered line of links, for under the buttons. */
export const Links = ({ children }: { children: ComponentChildren }) => (
  <div class="links">{children}</div>
);
