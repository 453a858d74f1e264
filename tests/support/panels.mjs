// What several tests do on the screens and in the sheets.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";

export const chooseFiles = (page, files) => page.locator("input[type=file]").setInputFiles(files);

export const chooseFile = (page, buffer) =>
  chooseFiles(page, { name: "game.txt", mimeType: "text/plain", buffer });

/** The bytes of the file that `press` downloads. */
export async function download(page, press) {
  const [file] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFileSync(await file.path());
}

/** Presses a button in More. */
export async function pressInMore(game, name) {
  await game.press("More");
  await game.element.getByRole("dialog").getByRole("button", { name }).click();
}

/** Presses a row in the sheet of a study's current move. */
export async function editMove(game, name) {
  await game.press("Edit move");
  await game.element.getByRole("dialog").getByRole("button", { name }).click();
}

/** Takes the way out of the screen on top. */
export const leave = (game) => game.element.locator(".way-out").click();

export const showTab = (game, name) => game.element.getByRole("tab", { name }).click();

/** Presses a button in the sheet that is open. */
export const pressInSheet = (game, name) =>
  game.element.getByRole("dialog").getByRole("button", { name, exact: true }).click();

/** Starts a game from the Opponent sheet: a level, "Two players" or "By link". */
export async function chooseOpponent(game, name) {
  await game.press(/^Opponent/);
  const sheet = game.element.getByRole("dialog");
  await sheet.getByRole("radio", { name }).click();
  await sheet.locator("[data-kind=main]").click();
}

/** Opens the review of a finished game, and waits for its summary. */
export async function review(game, side = "Black") {
  await game.press("Review");
  const [question, graph] = [".review-side", ".graph"].map((one) => game.element.locator(one));
  await question.or(graph).first().waitFor();
  if (await question.count()) await question.nth(side === "Black" ? 0 : 1).click();
  await graph.waitFor();
}

/** Opens My games: from the site's header, or from More in an embedded element. */
export async function openMyGames(game) {
  const link = game.page.getByRole("link", { name: "My games" });
  await ((await link.count()) ? link.first().click() : pressInMore(game, "My games"));
  await game.element.getByRole("tab", { name: "Games" }).waitFor();
}

/** Opens My games, and returns the text of each game in it. */
export async function historyOf(game) {
  await openMyGames(game);
  const rows = game.element.locator(".games-list .row");
  await rows.first().waitFor();
  return rows.allTextContents();
}

/** Goes to Open a game: through My games on the site, or from More in an embedded element. */
export async function goToOpen(game) {
  if ((await game.element.getAttribute("data-site")) !== null) {
    await openMyGames(game);
    await game.press("Open a game");
  } else await pressInMore(game, "Open a game");
  await game.element.getByRole("textbox").waitFor();
}

/** Takes each title bar's way out, back to the first screen. */
export async function leaveAll(game) {
  const wayOut = game.element.locator(".way-out:visible");
  for (;;) {
    // The screen underneath may have yet to be downloaded.
    await game.element.locator(".place").waitFor({ state: "attached" });
    if (!(await wayOut.count())) return;
    await wayOut.click();
  }
}

/** Opens a record over the game, as a player would. */
export async function openRecord(game, text) {
  await goToOpen(game);
  await game.element.getByRole("textbox").fill(text);
  await game.element.locator(".footer [data-kind=main]").click();
  await game.element.locator("[data-screen=study] .place").waitFor({ state: "attached" });
}

/** Fails on anything that axe finds in the page. */
export async function expectAccessible(page, moment) {
  await page.evaluate(`globalThis.axe ? 0 : void (0, eval)(${JSON.stringify(axe.source)})`);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(
      ({ id, nodes }) => `${moment}: ${id} ${nodes[0].target} ${nodes[0].failureSummary}`,
    ),
    [],
  );
}

/** Plays the visitor's first legal move, by the element's methods, until the game is over. */
export const playOut = (game) =>
  game.run(async (element) => {
    element.replyDelay = 0;
    while (!element.state.over) {
      if (element.state.thinking) await new Promise((resume) => setTimeout(resume));
      else element.play(element.state.legal[0]);
    }
    return element.state;
  });

export const textFile = (name, text) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

export const pgnOf = (black, white, date, moves) =>
  `[Black "${black}"]\n[White "${white}"]\n[Date "${date}"]\n\n${moves}\n\n`;
