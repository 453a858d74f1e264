// The manual as pages of the site, so that an owner who has only a zip has the docs too.
import { readFileSync, readdirSync } from "node:fs";
import { Marked } from "marked";

/** GitHub's form, so that a link to a heading works in both places. */
const anchorOf = (/** @type {string} */ heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  renderer: {
    heading({ tokens, text, depth }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ tokens, href }) {
      const words = this.parser.parseInline(tokens);
      if (href === "../CHANGELOG.md") return `<a href="changelog.html">${words}</a>`;
      // The site does not have the rest of the repository.
      if (href.startsWith("../")) return words;
      return `<a href="${href.replace(/^(?:docs\/)?([\w-]+)\.md/, "$1.html")}">${words}</a>`;
    },
  },
  hooks: {
    // What scrolls sideways on a phone must be in reach of the keyboard.
    postprocess: (html) => html.replace(/<(pre|table)>/g, '<$1 tabindex="0">'),
  },
});

/** @param {string} source */
const pageOf = (source) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outflank: ${/^# (.*)/.exec(source)?.[1]}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<nav aria-label="Site"><a href="../index.html">Play</a> <a href="../builder.html">Builder</a>
<a href="index.html">Manual</a> <a href="reference.html">Reference</a></nav>
<main>
${markdown.parse(source)}</main>
`;

/** @param {import("./site.mjs").Site} site */
export async function writeManual(site) {
  for (const name of readdirSync("docs").filter((name) => name.endsWith(".md")))
    site.write(`docs/${name.replace(/md$/, "html")}`, pageOf(readFileSync(`docs/${name}`, "utf8")));
  site.write("docs/changelog.html", pageOf(readFileSync("CHANGELOG.md", "utf8")));
  site.write("docs/parts.svg", readFileSync("docs/parts.svg"));
  const [{ bytes }] = await site.bundle({ entryPoints: ["www/site/manual.css"] });
  site.write("docs/manual.css", bytes);
}
