// The builder's form, which is its only state: which fields apply, and the design that they make.
import { NAMES } from "../../element/attributes.js";
import { type Attributes, find } from "../dom.js";
import type { Design } from "./snippets.js";

export const form = find<HTMLFormElement>("form");
export const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
const modeField = find<HTMLSelectElement>("[name=mode]");
export const colorFields = fields.filter(({ type }) => type === "color");

/**
 * A field, or a group of radio buttons. Where each kind of board has its own, it is the present kind's.
 */
export const field = (name: string) =>
  fields.find((one) => one.name === name && one.dataset.kind === modeField.value) ??
  (form.elements.namedItem(name) as { value: string });

const applies = (node: Element) => !node.closest("[data-when][hidden]");

/**
 * Shows each part whose `data-when` holds. `mode=play|edit&game=` asks for two things, and
 * `game=*` for any text.
 */
export function showWhatApplies() {
  for (const part of form.querySelectorAll<HTMLElement>("[data-when]")) {
    part.hidden = ![...new URLSearchParams(part.dataset.when)].every(([name, values]) => {
      const value = field(name).value.trim();
      return values === "*" ? value : values.split("|").includes(value);
    });
  }
  find("#ply").setAttribute("for", `${modeField.value}-ply`);
  // A replay has nothing to show but the record, so new discs would have to replace its moves.
  const hasGame = field("src").value.trim() || !/^[\sxo*-]*$/i.test(field("game").value);
  find("#discs").hidden = modeField.value === "replay" && Boolean(hasGame);
  if (form.querySelector("[hidden] > [name=tool]:checked")) field("tool").value = "preview";
}

/** Whether a game to play starts from the record. One that was made for another board does not. */
export const startsField = field("starts") as HTMLInputElement;

export const widthField = () =>
  fields.find((one) => one.name === "width" && applies(one)) as HTMLInputElement;

export function readDesign(): Design {
  const valuesOf = (some: HTMLInputElement[]): Attributes =>
    Object.fromEntries(
      some
        .filter(applies)
        .map(({ name, value }) => [name, value.trim().toWellFormed()])
        .filter(([, value]) => value),
    );
  const attributes = valuesOf(fields.filter(({ name }) => NAMES.includes(name)));
  const shown = attributes.mode !== "replay" && field("shown").value.trim().toWellFormed();
  if (shown) {
    attributes.game = shown;
    delete attributes.src;
    delete attributes.ply;
  }
  if (attributes.mode === "play") {
    delete attributes.mode;
    if (!startsField.checked) delete attributes.game;
  }
  const colors = valuesOf(colorFields.filter(({ value, defaultValue }) => value !== defaultValue));
  const { valueAsNumber, validity } = widthField();
  return { attributes, colors, width: (validity.valid && valueAsNumber) || null };
}
