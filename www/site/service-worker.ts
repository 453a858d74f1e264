// Keeps one whole build for offline play, and older builds for as long as a tab may run from them.
import { transfer } from "../host/transfer.js";
import type { Ready, Report } from "./offline-report.js";

type BuildFile = [path: string, checksum: number, language?: string];

interface Build {
  id: string;
  /** What every first game needs. */
  first: BuildFile[];
  /** What a first game needs besides in one language or another. */
  opening: BuildFile[];
  /** A file that lists all the others, fetched only when they are wanted. */
  list: BuildFile;
}

/** Written in by the build. */
const build: Build = JSON.parse("BUILD_MANIFEST");

declare const self: ServiceWorkerGlobalScope;

const absolute = (path: string) => new URL(path, location.href).href;
const PAGE = absolute("index.html");
const ASSETS = absolute("assets/");
const includes = (files: BuildFile[], url: string) =>
  files.some(([path]) => absolute(path) === url);
const cached = (cacheName: string, url: string) =>
  caches.match(url, { cacheName, ignoreVary: true });
/** Several copies of the site may share an origin, so cache names start with the folder. */
const CACHE_PREFIX = `outflank ${absolute("./")} `;
const CACHE = CACHE_PREFIX + build.id;
/** How many older builds are kept for a visitor who always has several tabs open. */
const OLDER_BUILDS = 5;
/** On a connection this slow, the kept page is better than waiting for the newest. */
const PAGE_TIMEOUT_MS = 2500;
const NOT_WHOLE = new Error("The build did not arrive whole");

/** A file's name without its hash, which is the same from build to build. */
const withoutHash = (url: string) => url.replace(/-\w+\.\w+$/, "");
/** Oldest first. */
const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
const deleteAll = (names: string[]) => Promise.all(names.map((name) => caches.delete(name)));

/**
 * Checks each file before it goes into the cache. They are fetched one at a time, to leave the
 * connection to the game, and one that fails does not stop the rest.
 * @returns whether all are kept
 */
async function cacheAll(files: BuildFile[]): Promise<boolean> {
  const cache = await caches.open(CACHE);
  let whole = true;
  for (const [path, checksum] of files) {
    if (await cached(CACHE, path)) continue;
    await transfer(path, checksum, { cache: "force-cache", priority: "low" })
      .then(({ bytes, headers }) => cache.put(path, new Response(bytes, { headers })))
      .catch(() => (whole = false));
  }
  return whole;
}

async function allFiles(): Promise<BuildFile[]> {
  await cacheAll([build.list]);
  return (await cached(CACHE, build.list[0]))?.json() ?? Promise.reject(NOT_WHOLE);
}

async function install() {
  const { bytes, headers } = await transfer(PAGE, undefined, { cache: "no-cache" });
  // Hosts may add to a page, so it has no checksum. The build's name is the last thing in it.
  if (!new TextDecoder().decode(bytes).includes(build.id)) throw NOT_WHOLE;
  const usedBefore = new Set();
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) usedBefore.add(withoutHash(url));
  }
  const others = usedBefore.size ? await allFiles() : [];
  const again = others.filter(([path]) => usedBefore.has(withoutHash(absolute(path))));
  if (!(await cacheAll([...build.first, ...again]))) {
    // The next try starts afresh: WebKit has been seen to find these files, and then lose them.
    await caches.delete(CACHE);
    throw NOT_WHOLE;
  }
  // A copy, since a navigation refuses a response that the host redirected.
  await (await caches.open(CACHE)).put(PAGE, new Response(bytes, { headers }));
  await self.skipWaiting();
}

async function activate() {
  await deleteAll((await olderCaches()).slice(0, -OLDER_BUILDS));
  await self.clients.claim();
}

async function onReport({ used = [], restIn }: Report, page: ExtendableMessageEvent["source"]) {
  const assets = used.filter((url) => url.startsWith(ASSETS));
  const known = [...build.first, ...build.opening];
  const files = restIn || !assets.every((url) => includes(known, url)) ? await allFiles() : known;
  const isWhole = await cacheAll(
    files.filter(
      ([path, , language = restIn]) =>
        assets.includes(absolute(path)) || (restIn && language === restIn),
    ),
  );
  if (restIn && isWhole) page?.postMessage({ readyIn: restIn } satisfies Ready);
  const runsThisBuild = assets.length > 0 && assets.every((url) => includes(files, url));
  const { installing, waiting } = self.registration;
  const isOnlyTab = (await self.clients.matchAll()).length === 1;
  // While a newer build is installing, one of the other caches is its own.
  if (runsThisBuild && isOnlyTab && !installing && !waiting) await deleteAll(await olderCaches());
}

async function newestPage(request: Request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await cached(CACHE, PAGE);
  if (!kept) return fresh;
  const usable = fresh.then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([
    usable,
    new Promise<Response>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, kept)),
  ]);
}

async function cachedFile(request: Request) {
  // A reload is how a tab asks again for a damaged file, which an older cache may hold.
  const older = request.cache === "reload" ? [] : await olderCaches();
  for (const cacheName of [CACHE, ...older]) {
    const kept = await cached(cacheName, request.url);
    if (kept) return kept;
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(onReport(event.data, event.source)));
self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const isPage = mode === "navigate" && [PAGE, absolute("./")].includes(url.replace(/[?#].*/, ""));
  if (isPage) event.respondWith(newestPage(event.request));
  else if (url.startsWith(ASSETS) || includes(build.first, url))
    event.respondWith(cachedFile(event.request));
});
