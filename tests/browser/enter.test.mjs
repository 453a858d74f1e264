// A club player enters a score sheet, and corrects it later.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, WIPE_OUT, ownPage } from "../support/browser.mjs";

test("a sheet with a slip is typed, mended, named, saved and corrected", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await page.getByRole("link", { name: "My games" }).click();
  await game.press("Enter a game");
  const field = page.getByRole("textbox");
  await field.waitFor();
  await game.clickAll("e6f4");
  await field.pressSequentially("e3 f6 h5 d6e7");
  await game.reload();
  await field.fill("f5 z9");
  await field.press("Enter");
  assert.match(await field.evaluate((it) => it.validationMessage), /"f5 z9" is not a move/);
  await game.press("Find the slip");
  assert.equal(await page.getByRole("dialog").count(), 0, "what was typed is not left behind");
  await field.fill("");
  await field.pressSequentially("8. F5 pass c5");
  await game.press("Find the slip");
  await game.press("Move 5 may be g5, not h5");
  await game.press("Details");
  await page.getByRole("textbox", { name: "Black" }).fill("<i>Ada</i>");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await game.sees("Saved in My games.");
  assert.equal((await game.state()).moves, WIPE_OUT);

  await game.press("Edit move");
  await game.press(/^Correct this move/);
  await page.getByPlaceholder("Correct move 9").waitFor();
  await game.press("Last");
  await game.press("Remove the move on the board");
  await game.press("Save");
  await game.sees("Saved in My games.");
  await page.goBack();
  await game.element.locator(".games-list .row", { hasText: /<i>Ada<\/i>.*8 moves/ }).waitFor();
  assert.equal(await game.element.locator(".games-list .row").count(), 1);
});
