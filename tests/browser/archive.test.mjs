// The player's archive, in the study.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, embed, visit } from "../support/browser.mjs";
import {
  chooseFiles,
  expectAccessible,
  pgnOf,
  pressInSheet,
  showTab,
  textFile,
} from "../support/panels.mjs";
import { holdWorkers } from "../support/slow-workers.mjs";
import { until } from "../support/tabs.mjs";
import { DAMAGED_NAMES, GAMES, NAMES } from "../support/wthor.mjs";

const STUDY = 'mode="replay" game="f5d6c3d3c4" ply="5" storage-key="club"';
/** Three games reach the Tiger: as written, by another order of moves, and turned half way round. */
const CLUB = textFile(
  "club.pgn",
  pgnOf("Zoë", "Bo", "2019", "f5d6c3d3c4f4") +
    pgnOf("Bo", "Zoë", "2021", "f5d6c4d3c3b3") +
    pgnOf("Cy", "Bo", "2022", "c4e3f6e6f5c5") +
    pgnOf("Zoë", "Cy", "2022", "f5f6"),
);

async function invitation(game) {
  await showTab(game, "Games");
  await game.sees(/^Add files of games/);
}

async function withArchive(t, files, attributes = STUDY, prepare = () => {}) {
  const opened = await embed(t, attributes);
  await prepare(opened);
  await invitation(opened.game);
  await chooseFiles(opened.page, files);
  return opened;
}
const titles = (game) => game.element.locator(".archive .row b").allTextContents();

test("without an archive, a study offers one and starts no worker", async (t) => {
  const { game, host } = await embed(t, STUDY);
  await invitation(game);
  assert.deepEqual(host.fetched(/engine|worker|weights/), []);
});

test("games are found by position, filtered, and opened at that move", async (t) => {
  const { game, page, host } = await withArchive(t, [CLUB]);
  await game.sees("3 games from here");
  assert.deepEqual(host.fetched(/weights/), []);
  await game.button(/^Cy – Bo f4/).waitFor();
  assert.deepEqual(await titles(game), ["Cy – Bo", "Bo – Zoë", "Zoë – Bo"]);

  await expectAccessible(page, "the archive's games");
  await game.press("Filter");
  await page.getByRole("searchbox", { name: "Player" }).fill("zoe");
  await game.sees("2 games, filtered");
  await page.getByLabel("The player's color").selectOption("white");
  await game.sees("1 game, filtered");
  await page.getByRole("searchbox", { name: "Player" }).fill("");
  await page.getByLabel("From year").selectOption("2021");
  await game.sees("2 games, filtered");
  await expectAccessible(page, "the filter");
  await game.press("Done");
  await showTab(game, "Analysis");
  await game.element.getByRole("row", { name: /^b3 .* 1 / }).waitFor();
  await showTab(game, "Games");

  const { position } = await game.state();
  await game.press(/^Cy – Bo/);
  assert.equal((await game.state()).position, position);
  await game.press("Last");
  assert.equal((await game.state()).moves, "f5d6c3d3c4f4");
});

test("on a phone, the outcome of adding files and the open game come into view", async (t) => {
  const { game, page } = await embed(t, STUDY, PHONE);
  const isInView = (selector) =>
    game.element.locator(selector).evaluate((node) => {
      const [inner, outer] = [node, node.closest(".scrolls, .body")].map((it) =>
        it.getBoundingClientRect(),
      );
      return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    });
  await invitation(game);
  await chooseFiles(page, [CLUB]);
  await game.button(/^Zoë – Bo/).scrollIntoViewIfNeeded();
  await chooseFiles(page, [CLUB]);
  await game.sees("4 were there already.");
  assert.ok(await isInView(".archive-outcome"));

  async function marked() {
    await game.press(/^Game \d of 3/);
    const names = await game.element.locator(".archive [aria-current=true] b").allTextContents();
    await showTab(game, "Moves");
    return names;
  }
  await game.press(/^Bo – Zoë/);
  await game.sees("Game 2 of 3");
  assert.ok(await isInView(".game-bar"));
  assert.deepEqual(await marked(), ["Bo – Zoë"]);
  await game.press("Last");
  await game.press("Next game");
  await game.sees("Game 3 of 3");
  assert.equal((await game.state()).moves, "f5d6c3d3c4");
  assert.deepEqual(await marked(), ["Zoë – Bo"]);
  assert.ok(await game.button("Next game").isDisabled());
});

test("the archive outlasts a reload, counts nothing twice, names a bad file and can be removed", async (t) => {
  const { game, page } = await withArchive(t, [textFile("notes.txt", "f5d6a1"), CLUB]);
  await game.sees("4 games were added.");
  await game.sees(/^notes\.txt: .*a1/);
  await game.reload();
  await showTab(game, "Games");
  await game.sees("3 games from here");
  await chooseFiles(page, [CLUB]);
  await game.sees("No game was added. 4 were there already.");
  await game.sees("3 games from here");

  await game.press("Files");
  await game.press("Remove the archive");
  await pressInSheet(game, "Remove");
  await invitation(game);
  await game.reload();
  await invitation(game);
  await chooseFiles(page, [CLUB]);
  await game.sees("4 games were added.");
});

test("WTHOR's names may come after its games, and a damaged file of them changes nothing", async (t) => {
  const { game, page } = await withArchive(
    t,
    [GAMES],
    'mode="replay" game="f5" ply="1" storage-key="a"',
  );
  await game.sees("2 games from here");
  await game.button(/WTHOR\.JOU$/).waitFor();
  await game.press("Review all");
  const chosen = page.getByLabel("Whose games?").locator(":checked");
  assert.equal(await chosen.textContent(), "Everyone's");
  await page.keyboard.press("Escape");
  await chooseFiles(page, [NAMES]);
  await game.button(/^Wanda – Ada/).waitFor();
  assert.equal(await game.button(/WTHOR\.JOU$/).count(), 0);
  await chooseFiles(page, [DAMAGED_NAMES]);
  await game.sees(/^WTHOR\.JOU: .*damaged/);
  await game.reload();
  await showTab(game, "Games");
  await game.sees("2 games from here");
  await game.button(/^Wanda – Ada/).waitFor();
});

test("where storage refuses, the archive says so and works for the visit", async (t) => {
  const refuse = ({ page }) =>
    page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
  const { game } = await withArchive(t, [CLUB], STUDY, refuse);
  await game.sees("last only for this visit");
  await game.sees("3 games from here");
  // Taking the element out ends its worker, and a new one reads the files again.
  await game.run(async (element) => {
    await element.remove();
    document.body.append(element);
    element.goTo(1);
  });
  await game.sees("4 games from here");
});

test("a database that does not open is not shown as empty, and Retry reads it", async (t) => {
  const { game, page } = await withArchive(t, [CLUB], STUDY);
  await game.sees("4 games were added.");
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      if (name.endsWith(":archive") && !window.mended) throw new DOMException("", "UnknownError");
      return open.call(this, name, version);
    };
  });
  await game.reload();
  await showTab(game, "Games");
  await game.sees("The archive could not be read");
  await page.evaluate(() => (window.mended = true));
  await game.press("Retry");
  await game.sees("3 games from here");
});

test("if its worker cannot be fetched, Retry reads the archive, and nothing is lost", async (t) => {
  const { game, page } = await embed(t, STUDY, { allowErrors: /Failed to load resource/ });
  await invitation(game);
  await chooseFiles(page, [CLUB]);
  await game.sees("4 games were added.");
  await page.route(/engine-.*wasm/, (route) => route.abort());
  await game.reload();
  await showTab(game, "Games");
  await game.sees("The archive could not be read");
  await page.unroute(/engine-.*wasm/);
  await game.press("Retry");
  await game.sees("3 games from here");
});

test("a Retry that fails says so again, and does not go on reading", async (t) => {
  const { game, page } = await embed(t, STUDY, { allowErrors: /Failed to load resource/ });
  await invitation(game);
  await chooseFiles(page, [CLUB]);
  await game.sees("4 games were added.");
  await page.route(/engine-.*wasm/, (route) => route.abort());
  await game.reload();
  await showTab(game, "Games");
  for (const [at, button] of ["Retry", "Read it again"].entries()) {
    await game.press(button);
    await until(async () => (await game.heard("error")).length === at + 2, "another failure");
    await game.sees("The archive could not be read");
    assert.equal(await game.element.getByText("Reading the archive").count(), 0);
  }
  await page.unroute(/engine-.*wasm/);
  await game.press("Read it again");
  await game.sees("3 games from here");
  assert.equal(await game.button("Retry").count(), 0);
});

test("after a search has failed, Retry reads the archive and searches again", async (t) => {
  const { game, page } = await withArchive(t, [CLUB]);
  await game.sees("3 games from here");
  await page
    .workers()[0]
    .evaluate(() => void (self.onmessage = () => postMessage({ error: "out of memory" })));
  await game.run((element) => element.goTo(1));
  await game.press("Retry");
  await game.sees("4 games from here");
});

test("a tab follows what another has removed and added", async (t) => {
  const { game, page } = await withArchive(t, [CLUB]);
  await game.sees("4 games were added.");
  const other = await visit(await page.context().newPage(), page.url());
  await showTab(other, "Games");
  async function removeThere() {
    await other.press("Files");
    await other.press("Remove the archive");
    await pressInSheet(other, "Remove");
    await invitation(other);
  }
  await removeThere();
  await chooseFiles(page, [CLUB, textFile("more.pgn", pgnOf("Di", "Bo", "2020", "f5d6c3d3c4"))]);
  await game.sees(/^5 games were added\.$/);

  // As many files as before, but other ones.
  await other.reload();
  await showTab(other, "Games");
  await other.sees("4 games from here");
  await removeThere();
  await chooseFiles(
    other.page,
    ["f5f6", "f5f4"].map((moves) => textFile("new.txt", moves)),
  );
  await other.sees("2 games were added.");
  await game.run((element) => element.goTo(1));
  await game.sees("2 games from here");
});

test("while it reads or searches, it does not say that there is no game", async (t) => {
  const { game, page } = await withArchive(t, [textFile("other.txt", "f5f6")]);
  const saysNone = () => game.element.getByText("No game from here").count();
  await game.sees("No game from here");
  let resume = await holdWorkers(page, "find");
  await game.run((element) => element.goTo(1));
  assert.equal(await saysNone(), 0);
  await game.sees("Searching…");
  await resume();
  await game.sees("1 game from here");

  resume = await holdWorkers(page, "find");
  await game.run((element) => element.goTo(4));
  await game.sees("Searching…");
  assert.deepEqual(await titles(game), []);
  await resume();
  await game.sees("No game from here");

  resume = await holdWorkers(page, "add");
  await chooseFiles(page, [CLUB]);
  await game.sees("Reading…");
  assert.equal(await saysNone(), 0);
  await resume();
  await game.sees("2 games from here");
});

test("the filter completes a name, takes one player, and outlasts a reload", async (t) => {
  const players = ["Mia Lind", "mia lind", "Damian", "Émile Mia", "Mia Lindqvist"];
  const games = players.map((name) => pgnOf(name, "Bo", "2022", "f5d6c3d3c4"));
  const { game, page } = await withArchive(t, [textFile("club.pgn", games.join(""))]);
  const field = page.getByRole("searchbox", { name: "Player" });
  const names = () => game.element.getByRole("dialog").locator(".row b").allTextContents();
  await game.press("Filter");
  await field.fill("mia");
  await game.sees("4 names fit.");
  await game.sees("5 games from here");
  assert.deepEqual(await names(), ["Mia Lind", "Mia Lindqvist", "Émile Mia", "Damian"]);
  await expectAccessible(page, "the names");
  await field.fill("nobody");
  await game.sees("No player has this name.");
  await field.fill("emil");
  await game.sees("1 game, filtered");
  assert.deepEqual(await names(), ["Émile Mia"]);
  await field.fill("lind");
  await pressInSheet(game, "Mia Lind");
  await game.sees("2 games, filtered");
  await game.press("Done");

  await game.reload();
  await showTab(game, "Games");
  await game.sees("2 games, filtered");
  await game.press("Filter");
  assert.equal(await field.inputValue(), "Mia Lind");
  await pressInSheet(game, "Clear");
  assert.equal(await field.inputValue(), "");
  await game.press("Done");
  await game.reload();
  await showTab(game, "Games");
  await game.sees("5 games from here");
});
