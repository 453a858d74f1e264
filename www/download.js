// Fetches the build's own files, wherever the module that asks for them lies.
import { causeOf, say } from "./say.js";

/**
 * A file's bytes. Its content type is not checked, since many hosts get that of .wasm wrong.
 * @param {URL} url
 * @param {RequestCache} [cache]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(url, cache = "default") {
  const file = url.pathname.replace(/.*\//, "");
  const failure = (/** @type {unknown} */ error) => {
    throw new Error(say("load.failed", { file, cause: causeOf(error) }));
  };
  const response = await fetch(url, { cache }).catch(failure);
  if (response.status === 404) {
    // Names carry a hash, so a missing file means that this script is a cached copy from an older
    // build. Refreshing the cached copy lets a reload run the new build, whole.
    await fetch(import.meta.url, { cache: "reload" }).then((own) => own.blob(), causeOf);
    throw new Error(say("load.outdated", { file }));
  }
  if (!response.ok) failure(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer().catch(failure));
}
