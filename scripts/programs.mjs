// Finds installed programs.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

/** @param {string} name */
export const findProgram = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** Loaded late, because install-tools.mjs imports this file before it has installed any package. */
const playwrightsChromium = () =>
  createRequire(import.meta.url)("playwright-core").chromium.executablePath();

/** Chromium without windows of its own, in which the tests take a quarter less time. */
export const HEADLESS_SHELL = "chromium-headless-shell";

export const findChromium = () =>
  process.env.CHROMIUM ||
  [HEADLESS_SHELL, "chromium", "google-chrome", "chromium-browser"]
    .map(findProgram)
    .find(Boolean) ||
  [MAC_CHROME, playwrightsChromium()].find(existsSync);
