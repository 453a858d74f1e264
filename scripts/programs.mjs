// Finds installed programs.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} name */
export const findProgram = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export const findChromium = () =>
  process.env.CHROMIUM ||
  ["chromium", "google-chrome", "chromium-browser"].map(findProgram).find(Boolean) ||
  [MAC_CHROME].find(existsSync);
