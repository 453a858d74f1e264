// The formatter of messages, and the choice of a language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../scripts/source.mjs";

const { Formatter } = await importSource("www/locales/format.ts");
const { chooseLanguage } = await importSource("www/locales/language.ts");

const say = (language, template, args) =>
  new Formatter(language, { template }).say("template", args);

test("plurals follow the language", () => {
  const moves = "{count, plural, one {# move} other {# moves}}";
  const forms = (language) => [0, 1, 2].map((count) => say(language, moves, { count }));
  assert.deepEqual(forms("en"), ["0 moves", "1 move", "2 moves"]);
  assert.deepEqual(forms("fr"), ["0 move", "1 move", "2 moves"]);
  assert.deepEqual(forms("ja"), ["0 moves", "1 moves", "2 moves"]);
});

test("a branch may be exact and hold arguments, beside another plural", () => {
  const template =
    "{a, plural, =0 {{who} has none} other {{who} has #}}, #1 of {b, plural, other {#}}";
  assert.equal(say("en", template, { a: 0, b: 5, who: "Ann" }), "Ann has none, #1 of 5");
  assert.equal(say("en", template, { a: 2, b: 5, who: "Ann" }), "Ann has 2, #1 of 5");
});

test("numbers follow the language, and a limit reads as it is typed", () => {
  assert.equal(say("fr", "{a} {b}", { a: 0.5, b: 60000 }), "0,5 60000");
});

test("a user's text is never read as a template", () => {
  const text = "{other} [wedge|x] {n, plural, other {#}} $& <b>";
  assert.equal(say("en", "[{text}] {other}", { text, other: "o", n: 1 }), `[${text}] o`);
});

test("parts keep arguments and terms apart, also in a nested sentence", () => {
  const words = new Formatter("en", {
    both: "{first} Yes.",
    wedge: "{color} [wedge|wedges at {square}]: {line}",
    black: "Black",
  });
  const line = "f5 d6 c3";
  const first = { key: "wedge", args: { color: { key: "black" }, square: "d1", line } };
  assert.deepEqual(words.parts({ key: "both", args: { first } }), [
    { type: "argument", name: "color", value: { key: "black" }, text: "Black" },
    { type: "text", text: " " },
    { type: "term", term: "wedge", text: "wedges at d1" },
    { type: "text", text: ": " },
    { type: "argument", name: "line", value: line, text: "f5 d6 c3" },
    { type: "text", text: " Yes." },
  ]);
});

test("a tag finds the wording in its language and script, or else English", () => {
  const languages = ["en", "fr", "ja", "pt", "pt-BR", "zh-Hans"];
  const expected = {
    "zh-Hans": ["zh", "zh-CN", "zh_CN", "zh-SG", "ZH-hans-cn"],
    fr: ["fr", "fr-CA", " FR "],
    ja: ["ja-JP"],
    "pt-BR": ["pt-br"],
    en: ["en-GB", "zh-TW", "zh-Hant", "de", "", null, "not a tag", "constructor"],
  };
  for (const [language, tags] of Object.entries(expected))
    for (const tag of tags) assert.equal(chooseLanguage(languages, [tag]), language, tag);
  assert.equal(chooseLanguage(languages, ["de", "ja", "en"]), "ja");
  assert.equal(chooseLanguage(languages, ["en-US", "ja"]), "en");
});
