// Finds the `lang` that applies to an element, through any shadow roots around it.

/** The element, and the host of each shadow root that it lies in. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode() as ShadowRoot;
  return [element, ...(root.nodeType === 11 && root.host ? withHosts(root.host) : [])];
}

export const languageTagOf = (element: Element) =>
  withHosts(element)
    .map((inner) => inner.closest("[lang]"))
    .find(Boolean)
    ?.getAttribute("lang");

/** Has `observer` report every change that may alter the element's language, and no others. */
export function observeLanguage(element: Element, observer: MutationObserver) {
  observer.disconnect();
  for (const inner of withHosts(element))
    observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
}
