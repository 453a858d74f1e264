// Moves the focus to a place's title, and back to the control that opened the place.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../../host/context.js";

const nameOf = (control: Element) => control.ariaLabel ?? control.textContent;

/** Returns a listener for clicks, which notes the control that was pressed. */
export function useFocusKeeper({ host, view }: App) {
  const depth = view.routes.length;
  const place = `${depth} ${view.screen.type}`;
  const shadow = host.shadowRoot!;
  const hadFocus = shadow.activeElement !== null;
  const state = useRef({
    place,
    depth,
    /** By depth, the name of the control that was last pressed. The node itself does not last. */
    openers: [] as (string | null)[],
    /** Set from a change of place until its screen has arrived. */
    pending: null as { opener?: string | null } | null,
  }).current;

  useLayoutEffect(() => {
    const focus = (node?: HTMLElement | null) => {
      node?.focus({ preventScroll: true });
      return Boolean(node) && shadow.activeElement === node;
    };
    const focusFirst = (selector: string) => focus(shadow.querySelector<HTMLElement>(selector));
    const focusBoard = () => focusFirst('.squares [tabindex="0"]');

    if (place !== state.place) {
      // On the site, the header's links and the browser's Back change the place too.
      if (hadFocus || view.settings.site)
        state.pending = { opener: depth < state.depth ? state.openers[depth] : null };
      Object.assign(state, { place, depth });
      state.openers.length = depth;
    }
    const { activeElement, body } = host.ownerDocument;
    const isOnPage = activeElement !== body && !shadow.activeElement;
    if (view.sheet || (isOnPage && !view.settings.site)) state.pending = null;

    if (state.pending && shadow.querySelector(".place")) {
      const { opener } = state.pending;
      state.pending = null;
      const controls = [...shadow.querySelectorAll<HTMLElement>(".place :is(button, a)")];
      if (focus(controls.find((control) => nameOf(control) === opener))) return;
      if (!focusFirst(".title-bar h2")) focusBoard();
    } else if (hadFocus && !shadow.activeElement && !isOnPage) {
      // The keyboard stays in the element when the control that it was on has gone.
      if (!focusFirst("dialog h2") && !focusBoard()) focusFirst(".title-bar h2");
    }
  });

  return (event: Event) => {
    const control = (event.target as Element).closest("button, a");
    if (control && !control.closest("dialog")) state.openers[depth] = nameOf(control);
  };
}
