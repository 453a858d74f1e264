// Reviewing many games at once, through the element's own controls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { WIPE_OUT, embed } from "../support/browser.mjs";
import {
  chooseFiles,
  expectAccessible,
  goToOpen,
  historyOf,
  leaveAll,
  pgnOf,
  textFile,
} from "../support/panels.mjs";

const GAMES =
  pgnOf("Ada", "Bo", "2021", WIPE_OUT) +
  pgnOf("Cy", "Di", "2021", "f5f6") +
  pgnOf("Cy", "Ada", "2022", WIPE_OUT) +
  pgnOf("Ada", "Di", "2022", "f5d6c3");

test("a paste is reviewed for one player, through a pause and a reload, into My games", async (t) => {
  const { game, page } = await embed(t, 'storage-key="club"');
  await goToOpen(game);
  await page.getByRole("textbox").fill(GAMES);
  await game.press("Open game");
  await game.press("Review all");
  await game.sees("3 games go to My games.");
  await expectAccessible(page, "the form");
  // The engine cannot arrive yet, so the review is certainly still under way at the pause.
  await page.route(/weights/, () => {});
  await game.press("Yes, mine");
  await game.press("Pause");
  await page.unroute(/weights/);
  await game.reload();
  await game.sees("Games reviewed: 0 of 3");
  await game.press("Continue");
  await game.element.getByText("3 games reviewed").waitFor({ timeout: 120_000 });
  await game.sees(/% of your moves were good/);
  await expectAccessible(page, "the findings");

  await game.press(/^Lost 0–13 to Cy/);
  await game.sees(/^You lost 0–13/);
  await game.element.locator(".way-out").click();
  await game
    .button(/^Practice/)
    .first()
    .waitFor();
  await leaveAll(game);
  const titles = (await historyOf(game)).map((text) => text.match(/^.*? (Bo|Cy|Di)/)[0]);
  assert.deepEqual(titles, ["Against Di", "Lost 0–13 to Cy", "Won 13–0 against Bo"]);
  await page.getByRole("tab", { name: "Progress" }).click();
  await game.sees("last 2 reviewed games");
  await page.getByRole("tab", { name: "Games" }).click();
  await game.press("The last Review all");
  await game.sees("3 games reviewed");
});

test("a filter of the archive is reviewed", async (t) => {
  const { game, page } = await embed(t, 'mode="replay" game="f5" ply="0"');
  await page.getByRole("tab", { name: "Games" }).click();
  await game.button(/^Add files/).waitFor();
  await chooseFiles(page, textFile("club.pgn", GAMES));
  await game.press(/^Filter/);
  await page.getByRole("searchbox", { name: "Player" }).fill("di");
  await page.keyboard.press("Escape");
  await game.press("Review all");
  await game.press("Yes, mine");
  await game.element.getByText("2 games reviewed").waitFor({ timeout: 120_000 });
});

test("of more than 50 games, the player is told first which are taken", async (t) => {
  const { game, page } = await embed(t);
  await goToOpen(game);
  await chooseFiles(page, textFile("many.pgn", GAMES.repeat(17)));
  await game.press("Review all");
  await game.sees("only the latest 50 of these 51");
});

test("another player's games stay out of the progress and the cards", async (t) => {
  const { game, page } = await embed(t, 'storage-key="club"');
  await goToOpen(game);
  await chooseFiles(page, textFile("club.pgn", GAMES));
  await game.press("Review all");
  await game.press("Not mine");
  await game.element.getByText("3 games reviewed").waitFor({ timeout: 120_000 });
  await game.sees("These games do not count as yours.");
  await leaveAll(game);
  assert.equal((await historyOf(game)).length, 3);
  await page.getByRole("tab", { name: "Progress" }).click();
  await page.getByRole("tab", { name: "Progress", selected: true }).waitFor();
  assert.equal(await game.element.getByText(/last .*reviewed game|^Practice/).count(), 0);
});

test("games without names need a color for a summary, and the form says so", async (t) => {
  const { game, page } = await embed(t);
  await goToOpen(game);
  await chooseFiles(page, textFile("games.txt", `${WIPE_OUT}\n${WIPE_OUT}\n`));
  await game.press("Review all");
  await game.sees("in games without names, the color that you had");
  await page.getByLabel("Whose games?").selectOption("Black, in every game");
  await game.press("Yes, mine");
  await game.element.getByText(/% of your moves were good/).waitFor({ timeout: 120_000 });
});
