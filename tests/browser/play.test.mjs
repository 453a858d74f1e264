// Playing on the game's own page and in an embedded element, by real clicks.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BLACK_PASSES,
  FULL_DRAW,
  PHONE,
  WHITE_PASSES,
  WIPE_OUT,
  embed,
  ownPage,
  winAGame,
} from "../support/browser.mjs";
import { chooseOpponent, openRecord, playOut, pressInMore, review } from "../support/panels.mjs";

test("two players click through a whole game, and play again", async (t) => {
  const { game } = await ownPage(t, PHONE);
  await chooseOpponent(game, "Two players");
  await game.clickAll(FULL_DRAW);
  assert.equal(await game.status(), "A draw, 32–32");
  assert.deepEqual(await game.heard("gameover"), [
    { type: "gameover", winner: "draw", black: 32, white: 32 },
  ]);
  await game.press("Play again");
  assert.deepEqual((await game.state()).legal, ["d3", "c4", "f5", "e6"]);
});

for (const [side, level] of [
  ["black", "easy"],
  ["white", "hard"],
]) {
  test(`a whole game as ${side} against ${level}`, async (t) => {
    const { game } = await embed(t, `side="${side}" level="${level}" reply-delay="0"`);
    const end = await game.playToTheEnd();
    const moves = await game.heard("move");
    assert.equal(moves.map(({ square }) => square).join(""), end.moves);
    assert.ok(moves.every(({ color, by }) => (by === "human") === (color === side)));
    assert.match(
      await game.status(),
      new RegExp(`${Math.max(end.black, end.white)}–${Math.min(end.black, end.white)}`),
    );
    await game.press("Undo");
    assert.equal(
      (await game.state()).ply,
      moves.findLastIndex(({ by }) => by === "human"),
    );
  });
}

test("a wipe-out ends the game with the plain count", async (t) => {
  const { game } = await embed(t, 'opponent="human"');
  await game.clickAll(WIPE_OUT);
  assert.equal(await game.status(), "Black wins 13–0");
  assert.match(await game.element.locator("[part=score]").textContent(), /13.*0/);
});

test("the computer's pass is said in words, and undo steps back over it", async (t) => {
  const { game } = await embed(t, `side="white" game="${BLACK_PASSES.slice(0, -2)}"`);
  await game.click("f8");
  assert.equal(await game.status(), "Black has no move. Your turn again.");
  assert.deepEqual(await game.heard("pass"), [{ type: "pass", color: "black" }]);
  await game.press("Undo");
  assert.equal((await game.state()).ply, 15);
});

test("the longest status does not move the board on a phone", async (t) => {
  const { game, page } = await ownPage(t, { viewport: { width: 390, height: 680 } });
  const boardBox = () => page.locator("[part=board]").boundingBox();
  const before = await boardBox();
  await game.run((element, moves) => {
    Object.assign(element, { side: "white", level: "beginner", replyDelay: 10_000 }).load(moves);
  }, WHITE_PASSES);
  await game.sees(/^You have no move/);
  assert.deepEqual(await boardBox(), before);
});

/** Stops the page's clock, so that the test sees the pause itself and not the machine's speed. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
}

test("the reply comes 300 ms after the move, and clicks meanwhile do nothing", async (t) => {
  const { game, page } = await embed(t);
  await stopClock(page);
  await game.click("f5");
  await page.clock.runFor(280);
  await game.click("d6");
  assert.deepEqual([(await game.state()).moves, (await game.state()).thinking], ["f5", true]);
  await page.clock.runFor(25);
  assert.equal((await game.state()).ply, 2);
});

test("each computer move after a pass gets its own pause", async (t) => {
  const { game, page } = await embed(t);
  await stopClock(page);
  await game.run(
    (element, game) => Object.assign(element, { side: "white", game }),
    WHITE_PASSES.slice(0, -2),
  );
  const { ply } = await game.state();
  await page.clock.runFor(305);
  assert.equal((await game.state()).ply, ply + 1);
  assert.equal(await game.status(), "You have no move. Black plays again.");
  await page.clock.runFor(275);
  assert.equal((await game.state()).ply, ply + 1);
  await page.clock.runFor(30);
  assert.equal((await game.state()).ply, ply + 2);
});

for (const control of ["Undo", "New game"]) {
  test(`${control} during the pause calls the reply off`, async (t) => {
    const { game, page } = await embed(t);
    await stopClock(page);
    await game.click("f5");
    await game.button(control).click({ force: true });
    await page.clock.runFor(2000);
    assert.deepEqual([(await game.state()).moves, (await game.state()).thinking], ["", false]);
  });
}

test("a mis-tap and the second half of a double click do nothing", async (t) => {
  const { game, page } = await embed(t, 'opponent="human"');
  await game.click("a1");
  await game.click("d4");
  assert.equal(await game.element.locator("[data-square]:not([aria-disabled=true])").count(), 4);
  // A listener that takes the move back leaves the square open for the second half.
  await game.run((element) => element.addEventListener("outflank-move", () => element.undo()));
  await page.locator("[data-square=f5]").dblclick();
  assert.equal((await game.heard("move")).length, 1);
});

test("New game in the middle of a game can be undone, and redo goes on from there", async (t) => {
  const { game } = await embed(t, 'opponent="human"');
  await game.clickAll("f5d6c3");
  for (const control of ["Undo", "New game", "Undo", "Redo"]) await game.press(control);
  assert.equal((await game.state()).moves, "f5d6c3");
});

test("a whole game by keyboard, through one tab stop, is announced", async (t) => {
  const { game, page } = await embed(t, 'opponent="human"');
  await page.keyboard.press("Tab");
  let at = "d3";
  for (const square of WIPE_OUT.match(/../g)) {
    for (const [axis, keys] of [
      ["ArrowLeft", "ArrowRight"],
      ["ArrowUp", "ArrowDown"],
    ].entries()) {
      const distance = square.charCodeAt(axis) - at.charCodeAt(axis);
      for (let step = 0; step < Math.abs(distance); step++)
        await page.keyboard.press(keys[Number(distance > 0)]);
    }
    await page.keyboard.press("Enter");
    at = square;
  }
  const spoken = await game.element.getByRole("status").textContent();
  assert.equal(spoken, "Black plays c5 and flips 5. Black 13, White 0. Black wins 13–0");
  assert.equal(await game.square("c5").getAttribute("aria-label"), "c5, black");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal((await game.state()).ply, 0, "Play again follows Review");
});

const focusedName = (game) =>
  game.run(
    ({ shadowRoot: { activeElement } }) => activeElement?.ariaLabel ?? activeElement?.textContent,
  );

test("the Opponent sheet changes nothing until its button is pressed", async (t) => {
  const { game, page } = await embed(t, 'storage-key="a"');
  await game.expectReply();
  await game.press("Opponent: Easy");
  await page.getByRole("radio", { name: /^Hard/ }).click();
  await page.getByRole("radio", { name: "Computer" }).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Escape"]) await page.keyboard.press(key);
  assert.deepEqual([(await game.state()).ply, await game.run(({ level }) => level)], [2, "easy"]);
  assert.equal(await focusedName(game), "Opponent: Easy");

  await game.press("Opponent: Easy");
  await page.getByRole("radio", { name: /^Max/ }).click();
  await game.press("Black · no handicap");
  await page.getByLabel("Handicap").last().selectOption("2");
  await page.getByLabel("Thinking time").selectOption("1000");
  await game.press("Play Max");
  await game.button("Opponent: Max").waitFor();
  const settings = await game.run(({ level, handicap, thinkMs }) => [level, handicap, thinkMs]);
  assert.deepEqual([...settings, (await game.state()).black], ["max", 2, 1000, 4]);
  await game.press("Resume");
  await game.button("Opponent: Easy").waitFor();
  assert.equal((await game.state()).ply, 2);
});

test("the ladder is short, leads to every rung, and sets the attributes", async (t) => {
  const { game, page } = await embed(t);
  await chooseOpponent(game, "Match my level");
  assert.equal(await game.element.getAttribute("level"), "auto");
  await game.press(/^Opponent: Level/);
  const names = () => page.locator(".ladder b").allTextContents();
  const named = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master", "Max"];
  assert.deepEqual(await names(), ["Match my level", ...named]);
  await game.press("All 20 levels");
  assert.deepEqual((await names()).slice(1, 6), [
    "Beginner",
    "Level 1",
    "Level 2",
    "Easy",
    "Level 3",
  ]);
  assert.equal((await names()).length, 28);
  await page.getByRole("radio", { name: /^Level 3/ }).click();
  await game.press("Play Level 3");
  assert.equal(await game.element.getAttribute("level"), "3");
  await game.expectReply();
});

test("a win is shown once, marks the opponent as beaten, and offers the next name", async (t) => {
  const { game, page } = await embed(t, 'level="beginner"');
  await game.run(winAGame);
  assert.equal(
    await page
      .getByText(/^You win/)
      .filter({ visible: true })
      .count(),
    1,
  );
  assert.ok(await page.locator(".cheer").isVisible());
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.ok(await page.locator(".cheer").isHidden());
  await game.press("Opponent");
  await page.getByRole("radio", { name: /^Beginner.*beaten/ }).waitFor();
  await game.press("Close");
  await game.press("Next: Easy");
  assert.equal((await game.state()).ply, 0);
  assert.equal(await game.element.getAttribute("level"), "easy");
});

test("a loss leads to the review, and Match my level says where it goes", async (t) => {
  const { game, page } = await embed(t, 'level="hard"');
  assert.equal((await playOut(game)).winner, "white");
  await game.sees(/^Hard won/);
  assert.equal(await page.locator("[data-kind=main]").textContent(), "Review");
  assert.equal(await page.locator(".cheer").count(), 0);
  await review(game);
  await game.run((element) => Object.assign(element, { level: "auto" }).newGame());
  await playOut(game);
  await game.sees(/^(Your level went (up|down)|You stay at)/);
});

test("the focus moves to a place's title and comes back, but is not taken at load", async (t) => {
  const { game, page } = await embed(t, `opponent="human" game="${WIPE_OUT}"`);
  assert.equal(await focusedName(game), undefined);
  await game.press("Review");
  await page.locator("h2:focus", { hasText: "Review" }).waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await focusedName(game), "Review");
  await pressInMore(game, "Open a game");
  await page.locator("h2:focus", { hasText: "Open a game" }).waitFor();
  await game.press("Back to Game");
  assert.equal(await focusedName(game), "More");
  await game.run((element) => {
    document.body.appendChild(document.createElement("input")).focus();
    element.mode = "replay";
  });
  await game.button("First").waitFor();
  assert.equal(await focusedName(game), undefined);
});

test("More offers My games and Practice only with a storage key", async (t) => {
  const { game, page } = await embed(t, 'game="f5d6"');
  async function places() {
    await game.press("More");
    await page.getByRole("dialog").waitFor();
    const names = await page.locator(".tiles button").allTextContents();
    await page.keyboard.press("Escape");
    return names;
  }
  const always = [
    "Share",
    "Study this game",
    "Review the game so far",
    "Open a game",
    "Set up a position",
  ];
  assert.deepEqual(await places(), always);
  await game.run((element) => (element.storageKey = "a"));
  assert.deepEqual(await places(), [...always, "My games", "Practice"]);
});

test("a notice moves nothing, and closes by itself unless it has an offer", async (t) => {
  const { game, page } = await embed(t, 'storage-key="a"');
  const notice = page.locator(".notice");
  const boardBox = () => page.locator("[part=board]").boundingBox();
  const before = await boardBox();
  await page.clock.install();
  await game.expectReply();
  await game.press("Hint");
  await game.sees(/earns no/);
  assert.deepEqual(await boardBox(), before);
  await page.clock.runFor(15_000);
  assert.equal(await notice.count(), 0);
  await game.press("New game");
  await page.clock.runFor(60_000);
  await game.press("Resume");
});

test("a reload in the review waits for its words", async (t) => {
  const { game, page } = await ownPage(t);
  await playOut(game);
  await review(game);
  await game.element.locator(".footer [data-kind=main]").click();
  await page.route("**/*.json*", (route) => setTimeout(() => route.continue(), 300));
  await game.reload();
  await game.element.locator(".graph").waitFor();
  assert.doesNotMatch(await game.status(), /walk\./);
});

test("a notice leaves the title bar in reach", async (t) => {
  const { game, page } = await ownPage(t);
  await openRecord(game, "f5d6");
  await game.run((element) => (element.game = "f5 a1"));
  for (const [width, height] of [
    [320, 568],
    [750, 342],
    [720, 700],
  ]) {
    await page.setViewportSize({ width, height });
    await game.atRest();
    const [notice, bar] = await Promise.all(
      [".notice", ".title-bar"].map((one) => page.locator(one).boundingBox()),
    );

    assert.ok(notice.y >= bar.y + bar.height || notice.x + notice.width <= bar.x, `at ${width} px`);
  }
});
