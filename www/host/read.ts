import type { SiteFile } from "#files";
import { download } from "./download.js";

/** A file of the build: from the disk in Node, and otherwise from its host. */
export async function read(file: SiteFile): Promise<Uint8Array<ArrayBuffer>> {
  if (file.url().protocol !== "file:") return download(file);
  // The name is put together at run time, so that bundlers for the browser leave it alone.
  const { readFile } = await import(["node", "fs/promises"].join(":"));
  return readFile(file.url());
}
