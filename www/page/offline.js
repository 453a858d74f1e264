// Registers the service worker. Only the game's own page does this, never the element.

export async function playOffline() {
  try {
    const { serviceWorker } = navigator;
    await serviceWorker.register("service-worker.js");
    const registration = await serviceWorker.ready;
    // What was fetched before the worker took charge, such as the engine, must be kept too.
    new PerformanceObserver((entries) => {
      registration.active?.postMessage(entries.getEntries().map(({ name }) => name));
    }).observe({ type: "resource", buffered: true });
    // An installed game may stay open for weeks without a navigation to look for a new build.
    document.onvisibilitychange = () =>
      void (document.hidden || registration.update().catch(() => {}));
  } catch {
    // Without a service worker (plain HTTP, some private windows) the game works online only.
  }
}
