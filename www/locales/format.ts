// The one formatter of messages. Templates are a subset of ICU MessageFormat:
// `{name}`, `{count, plural, =0 {none} one {# move} other {# moves}}`, and `[term|shown words]`.
import type { Message } from "#protocol";

type Arguments = NonNullable<Message["args"]>;
type Argument = Arguments[string];

export type Part =
  | { type: "text"; text: string }
  | { type: "term"; term: string; text: string }
  | { type: "argument"; name: string; value: Argument | undefined; text: string };

export const PLURAL = /{(\w+), *plural,((?:\s*=?\w+\s*{(?:[^{}]|{\w+})*})+)\s*}/g;
export const BRANCH = /(=?\w+)\s*{((?:[^{}]|{\w+})*)}/g;
/** An argument, a term, or the text up to the next of them. */
export const PIECE = /{(\w+)}|\[([\w-]+)\|([^\]]*)]|[^][^{[]*/g;

/** Numbers are not grouped, so that a limit such as 60000 reads as it must be typed. */
const UNGROUPED = { useGrouping: false };

const textOf = (parts: Part[]) => parts.map(({ text }) => text).join("");

/** Stands in for a key or an argument that is not there. The error fails any browser test. */
function missing(name: string) {
  console.error(`Outflank has no wording for ${name}`);
  return name;
}

export class Formatter {
  #numbers: Intl.NumberFormat | undefined;
  #plurals: Intl.PluralRules | undefined;

  /** `table` has the templates by key. */
  constructor(
    readonly language: string,
    readonly table: Record<string, string>,
  ) {}

  has(key: string) {
    return Object.hasOwn(this.table, key);
  }

  say(key: string, args?: Arguments) {
    return this.text({ key, args });
  }

  text(message: Message): string {
    return textOf(this.parts(message));
  }

  /** The message in pieces, so that a view can make a term a link. */
  parts({ key, args = {} }: Message): Part[] {
    const template = (this.table[key] ?? missing(key)).replace(PLURAL, (_, name, branches) =>
      this.#branch(branches, Number(args[name])).replaceAll("#", `{${name}}`),
    );
    return this.#fill(template, args);
  }

  number(number: number, options?: Intl.NumberFormatOptions) {
    if (options) return number.toLocaleString(this.language, options);
    return (this.#numbers ??= new Intl.NumberFormat(this.language, UNGROUPED)).format(number);
  }

  #branch(branches: string, count: number): string {
    const texts = Object.fromEntries([...branches.matchAll(BRANCH)].map((match) => match.slice(1)));
    this.#plurals ??= new Intl.PluralRules(this.language);
    return texts[`=${count}`] ?? texts[this.#plurals.select(count)] ?? texts.other;
  }

  /** Arguments go in last and are never read as templates, so a user's text stays text. */
  #fill(template: string, args: Arguments): Part[] {
    return [...template.matchAll(PIECE)].flatMap(([text, name, term, shown]) => {
      if (term) return { type: "term", term, text: textOf(this.#fill(shown, args)) };
      if (!name) return { type: "text", text };
      const value = args[name];
      // An argument that is itself a message keeps its terms as separate parts.
      if (typeof value === "object") {
        const parts = this.parts(value);
        if (parts.some(({ type }) => type !== "text")) return parts;
      }
      return { type: "argument", name, value, text: this.#argument(value ?? missing(text)) };
    });
  }

  #argument(value: Argument) {
    if (typeof value === "string") return value;
    if (typeof value === "number") return this.number(value);
    return this.text(value);
  }
}
