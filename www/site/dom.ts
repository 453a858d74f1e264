// For the pages that are written in HTML, and only changed by their scripts.

export type Attributes = Record<string, string>;

/** An element that the page's HTML is known to have. */
export const find = <Found extends Element = HTMLElement>(selector: string) =>
  document.querySelector(selector) as Found;

/** An attribute without a value is left out. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Partial<Attributes> = {},
  ...children: (Node | string)[]
) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
