// The output of `npm pack`, in a Vite and React project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Driver, newPage } from "../support/browser.mjs";
import { snippets } from "../support/docs.mjs";
import { serve } from "../support/server.mjs";

const CHECKOUT = join(import.meta.dirname, "../..");
const PACKAGES = [
  "vite@8.3.4",
  "react@19.2.0",
  "react-dom@19.2.0",
  "@types/react@19.2.0",
  "@types/react-dom@19.2.0",
];

const project = mkdtempSync(join(tmpdir(), "outflank-vite-"));
after(() => rmSync(project, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });

const FILES = {
  "package.json": '{ "type": "module" }',
  "index.html":
    '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/main.tsx"></script>',
  "tsconfig.json": JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      jsx: "react-jsx",
      module: "preserve",
      target: "es2022",
      types: [],
    },
  }),
  "reversi.tsx": snippets("embedding.md", "tsx")[0],
  "main.tsx": `
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Reversi } from "./reversi";
    createRoot(document.getElementById("root")!).render(<StrictMode><Reversi /></StrictMode>);
    // @ts-expect-error: the declarations know the levels.
    export const wrong = <outflank-game level="godlike" className="game" />;`,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
const tarball = run("npm", "pack", CHECKOUT, "--ignore-scripts", "--silent")
  .trim()
  .split("\n")
  .at(-1);
run("npm", "install", "--no-audit", "--no-fund", `./${tarball}`, ...PACKAGES);
const vite = await import(createRequire(join(project, "package.json")).resolve("vite"));

async function expectGameToSurviveRendering(t, url) {
  const page = await newPage(t);
  await page.goto(url);
  const game = await new Driver(page).ready();
  await game.expectReply();
  const { moves } = await game.state();
  await page.getByText(`Last move: ${moves.slice(2)}`).waitFor();
  assert.deepEqual([(await game.state()).moves, page.workers().length], [moves, 1]);
  await game.expectHint();
}

test("its declarations type the element, its events and its JSX", () => {
  assert.equal(run(join(CHECKOUT, "node_modules/.bin/tsc"), "-p", "."), "");
});

test("a server can import it, and run the engine", () => {
  const script = `import "outflank"; import { createEngine } from "outflank/engine";
    console.log((await (await createEngine()).readGames("F5 D6"))[0].moves)`;
  assert.equal(run(process.execPath, "--input-type=module", "-e", script), "f5d6\n");
});

test("it plays under Vite's dev server", async (t) => {
  const server = await vite.createServer({
    root: project,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  try {
    await expectGameToSurviveRendering(t, server.resolvedUrls.local[0]);
  } finally {
    t.after(() => server.close());
  }
});

test("it plays in a production build", async (t) => {
  await vite.build({ root: project, logLevel: "warn" });
  const host = await serve(t, { root: join(project, "dist") });
  await expectGameToSurviveRendering(t, host.url);
});
