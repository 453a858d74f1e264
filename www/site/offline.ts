// Offline play, for the game's own page only. It imports no code, so that it runs even when the
// page's other scripts came damaged: the service worker then replaces them in the HTTP cache.
import type { Ready, Report } from "./offline-report.js";

/** The move that sets off the background download is animated and answered first. */
const SETTLE_MS = 2000;

/** Without a move, the download waits this long after the page has loaded, and then for idleness. */
const IDLE_MS = 8000;

const savesData = () => Boolean(Reflect.get(navigator, "connection")?.saveData);

/** Safari erases a site's storage after a week without a visit, unless it is persistent. */
async function askForPersistence() {
  // Firefox is the one browser that would ask the visitor, and no feature tells it apart.
  if (!navigator.userAgent.includes("Firefox/")) await navigator.storage.persist();
}

function onVisitorsMove(listener: () => void) {
  document.addEventListener("outflank-move", (event) => {
    if ((event as CustomEvent).detail.by !== "computer") listener();
  });
}

async function playOffline() {
  const { serviceWorker } = navigator;
  let wantsRest = false;
  let timer = 0;

  const report = async () => {
    const used = performance.getEntriesByType("resource").map(({ name }) => name);
    const restIn = wantsRest && !savesData() ? document.documentElement.lang : undefined;
    const message: Report = { used, restIn };
    (await serviceWorker.ready).active?.postMessage(message);
  };
  // Every move asks again, which makes up for a download that failed or a change of language.
  onVisitorsMove(() => {
    timer ||= setTimeout(() => {
      [wantsRest, timer] = [true, 0];
      report();
    }, SETTLE_MS);
  });
  serviceWorker.addEventListener("controllerchange", report);
  serviceWorker.onmessage = ({ data }: MessageEvent<Ready>) =>
    document.documentElement.classList.toggle(
      "ready-offline",
      data.readyIn === document.documentElement.lang,
    );
  new PerformanceObserver(report).observe({ type: "resource", buffered: true });

  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded));
  const registration = await serviceWorker.register("service-worker.js");
  // Safari has no requestIdleCallback.
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  setTimeout(() => whenIdle(() => ((wantsRest = true), report())), IDLE_MS);
  // An installed game may stay open for weeks without a navigation to look for a new build.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

let asked: Promise<void> | undefined;
// Plain HTTP and some private windows offer neither of these. The game then works online only.
onVisitorsMove(() => (asked ??= askForPersistence().catch(() => {})));
playOffline().catch(() => {});
