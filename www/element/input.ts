// Keys, taps, paste and drop: what the element takes, and what it leaves to the page.
import type { View } from "#protocol";

const isInField = (event: Event) =>
  /^(INPUT|TEXTAREA|SELECT)$/.test((event.composedPath()[0] as Node).nodeName);

/** The page sees the element as the target of a key, not the field, and would run its shortcuts. */
export function keepTyping(root: ShadowRoot) {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      const { key } = event as KeyboardEvent;
      if (key !== "Tab" && key !== "Escape" && isInField(event)) event.stopPropagation();
    });
  }
}

/** Whether the player may open another game here. */
export const takesRecords = ({ settings: { mode, controls, opponent } }: View) =>
  (mode === "play" || mode === "replay") && controls === "full" && opponent !== "external";

export function handleDrops(
  element: HTMLElement,
  accepts: () => boolean,
  receive: (source: File[] | string) => void,
) {
  for (const type of ["paste", "dragover", "drop"]) {
    element.addEventListener(type, (event: Event & Partial<ClipboardEvent & DragEvent>) => {
      const data = event.clipboardData ?? event.dataTransfer;
      const files = data?.files.length ? [...data.files] : undefined;
      if (!accepts() || event.defaultPrevented || (!files && isInField(event))) return;
      event.preventDefault();
      const source = files ?? data?.getData("text/plain");
      if (source && type !== "dragover") receive(source);
    });
  }
}

/** The second half of a double tap must not press a button that the first half has put there. */
export function ignoreStraySecondTaps(root: ShadowRoot) {
  let pressed: string | null | undefined;
  function check(event: Event) {
    const button = (event.target as Element).closest("button");
    const label = button?.getAttribute("data-square") ?? button?.textContent;
    if ((event as MouseEvent).detail === 2 && button && label !== pressed) event.stopPropagation();
    pressed = label;
  }
  root.addEventListener("click", check, { capture: true });
}
