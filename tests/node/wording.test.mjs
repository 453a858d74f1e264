// The wording against the code that uses it, each translation against English, and the built site
// against both.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { ENGLISH_ONLY, readLanguages, splitWording } from "../../scripts/site/wording.mjs";
import { importSource } from "../../scripts/source.mjs";

const { BRANCH, PIECE, PLURAL } = await importSource("www/locales/format.ts");

const at = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(at(folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => read(`${folder}/${name}`));

const languages = readLanguages();
const { en: english, ...translations } = languages;
const sources = [
  ...filesIn("src", /\.rs$/),
  ...filesIn("www", /\.(js|html|(?<!\.d\.)tsx?)$/),
  read("index.html"),
];
const code = sources.join("\n").replace(/^\s*(\/\/|\/?\*).*/gm, "");
const groups = new Set(Object.keys(english).map((key) => key.split(".")[0]));
/** The starts of keys that are put together, as in `level.${name}`. */
const families = [...code.matchAll(/[`"](\w[\w.]*\.)(?:\$?{|")/g)].map(([, start]) => start);
const FILE = /\.(bin|css|html|js|json|png|tsx?|txt|wasm)$/;

const sorted = (names) => [...new Set(names)].sort();

/** A template's arguments and terms, and what is wrong with its form. */
function parse(template, language) {
  const [names, terms, faults] = [[], [], []];
  const categories = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const flat = template.replace(PLURAL, (_, name, branches) => {
    const forms = [...branches.matchAll(BRANCH)];
    const given = forms.map(([, category]) => category).filter((form) => !/^=\d+$/.test(form));
    // Counts stay small here, so French needs no form for millions. A choice by exact counts, such
    // as "none" or "only #", may have no noun to inflect.
    const plural = new Intl.PluralRules(language);
    const counts = given.length < forms.length ? [] : [...Array(200).keys()];
    const needed = ["other", ...counts.map((count) => plural.select(count))];
    faults.push(
      ...sorted(needed.filter((form) => !given.includes(form))).map((form) => `no form "${form}"`),
      ...given.filter((form) => !categories.includes(form)).map((form) => `a form "${form}"`),
    );
    return `{${name}}${forms.map(([, , text]) => text).join("")}`;
  });
  const scan = (text) => {
    for (const [piece, name, term, shown] of text.matchAll(PIECE)) {
      if (name) names.push(name);
      else if (term) scan((terms.push(term), shown));
      else if (/[{}]|\[.*\|/.test(piece)) faults.push(`a stray bracket in "${piece}"`);
    }
  };
  scan(flat);
  return { names: sorted(names), terms, faults };
}

test("every key in the code is in English", () => {
  const keys = [...code.matchAll(/"((\w+)\.[\w.-]*\w)"/g)]
    .filter(([, key, group]) => groups.has(group) && !FILE.test(key))
    .map(([, key]) => key);
  assert.ok(keys.length > 100);
  assert.deepEqual(sorted(keys.filter((key) => !(key in english))), []);
});

test("every English entry is used: by name, as one of a family, or as a term", () => {
  const terms = Object.values(english).flatMap((template) => parse(template, "en").terms);
  // A key may be a string of its own, or one of a list within a string.
  const named = new Set(code.match(/(?<=["\s])\w+\.[\w.-]+(?=["\s])/g));
  const isUsed = (key) =>
    named.has(key) ||
    families.some((start) => key.startsWith(start)) ||
    terms.includes(key.replace(/^term\./, ""));
  assert.deepEqual(
    Object.keys(english).filter((key) => !isUsed(key)),
    [],
  );
});

test("the code that names a key also names its placeholders", () => {
  const unfilled = Object.entries(english).flatMap(([key, template]) => {
    const users = sources.filter((source) => source.includes(`"${key}"`));
    const isNamed = (name) => users.some((source) => new RegExp(`\\b${name}\\b`).test(source));
    const names = users.length ? parse(template, "en").names : [];
    return names.filter((name) => !isNamed(name)).map((name) => `${key}: {${name}}`);
  });
  assert.deepEqual(unfilled, []);
});

for (const [language, table] of Object.entries(languages)) {
  test(`${language}: every template is well formed, and its terms have meanings`, () => {
    const faults = Object.entries(table).flatMap(([key, template]) => {
      const { terms, faults } = parse(template, language);
      const unknown = terms.filter((term) => !(`term.${term}` in table));
      const all = [...faults, ...unknown.map((term) => `an unknown term "${term}"`)];
      return [...all, ...(template.trim() ? [] : ["no text"])].map(
        (fault) => `${key} has ${fault}`,
      );
    });
    assert.deepEqual(faults, []);
  });

  test(`${language}: the built site holds every entry`, () => {
    const built = (part) =>
      filesIn("dist/assets", new RegExp(`^words-${language}-${part}-`)).map(JSON.parse)[0];
    const shipped = { ...built("first"), ...built("rest") };
    const scripts = [read("dist/outflank.js"), read("dist/outflank-engine.js")];
    const inScripts = language === "en" ? splitWording(table).first : {};
    const isShipped = (key) =>
      key in inScripts
        ? scripts.every((script) => script.includes(key))
        : key.startsWith("cli.") || shipped[key] === table[key];
    assert.deepEqual(
      Object.keys(table).filter((key) => !isShipped(key)),
      [],
    );
  });
}

for (const [language, table] of Object.entries(translations)) {
  test(`${language}: the keys and their placeholders are those of English`, () => {
    const keys = Object.keys(english).filter((key) => !ENGLISH_ONLY.test(key));
    const outline = (table, language, keys) =>
      Object.fromEntries(keys.map((key) => [key, parse(table[key], language).names.join()]));
    assert.deepEqual(outline(table, language, Object.keys(table)), outline(english, "en", keys));
  });
}
