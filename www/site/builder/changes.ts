// The states that the form has been in. They are kept with the page's entry in the browser's
// history, so that Back and a reload bring back the form and what can be undone.
import { fields } from "./form.js";

/** By `keyOf` each field. */
type Values = Record<string, string | boolean>;

interface Changes {
  states: Values[];
  at: number;
  view: Values;
}

/** Browsers limit the size of an entry, and it is written at every keystroke. */
const MOST_CHARACTERS = 500_000;
const MOST_STATES = 100;
/** These choose what the owner looks at, which is not a change to undo. */
const VIEW_FIELDS = ["tool", "snippet"];

const viewFields = fields.filter(({ name }) => VIEW_FIELDS.includes(name));
const designFields = fields.filter((field) => !viewFields.includes(field));

const keyOf = (field: HTMLInputElement) =>
  `${field.name} ${fields.filter(({ name }) => name === field.name).indexOf(field)}`;
const isTicked = ({ type }: HTMLInputElement) => type === "radio" || type === "checkbox";

const valuesOf = (some: HTMLInputElement[]): Values =>
  Object.fromEntries(some.map((one) => [keyOf(one), isTicked(one) ? one.checked : one.value]));

/** The values may be from a build with other fields. */
function restore(values: Values) {
  for (const field of fields) {
    const value = values[keyOf(field)];
    if (typeof value === "boolean") field.checked = value;
    else if (value !== undefined) field.value = value;
  }
}

let states: Values[] = [];
let at = 0;

export const canStep = (by: number) => at + by in states;

/** -1 undoes, and 1 redoes. */
export function step(by: number) {
  if (canStep(by)) restore(states[(at += by)]);
}

/** If `goesOn`, this is more of the last change, as a word's next letter is. */
export function remember(goesOn = false) {
  const now = valuesOf(designFields);
  if (JSON.stringify(now) !== JSON.stringify(states[at])) {
    states = [...states.slice(0, goesOn ? at : at + 1), now].slice(-MOST_STATES);
    while (states.length > 2 && JSON.stringify(states).length > MOST_CHARACTERS) states.shift();
    at = states.length - 1;
  }
  try {
    history.replaceState({ states, at, view: valuesOf(viewFields) }, "");
  } catch {
    // Safari refuses many calls in a row. A later one keeps the form.
  }
}

export function recall() {
  const kept: Changes | null = history.state;
  if (kept?.states) restore({ ...kept.states[kept.at], ...kept.view });
  ({ states, at } = kept?.states ? kept : { states: [valuesOf(designFields)], at: 0 });
}
