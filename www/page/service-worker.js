// Keeps one whole build for offline play: the first game's files at once, the rest as they are used.

/**
 * Written in by the build. Every URL is relative to this file.
 * @type {{ id: string, core: string[], optional: string[] }}
 */
const build = JSON.parse("BUILD_MANIFEST");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const absolute = (/** @type {string} */ path) => new URL(path, location.href).href;
const PAGE = absolute("index.html");
const OPTIONAL = build.optional.map(absolute);
const KNOWN = [...build.core.map(absolute), ...OPTIONAL];
/** Several copies of the site may share an origin, so cache names start with the folder. */
const FAMILY = `outflank ${absolute("./")} `;
const CACHE = FAMILY + build.id;
/** On a connection this slow, the kept page is better than waiting for the newest. */
const PATIENCE_MS = 2500;

/** A file's name without its hash, which is the same from build to build. */
const role = (/** @type {string} */ url) => url.replace(/-[0-9a-f]{10}\./, ".");
const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** @param {string[]} urls */
async function keep(urls) {
  const cache = await caches.open(CACHE);
  const add = async (/** @type {string} */ url) =>
    (await cache.match(url)) ?? cache.add(new Request(url, { cache: "force-cache" }));
  await Promise.all(urls.map(add));
}

async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(build.id)) throw new Error("index.html belongs to another build");
  const usedBefore = new Set();
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) usedBefore.add(role(url));
  }
  await keep([...build.core.map(absolute), ...OPTIONAL.filter((url) => usedBefore.has(role(url)))]);
  // A copy, since a navigation refuses a response that the host redirected.
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers: page.headers }));
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  const usable = fresh.then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/** @param {FetchEvent} event */
async function keptFile(event) {
  const { request } = event;
  const cache = await caches.open(CACHE);
  // A reload is how the element asks again for a file that came damaged.
  const kept = await cache.match(request.url, { ignoreVary: true });
  if (kept && request.cache !== "reload") return kept;
  const response = await fetch(request).catch((error) => kept ?? Promise.reject(error));
  if (response.ok) event.waitUntil(cache.put(request.url, response.clone()).catch(() => {}));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(keep(OPTIONAL.filter((url) => event.data.includes(url))));
});
worker.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const isPage = mode === "navigate" && [PAGE, absolute("./")].includes(url.replace(/[?#].*/, ""));
  if (isPage) event.respondWith(newestPage(event.request));
  else if (KNOWN.includes(url)) event.respondWith(keptFile(event));
});
