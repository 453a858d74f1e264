// The builder page as an owner uses it, and a page on another origin to paste its snippets into.
import assert from "node:assert/strict";
import { Driver, newPage } from "./browser.mjs";
import { hostPage, serve } from "./server.mjs";

export const SITE = { folder: "/outflank/", headers: { "access-control-allow-origin": "*" } };

/** Drives the last element of the snippet. */
export async function paste(t, page, snippet, head = "") {
  const host = await serve(t, { pages: { "/post.html": hostPage(snippet, { script: "", head }) } });
  await page.goto(`${host.url}/post.html`);
  const scope = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
  return new Driver(page, scope.locator("outflank-game").last()).ready();
}

/** The felt has a grain and a shade, so its color is only near the one that was set. */
export async function expectFelt(game, expected) {
  const found = await game.colorAt("c6");
  assert.ok(
    found.every((value, at) => Math.abs(value - expected[at]) < 25),
    `the felt is ${found}`,
  );
}

const FORMATS = { script: "Script", iframe: "Iframe", shortcode: "WordPress" };

export class Builder {
  static async open(t, kind = "play", options) {
    const page = await newPage(t, options);
    const site = await serve(t, SITE);
    await page.goto(`${site.url}/outflank/builder.html`);
    const builder = Object.assign(new Builder(page), { site });
    await builder.make(kind);
    return builder;
  }

  constructor(page) {
    this.page = page;
    this.board = new Driver(page);
  }

  /** Goes by way of the pictures to a kind's form. */
  async make(kind) {
    await this.done();
    const back = this.page.getByRole("link", { name: "Boards" });
    if (await back.count()) await back.click();
    await this.page.locator(`a[href="#${kind}"]`).click();
    await this.field("The snippet").waitFor();
  }

  /** Opens a step, and returns its board. */
  async use(step) {
    await this.done();
    await this.page.getByRole("link", { name: step, exact: true }).click();
    await this.page.locator(".step outflank-game").waitFor();
    return this.board.ready();
  }

  /** Leaves the step, if one is open. */
  async done() {
    const done = this.page.getByRole("link", { name: "Done" });
    if (!(await done.count())) return;
    await done.click();
    await this.field("The snippet").waitFor();
  }

  field = (label) =>
    this.page.getByLabel(label).and(this.page.locator(":is(input, select, textarea)"));
  press = (name) => this.page.getByRole("button", { name }).click();
  says = (text) => this.page.locator(".problem, .preview > p", { hasText: text }).waitFor();
  fill = async (label, text) => (await this.#reach(label)).fill(text);
  choose = async (label, value) => (await this.#reach(label)).selectOption(value);
  value = async (label) => (await this.#reach(label)).inputValue();

  async snippet(format) {
    await this.done();
    await this.page.getByRole("radio", { name: FORMATS[format] }).click();
    await this.page.locator(".copy [data-kind=main]:not([aria-disabled])").waitFor();
    return this.field("The snippet").inputValue();
  }

  async #reach(label) {
    await this.done();
    if (await this.field(label).isHidden()) await this.page.getByText("More settings").click();
    return this.field(label);
  }
}
