// Chromium, and what every browser test does with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/programs.mjs";
import { hostPage, serve, unserved } from "./server.mjs";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const cases = JSON.parse(readFileSync(new URL("../cases/games.json", import.meta.url), "utf8"));
const movesOf = (why) => cases.find((game) => game.why.includes(why)).moves;
export const WIPE_OUT = movesOf("wipe-out");
export const BLACK_PASSES = movesOf("Black must pass");
export const WHITE_PASSES = movesOf("White passes three times");
export const FULL_DRAW = movesOf("draw on a full board");
export const squaresOf = (moves) => moves.match(/../g) ?? [];

/** Drawing the browser's own toolbar for every new profile is a third of a short test's work. */
const UNUSED_FEATURES = [
  "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton",
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's, which has these.
  "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
  "DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning,RenderDocument",
];
const FLAGS = ["--disable-quic", "--disable-gpu", `--disable-features=${UNUSED_FEATURES}`];

/**
 * Runs in the page, and makes `Math.random` repeatable. Game ids come from it too, so each load of
 * each tab gets its own sequence. The loads are counted in `window.name`, which survives a reload.
 */
function seedRandom(tab) {
  if (window !== top) return;
  window.name = Number(window.name) + 1;
  let state = 1000 * tab + Number(window.name);
  // A Weyl sequence, mixed as in MurmurHash3.
  Math.random = () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** How many tabs each test has opened, in all of its profiles. */
const tabCounts = new WeakMap();

let launched;
after(async () => (await launched)?.close());

/** A page in a profile of its own. The test fails on a console error or a request to a stranger. */
export async function newPage(t, { allowErrors, ...options } = {}) {
  launched ??= chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const context = await (
    await launched
  ).newContext({ viewport: { width: 800, height: 800 }, ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (unserved.has(t)) return;
    if (message.type() === "error" && !allowErrors?.test(message.text()))
      faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  await context.addInitScript(() => {
    window.heard = [];
    for (const type of ["move", "pass", "gameover", "error"]) {
      addEventListener(`outflank-${type}`, ({ detail }) => window.heard.push({ type, ...detail }));
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  // Tests open more tabs with `page.context().newPage()`, so the seeding goes there.
  const openTab = context.newPage.bind(context);
  context.newPage = async () => {
    const tab = tabCounts.get(t) ?? 0;
    tabCounts.set(t, tab + 1);
    const page = await openTab();
    await page.addInitScript(seedRandom, tab);
    return page;
  };
  return context.newPage();
}

/** Drives one element, as a visitor and as a page's script would. */
export class Driver {
  constructor(page, element = page.locator("outflank-game").first()) {
    this.page = page;
    this.element = element;
  }

  async ready() {
    await this.element.evaluate(async (game) => {
      await customElements.whenDefined("outflank-game");
      await game.ready;
    });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  run = (action, argument) => this.element.evaluate(action, argument);
  state = () => this.run((game) => game.state);
  heard = (type) =>
    this.run((_, type) => window.heard.filter((event) => event.type === type), type);
  status = () => this.element.locator("[part=status]").textContent();
  square = (name) => this.element.locator(`[data-square=${name}]`);
  button = (name) => this.element.getByRole("button", { name, exact: typeof name === "string" });
  press = (name) => this.button(name).click();
  sees = (text) =>
    this.element.getByText(text).and(this.element.locator(":not(.unseen)")).first().waitFor();

  /** A real click, also on a square that is disabled. */
  click = (name) => this.square(name).click({ force: true });

  async clickAll(moves) {
    for (const square of squaresOf(moves)) await this.click(square);
  }

  /** Waits for `holds(state)`, and returns that state. */
  async until(holds) {
    for (
      const deadline = Date.now() + 60_000;
      ;
      await new Promise((again) => setTimeout(again, 15))
    ) {
      const state = await this.state();
      if (state && holds(state)) return state;
      assert.ok(Date.now() < deadline, `never ${holds}: ${JSON.stringify(state)}`);
    }
  }

  settled = () => this.until((state) => !state.thinking);

  /** Clicks the first legal square until the game is over. */
  async playToTheEnd() {
    for (;;) {
      const state = await this.settled();
      if (state.over) return state;
      await this.click(state.legal[0]);
    }
  }

  /** Plays f5, and checks that the computer answers. */
  async expectReply() {
    await this.click("f5");
    assert.equal((await this.until(({ ply }) => ply === 2)).turn, "black");
    assert.deepEqual(await this.heard("error"), []);
  }

  /** Presses Hint, and waits for its reason. */
  async expectHint() {
    await this.press("Hint");
    await this.element.locator(".hint", { hasText: /^Hint.*[a-h][1-8]/ }).waitFor();
  }

  /** Waits until the canvas has its size, and has stayed the same for several frames. */
  atRest = () =>
    this.run(async ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector("canvas");
      for (let before, same = 0; same < 4;) {
        await new Promise(requestAnimationFrame);
        const now =
          canvas.width && !shadowRoot.getAnimations().some(isColorChange) && canvas.toDataURL();
        same = now && now === before ? same + 1 : 0;
        before = now;
      }
      function isColorChange({ transitionProperty }) {
        return transitionProperty === "color";
      }
    });

  /** The canvas's color at a place in a square, once the picture has come to rest. */
  async colorAt(name, across = 0.5) {
    await this.atRest();
    return this.run(
      (game, [name, across]) => {
        const canvas = game.shadowRoot.querySelector("canvas");
        const whole = canvas.getBoundingClientRect();
        const square = game.shadowRoot
          .querySelector(`[data-square=${name}]`)
          .getBoundingClientRect();
        const scale = canvas.width / whole.width;
        const x = (square.left + square.width * across - whole.left) * scale;
        const y = (square.top + square.height / 2 - whole.top) * scale;
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
      },
      [name, across],
    );
  }
}

/** Runs in the page: wins a whole game without the element's help. */
export async function winAGame() {
  const game = document.querySelector("outflank-game");
  const engine = await (await import("/outflank-engine.js")).createEngine();
  Object.assign(game, { level: "beginner", replyDelay: 0 });
  while (game.state.winner !== "black") {
    game.newGame();
    while (!game.state.over) {
      if (game.state.thinking) await new Promise((again) => setTimeout(again));
      else game.play((await engine.bestMove(game.state.position, { level: "hard" })).move);
    }
  }
}

export async function visit(page, url) {
  await page.goto(url);
  return new Driver(page).ready();
}

/** A host's page that holds one element with these attributes. */
export async function embed(t, attributes = "", { host: hostOptions, ...options } = {}) {
  const pages = { "/host.html": hostPage(`<outflank-game ${attributes}></outflank-game>`) };
  const host = await serve(t, { pages, ...hostOptions });
  const page = await newPage(t, options);
  return { host, page, game: await visit(page, `${host.url}/host.html`) };
}

/** The game's own page. */
export async function ownPage(t, { host: hostOptions, ...options } = {}) {
  const host = await serve(t, hostOptions);
  const page = await newPage(t, { serviceWorkers: "block", ...options });
  return { host, page, game: await visit(page, `${host.url}${host.folder}`) };
}
