// The list of games that Open makes of files and pastes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, WIPE_OUT, embed } from "../support/browser.mjs";
import {
  chooseFiles,
  expectAccessible,
  goToOpen,
  leaveAll,
  openRecord,
  pgnOf,
  textFile,
} from "../support/panels.mjs";
import { DAMAGED_NAMES, GAMES, NAMES, TOURNAMENTS } from "../support/wthor.mjs";

const titles = (game) => game.element.locator(".record-list .row b").allTextContents();

test("a damaged file of names is named, and blocks no games then or later", async (t) => {
  const { game, page } = await embed(t);
  await goToOpen(game);
  await chooseFiles(page, [DAMAGED_NAMES, GAMES]);
  await game.sees(/^WTHOR\.JOU: .*damaged/);
  assert.deepEqual(await titles(game), ["1. Black – White", "2. Black – White"]);
  await chooseFiles(page, [GAMES]);
  await game.element.getByText(/damaged/).waitFor({ state: "detached" });
  await game.sees(/^2 games$/);
  await chooseFiles(page, [NAMES, TOURNAMENTS]);
  await game.button(/^2\. Wanda – Ada .*Paris Open/).waitFor();
});

test("several files make one list, and the bad ones are named", async (t) => {
  const { game, page } = await embed(t);
  await goToOpen(game);
  await chooseFiles(page, [
    textFile("a.pgn", pgnOf("Ada", "Bo", "2022", "f5")),
    textFile("b.txt", "f5d6a1"),
    textFile("c.pgn", pgnOf("Cy", "Di", "2022", "d3")),
    textFile("d.txt", "No game."),
  ]);
  await game.sees("b.txt: Move 3, a1, flips nothing for Black");
  await game.sees(/^d\.txt: /);
  assert.deepEqual(await titles(game), ["1. Ada – Bo", "2. Black – White", "3. Cy – Di"]);
});

test("a number finds that game; the list keeps its place, marks the open game and goes on", async (t) => {
  const { game, page } = await embed(t, "", PHONE);
  const games = Array.from({ length: 130 }, (_, index) =>
    pgnOf("Ada", "Bo", "2022.02.22", index === 122 ? "d3" : "f5"),
  );
  await goToOpen(game);
  await chooseFiles(page, textFile("2022.pgn", games.join("")));
  await page.getByRole("searchbox").fill("22");
  assert.deepEqual(await titles(game), ["22. Ada – Bo"]);
  await page.getByRole("searchbox").fill("2022");
  assert.equal((await titles(game)).length, 50);
  await page.getByRole("searchbox").fill("122");
  await game.press(/^122\./);
  await game.sees("Game 122 of 130");
  await game.press("Next game");
  await game.sees("Game 123 of 130");
  assert.equal((await game.state()).moves, "d3");

  await game.press("Game 123 of 130");
  const marked = game.element.locator(".record-list [aria-current=true]");
  assert.match(await marked.textContent(), /^123\./);
  const [row, box] = [
    await marked.boundingBox(),
    await game.element.locator(".open").boundingBox(),
  ];
  assert.ok(row.y >= box.y && row.y + row.height <= box.y + box.height);
  await game.press("Show earlier games");
  assert.equal((await titles(game))[0], "51. Ada – Bo");

  await leaveAll(game);
  await game.button("Next game").waitFor({ state: "hidden" });
});

test("a pasted link opens at its ply, and the box is empty afterwards", async (t) => {
  const { game, page } = await embed(t);
  await openRecord(game, `https://example.org/#v=1&game=${WIPE_OUT}&ply=3`);
  assert.equal((await game.state()).moves, WIPE_OUT.slice(0, 6));
  await leaveAll(game);
  await goToOpen(game);
  assert.equal(await page.getByRole("textbox").inputValue(), "");
});

test("a list is a step of its own, and Paste or a new visit gives the box back", async (t) => {
  const { game, page } = await embed(t);
  const box = page.getByRole("textbox");
  await goToOpen(game);
  for (const leave of [
    () => game.press("Paste"),
    () => leaveAll(game).then(() => goToOpen(game)),
  ]) {
    await box.fill(pgnOf("Ada", "Bo", "2022", "f5").repeat(2));
    await game.press("Open game");
    await page.getByRole("heading", { name: "2 games" }).waitFor();
    assert.equal(await box.count(), 0);
    assert.equal(await game.button("Review all").getAttribute("data-kind"), "main");
    await leave();
    assert.deepEqual([await box.inputValue(), await titles(game)], ["", []]);
  }
});

test("a long list grows as it is scrolled, and axe finds nothing in it", async (t) => {
  const { game, page } = await embed(t, "", PHONE);
  await goToOpen(game);
  await expectAccessible(page, "Open a game");
  await chooseFiles(page, textFile("many.pgn", pgnOf("Ada", "Bo", "2022", "f5").repeat(70)));
  await game.button(/^50\./).scrollIntoViewIfNeeded();
  await game.button(/^70\./).waitFor();
  await expectAccessible(page, "the list");
});

test("an opening's name opens its moves", async (t) => {
  const { game } = await embed(t);
  await openRecord(game, "tiger");
  assert.equal((await game.state()).moves, "f5d6c3d3c4");
});
