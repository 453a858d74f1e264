// What the page downloads when it is first wanted, asked for while drawing.
import type { Message } from "#protocol";
import { asFailure } from "../host/failure.js";

export interface Download<Value> {
  value?: Value;
  failure?: { message: Message; retry(): void };
}

/** Returns a function that starts each named download once. `redraw` is called when one ends. */
export function downloads(redraw: () => void) {
  const known = new Map<string, Download<unknown>>();
  return <Value>(name: string, load: () => Promise<Value>) => {
    if (!known.has(name)) {
      known.set(name, {});
      const retry = () => (known.delete(name), redraw());
      load()
        .then(
          (value) => known.set(name, { value }),
          (error) => known.set(name, { failure: { message: asFailure(error).plain, retry } }),
        )
        .then(redraw);
    }
    return known.get(name) as Download<Value>;
  };
}
