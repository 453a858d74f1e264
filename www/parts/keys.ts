// Which keys the element takes, and which it leaves to the page.
export const hasModifier = (event: KeyboardEvent) =>
  event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

/** Keeps a key that the element has used from the browser and the page. */
export function takeKey(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}
