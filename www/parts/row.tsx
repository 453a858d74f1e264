// Lists, and their rows.
import type { ComponentChildren } from "preact";
import { Control, type ControlProps } from "./button.js";
import { Icon } from "./icon.js";

interface RowProps extends Omit<ControlProps, "title"> {
  /** A `MiniBoard`, a `Badge` or an `Icon`. */
  lead?: ComponentChildren;
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** What stands at the right. A row that can be pressed has an arrow there by default. */
  end?: ComponentChildren;
  href?: string;
  /** A raised row that stands alone. */
  card?: boolean;
  current?: boolean;
}

export function Row({ lead, title, detail, end, href, card, current, ...rest }: RowProps) {
  const content = (
    <>
      {lead}
      <span class="row-text">
        <b>{title}</b> {detail && <small>{detail}</small>}
      </span>{" "}
      <span class="row-end">
        {end === undefined && (href || rest.onClick) ? <Icon name="forward" /> : end}
      </span>
    </>
  );
  const shared = { class: "row", "data-card": card || undefined, "aria-current": current };
  if (href) return <a {...shared} href={href} children={content} />;
  if (rest.onClick) return <Control {...shared} {...rest} children={content} />;
  return <div {...shared} children={content} />;
}

/** Rows with lines between them. With `scrolls` it takes the height that is left. */
export const List = ({ scrolls, children }: { scrolls?: boolean; children: ComponentChildren }) => (
  <div class={scrolls ? "list scrolls" : "list"}>{children}</div>
);

interface BadgeProps {
  tone?: "good" | "bad";
  /** What it means, for a screen reader. */
  label?: string;
  children?: ComponentChildren;
}

/** A ring around a number or a sign. A good one has a tick by default. */
export const Badge = ({ tone, label, children }: BadgeProps) => (
  <span
    class="badge"
    data-tone={tone}
    {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
  >
    {children ?? (tone === "good" && <Icon name="check" />)}
  </span>
);
