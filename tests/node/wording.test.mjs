// The wording table against the code that uses it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const wording = JSON.parse(read("www/wording.json"));
const code = ["src", "www"]
  .flatMap((folder) =>
    readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true }).map(
      (name) => `${folder}/${name}`,
    ),
  )
  .filter((path) => /\.(rs|js)$/.test(path))
  .map(read)
  .join("\n");
const groups = new Set(Object.keys(wording).map((key) => key.split(".")[0]));

test("every key in the code is in the table", () => {
  const keys = [...code.matchAll(/"((\w+)\.[\w.-]+)"/g)].filter(
    ([, key, group]) => groups.has(group) && !/\.(bin|js|json)$/.test(key),
  );
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.map(([, key]) => key).filter((key) => !(key in wording)),
    [],
  );
});

test("every entry in the table is used, by name or as one of a family", () => {
  const families = [...code.matchAll(/`(\w[\w.]*\.)\${/g)].map(([, start]) => start);
  const unused = Object.keys(wording).filter(
    (key) => !code.includes(`"${key}"`) && !families.some((start) => key.startsWith(start)),
  );
  assert.deepEqual(unused, []);
});
