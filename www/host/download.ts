// The one loader of the build's files: WebAssembly, weights, wording and lazy modules.
import { type SiteFile, chunks, ownPath } from "#files";
import { Failure } from "./failure.js";
import { STALL_MS, TransferError, transfer } from "./transfer.js";

export type OnProgress = (fraction: number) => void;

const ownUrl = import.meta.url.replace(/[?#].*/, "");

/** The URL of the site's folder, or null if another bundler has taken this script out of it. */
export const siteRoot =
  /^http(?!.*\/node_modules\/)/.test(ownUrl) && ownPath.test(ownUrl)
    ? ownUrl.replace(ownPath, "/")
    : null;

/** URLs that have failed. A request that stalled may still hold their place in the HTTP cache. */
const failed = new Set<string>();

/** Lets callers share one load and its progress. A failure is forgotten: to retry, call again. */
export function shared<T>(
  load: (onProgress: OnProgress) => Promise<T>,
): (onProgress?: OnProgress) => Promise<T> {
  let loading: Promise<T> | undefined;
  const listeners = new Set<OnProgress | undefined>();
  return (onProgress) => {
    listeners.add(onProgress);
    loading ??= load((fraction) => listeners.forEach((listener) => listener?.(fraction))).catch(
      (error) => {
        loading = undefined;
        throw error;
      },
    );
    return loading.finally(() => listeners.delete(onProgress));
  };
}

function failureOf(url: string, { kind, message }: TransferError) {
  const file = url.replace(/.*\//, "");
  const args = { file, name: file.replace(/[-.].*/, ""), cause: message };
  return new Failure({ key: `load.${kind}` }, { key: `load.cause.${kind}`, args });
}

/**
 * Names carry a hash, so a missing file means that the script is a cached copy from an older build.
 * Refreshing that copy, under the URL that the page used, lets a reload run the new build whole.
 */
function refreshScripts() {
  const used = performance.getEntriesByType("resource").map(({ name }) => name);
  const scripts = used.filter((url) => url.startsWith(`${siteRoot}outflank`));
  return Promise.allSettled(scripts.map((url) => transfer(url, undefined, { cache: "reload" })));
}

interface DownloadOptions {
  /** For the first attempt. */
  request?: RequestInit;
  /** Called before the body is read and checked. */
  onResponse?: (response: Response) => void;
}

/** Rejects with a `Failure`. */
export async function download(
  file: SiteFile,
  onProgress?: OnProgress,
  { request, onResponse }: DownloadOptions = {},
) {
  const url = file.url().href;
  // Other bundlers may rewrite a script that they copy.
  const checksum = !siteRoot && /\.js\b/.test(url) ? undefined : file.checksum;
  const onBytes = (bytes: number) => onProgress?.(Math.min(bytes / file.size, 1));
  try {
    const cache = failed.delete(url) ? "reload" : "default";
    return (await transfer(url, checksum, { ...request, cache }, { onBytes, onResponse })).bytes;
  } catch (error) {
    if (!(error instanceof TransferError)) throw error;
    failed.add(url);
    if (error.kind === "missing") await refreshScripts();
    throw failureOf(url, error);
  }
}

/** `onProgress` is told the share of all their bytes that has arrived. */
export function downloadAll(files: SiteFile[], onProgress: OnProgress) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const received = files.map(() => 0);
  let over = false;
  const downloads = files.map((file, index) =>
    download(file, (fraction) => {
      received[index] = fraction * file.size;
      if (!over) onProgress(received.reduce((sum, bytes) => sum + bytes) / total);
    }),
  );
  return Promise.all(downloads).finally(() => (over = true));
}

/**
 * Browsers remember a failed `import()` until the page is reloaded, and tell nothing of its
 * progress. So the module's files are downloaded first, and imported once they are known to be good.
 */
function moduleLoader(name: string, load: () => Promise<unknown>) {
  // Another bundler has renamed the files, so there they are only imported. A load that is
  // only for the wording has none.
  const files = ((siteRoot && chunks[name]) || []).map(([path, size, checksum]) => ({
    url: () => new URL(siteRoot + path),
    size,
    checksum,
  }));
  /** The URL of an import that failed all the same. Only a new query makes a browser try it again. */
  let failedUrl = "";
  let tries = 0;
  return shared(async (onProgress) => {
    await downloadAll(files, onProgress);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, STALL_MS, new TransferError("stalled"));
      (failedUrl ? import(`${failedUrl}?retry=${++tries}`) : load())
        .then(resolve, (error) => reject(new TransferError("offline", String(error))))
        .finally(() => clearTimeout(timer));
    }).catch((error) => {
      failedUrl = files[0]?.url().href ?? /http\S+\.js\b/.exec(error.message)?.[0] ?? "";
      throw failureOf(failedUrl || name, error);
    });
  });
}

const moduleLoaders: Record<string, (onProgress?: OnProgress) => Promise<unknown>> = {};

/**
 * Loads a lazy module. Rejects with a `Failure`, and may then be called again.
 * @param name that of the module's file without its ending, or of its folder if it is an index
 * @param load written as `() => import("./name.js")`, which bundlers follow
 */
export const importModule = <Module>(
  name: string,
  load: () => Promise<Module>,
  onProgress?: OnProgress,
) => (moduleLoaders[name] ??= moduleLoader(name, load))(onProgress) as Promise<Module>;
