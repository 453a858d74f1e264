/** Scrolls the nearest scrolling box to a node. `scrollIntoView` would scroll the host page too. */
export function reveal(node: Element | null | undefined) {
  let box = node?.parentElement;
  while (box && getComputedStyle(box).overflowY !== "auto") box = box.parentElement;
  if (!node || !box) return;
  const [inner, outer] = [node.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
}
