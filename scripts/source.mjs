// Lets Node import the modules of www/, which are TypeScript.
import { join } from "node:path";
import * as esbuild from "esbuild";

/**
 * Each call makes a new copy of the module and of all that it imports.
 * @param {string} path from the root of the checkout
 * @param {esbuild.BuildOptions} [options]
 */
export async function importSource(path, options) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(import.meta.dirname, "..", path)],
    bundle: true,
    format: "esm",
    write: false,
    ...options,
  });
  const code = `${outputFiles[0].text}//# sourceURL=${path}`;
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
