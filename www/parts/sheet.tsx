// A modal dialog. It is open while the view names it, so that the browser's Back closes it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../host/context.js";
import { IconButton } from "./button.js";
import { takeKey } from "./keys.js";

interface Props {
  name: string;
  title: string;
  /** It stays in view under the rest, which scrolls if it must. */
  footer?: ComponentChildren;
  /** Leads from a further step to the sheet's first. */
  onBack?: () => void;
  children?: ComponentChildren;
}

export const Sheet = (props: Props) =>
  useApp().view.sheet === props.name ? <Dialog {...props} /> : null;

function Dialog({ name, title, footer, onBack, children }: Props) {
  const app = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const pressedOutside = useRef(false);
  const close = () => app.view.sheet === name && app.send({ type: "showSheet", sheet: null });
  // The sheet covers the notice that tells of a refusal.
  const refusal = !app.trouble?.retry && app.trouble?.message;
  const problem = app.mayHaveLostFile ? { key: "share.mayBeBlocked" } : refusal;

  useLayoutEffect(() => {
    const node = dialog.current;
    if (node?.isConnected) node.showModal();
    // Closing it gives the focus back to the control that opened it.
    return () => node?.close();
  }, []);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [title]);

  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={close}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && close()}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.isComposing) return;
        takeKey(event);
        close();
      }}
    >
      <header>
        {onBack && <IconButton icon="back" label={app.words.say("way.back")} onClick={onBack} />}
        <h2 ref={heading} tabIndex={-1}>
          <bdi>{title}</bdi>
        </h2>
        <IconButton icon="close" label={app.words.say("action.close")} onClick={close} />
      </header>
      <div class="sheet-body">
        {children}
        {problem && (
          <p class="handover" role="alert">
            {app.words.text(problem)}
          </p>
        )}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
