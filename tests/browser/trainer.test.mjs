// The player's lines: marking a study, adding to it, the drill, and sittings across days.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, embed, ownPage } from "../support/browser.mjs";
import {
  chooseFiles,
  expectAccessible,
  leaveAll,
  openRecord,
  pgnOf,
  pressInMore,
  showTab,
  textFile,
} from "../support/panels.mjs";

async function markedForWhite(t, record) {
  const { game, page } = await embed(t, 'storage-key="k"', PHONE);
  await openRecord(game, record);
  await pressInMore(game, "My lines");
  await game.element.getByRole("radio", { name: "For White" }).click();
  await expectAccessible(page, "My lines");
  return { game, page };
}

test("moves join the lines on purpose, and a sitting follows them", async (t) => {
  const { game, page } = await markedForWhite(t, "f5d6c3d3");
  await page.keyboard.press("Escape");
  await game.run((element) => element.goTo(4));
  for (const square of ["c4", "f4"]) await game.click(square);
  await expectAccessible(page, "a move that is only tried");
  await game.press("Add to my lines");
  for (const square of ["f6", "f3"]) await game.click(square);
  await game.sees("Not in your lines");
  await leaveAll(game);

  await pressInMore(game, "Practice");
  await game.sees("1 of 3");
  await game.click("f6");
  await game.sees("f6 is not in your lines");
  await expectAccessible(page, "a line's card");
  await game.click("d6");
  await game.sees("2 of 3");
  await game.click("d3");
  await game.sees("3 of 3");
  assert.equal((await game.state()).moves, "f5d6c3d3c4");
  await game.press("Put away");
  await game.button("Keep it").waitFor();
  await game.press("Next");
  await game.sees(/^You solved 1 of 2 at the first try/);
  await expectAccessible(page, "the end of a sitting");
  await game.press("Bring back what I put away (1)");
  await game.sees("1 of 2");
});

test("the drill takes only the lines' move, and a new time zone brings a new day", async (t) => {
  const { game, page } = await markedForWhite(t, "f5f6");
  const travel = (hours) =>
    page.evaluate((hours) => void (Date.prototype.getTimezoneOffset = () => -60 * hours), hours);
  const noon = new Date().setUTCHours(36, 0, 0, 0);
  await page.clock.setSystemTime(noon);
  await travel(0);
  await game.press("Practice my lines");
  await game.settled();
  await game.click("d6");
  await game.sees("In your lines you play f6, not d6.");
  await expectAccessible(page, "a miss in the lines");
  await game.press("Try again");
  await game.click("f6");
  await game.press("Practice again");
  await game.settled();
  await game.click("f6");
  await game.button("Play on").waitFor();
  await leaveAll(game);

  await page.clock.setSystemTime(noon + 6 * 3_600_000);
  await pressInMore(game, "Practice");
  await game.sees(/^Nothing is due/);
  await game.press("Done");
  await travel(9);
  await pressInMore(game, "Practice");
  await game.sees("1 of 1");
});

test("Back returns to a study that was first saved under a sheet", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await openRecord(game, "f5d6");
  await pressInMore(game, "My lines");
  await page.getByRole("radio", { name: "For White" }).click();
  await game.press("Practice my lines");
  await game.settled();
  await page.goBack();
  await game.press("More");
  await game.button(/^My lines\s*For White/).waitFor();
});

test("the book's drill names the player whom the archive is filtered by", async (t) => {
  const { game, page } = await embed(t, 'storage-key="k"');
  await openRecord(game, "f5d6");
  await showTab(game, "Games");
  await chooseFiles(page, [textFile("a.pgn", pgnOf("Ann", "Bo", "2020.01.01", "f5 d6 c3 d3"))]);
  await game.press("Filter");
  await page.getByRole("searchbox", { name: "Player" }).fill("Bo");
  await game.press("Done");
  await showTab(game, "Openings");
  await game.press("Practice from here");
  await game.press("As Black");
  await game.sees(/from the games of \W?Bo\W?, then from the book/);
});
