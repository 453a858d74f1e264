// What a page has stored, and ways in which its storage fails.
import { readFileSync } from "node:fs";
import { chooseFile, download, openMyGames } from "./panels.mjs";
import { until } from "./tabs.mjs";

export const DATABASE = "outflank:outflank:library";

export const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../stored/${name}.json`, import.meta.url)));

/** Puts values in localStorage, as JSON unless they are text already. */
export const store = (page, values) =>
  page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
  }, values);

export const localValues = (page) => page.evaluate(() => ({ ...localStorage }));

/** Every entry of the library, once the writes that have begun are over. */
export const entriesOf = (page) =>
  page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await answer(indexedDB.open(name));
    const entries = await answer(database.transaction("entries").objectStore("entries").getAll());
    database.close();
    return entries;
  }, DATABASE);

/** Makes the library from its entries, in a page that has no element. */
export const storeEntries = (page, entries, version = 4) =>
  page.evaluate(
    ([name, entries, version]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("entries", { keyPath: "key" });
          store.createIndex("labels", "labels", { multiEntry: true });
          for (const entry of entries) store.put(entry);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [DATABASE, entries, version],
  );

export const untilStored = (page, text) =>
  until(async () => (await entriesOf(page)).some((entry) => entry.text.includes(text)), text);

/** Keeps all other transactions waiting, until the returned function is called. */
export async function holdDatabase(page) {
  await page.evaluate(
    (name) =>
      new Promise((holding) => {
        indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction("entries", "readwrite").objectStore("entries");
          const goOn = () => (window.isHeld ? (store.get("").onsuccess = goOn) : database.close());
          window.isHeld = true;
          store.get("").onsuccess = () => holding(goOn());
        };
      }),
    DATABASE,
  );
  return () => page.evaluate(() => void (window.isHeld = false));
}

/** Runs in the page, before its scripts. */
function failOnRequest() {
  const [read, faultOf] = [Storage.prototype.getItem, (name) => new DOMException("Test", name)];
  const has = (fault) => read.call(sessionStorage, "test:faults")?.includes(fault);
  for (const [owner, method, fault, name] of [
    [IDBFactory, "open", "no database", "UnknownError"],
    [IDBObjectStore, "put", "full database", "QuotaExceededError"],
    [Storage, "setItem", "full localStorage", "QuotaExceededError"],
  ]) {
    const real = owner.prototype[method];
    owner.prototype[method] = function (...all) {
      if (has(fault) && this !== sessionStorage) throw faultOf(name);
      return real.apply(this, all);
    };
  }
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...all) {
    const request = open.apply(this, all);
    if (has("silent database")) request.addEventListener = () => {};
    return request;
  };
}

/** From the page's next load on, the returned function says which faults its storage has. */
export async function withFaults(page) {
  await page.addInitScript(failOnRequest);
  return (...faults) =>
    page.evaluate((faults) => sessionStorage.setItem("test:faults", faults), faults);
}

async function showMyGames(game) {
  if (!(await game.element.locator("[data-screen=games]").count())) await openMyGames(game);
}

/** The title and details of each row on a tab of My games, without its date. */
export async function listed(game, tab = "Games") {
  await showMyGames(game);
  await game.element.getByRole("tab", { name: tab }).click();
  await game.element.getByText("Reading…").first().waitFor({ state: "detached" });
  const folded = game.element.locator(".games-list .row[aria-expanded=false]");
  if (await folded.count()) await folded.click();
  return game.element.locator(".games-list .saved .row").evaluateAll((rows) =>
    rows.map((row) => {
      const [title, details] = row.innerText.split(/\n+/);
      return [title, ...details.split(" · ").slice(1)].join(" · ");
    }),
  );
}

/** A level's wins, losses and draws. */
export async function resultsOf(game, level) {
  await showMyGames(game);
  await game.element.getByRole("tab", { name: "Progress" }).click();
  await game.press("Progress in detail");
  const row = game.element.getByRole("row", { name: level });
  await row.waitFor();
  const results = (await row.getByRole("cell").allTextContents()).map(Number);
  await game.element.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await game.element.getByRole("tab", { name: "Games" }).click();
  return results;
}

async function inBackupSheet(game, work) {
  await showMyGames(game);
  await game.press("Backup");
  const result = await work();
  await game.page.keyboard.press("Escape");
  await game.element.getByRole("dialog").waitFor({ state: "hidden" });
  return result;
}

/** Returns what the player is told. */
export const restore = (game, backup) =>
  inBackupSheet(game, async () => {
    const status = game.element.locator(".backup [role=status]");
    const before = await status.innerText();
    await chooseFile(game.page, Buffer.from(JSON.stringify(backup)));
    return until(async () => {
      const said = await status.innerText();
      return said !== before && said !== "Working…" && said;
    });
  });

export const backUp = (game) =>
  inBackupSheet(game, async () =>
    JSON.parse(await download(game.page, () => game.press("Save to a file"))),
  );
