// Gives the form's fields the choices and defaults that the element's own table of settings has.
import { camelCase } from "../../element/attributes.js";
import type { Words } from "../../locales/words.js";
import { DEFAULTS, LADDER, SYNTAX } from "../../protocol.js";
import { fields } from "./form.js";

type Name = keyof typeof SYNTAX;

function choicesOf(syntax: (typeof SYNTAX)[Name]): readonly string[] {
  if (syntax.kind === "level") return [...LADDER, "auto"];
  if (syntax.kind !== "number") return syntax.kind === "keyword" ? syntax.choices : [];
  const length = syntax.most - syntax.least + 1;
  return Array.from({ length }, (_, index) => String(syntax.least + index));
}

function labelOf(words: Words, name: string, choice: string) {
  if (name === "handicap")
    return words.say(+choice ? "builder.handicap" : "builder.noHandicap", { count: +choice });
  if (+choice) return words.say("level.rung", { rung: choice });
  return words.table[`builder.${name}.${choice}`] ?? words.table[`${name}.${choice}`] ?? choice;
}

const defaultOf = (name: string) => DEFAULTS[camelCase(name) as keyof typeof DEFAULTS];

/**
 * An attribute's value as its field has it. A default is empty, except that a mode is always named.
 */
export const fieldValue = (name: string, value: string) =>
  name !== "mode" && value === String(defaultOf(name)) ? "" : value;

/**
 * A select's `data-omit` names a choice to leave out, `data-choose` one to start with instead of
 * the default, and `data-wording` the wording to use instead of its name's.
 */
export function fillChoices(words: Words) {
  for (const field of fields) {
    const { name, dataset } = field;
    const syntax = SYNTAX[name as Name];
    if (!syntax) continue;
    if (!field.matches("select")) {
      if (syntax.kind === "number") field.placeholder ||= String(defaultOf(name));
      continue;
    }
    const first = dataset.choose ?? String(defaultOf(name));
    for (const choice of choicesOf(syntax).filter((choice) => choice !== dataset.omit)) {
      const label = labelOf(words, dataset.wording ?? name, choice);
      field.append(new Option(label, fieldValue(name, choice), choice === first, choice === first));
    }
  }
}
