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
import { playOut } from "../support/panels.mjs";

test("two players click through a whole game, and play again", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  await page.getByLabel("Opponent").selectOption("human");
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
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal((await game.state()).ply, 0, "the next tab stop is Play again");
});

test("the opponent list is short, leads to every rung, and sets the attributes", async (t) => {
  const { game, page } = await embed(t);
  const list = page.getByLabel("Opponent");
  const values = await list.locator("option").evaluateAll((all) => all.map(({ value }) => value));
  const named = ["beginner", "easy", "medium", "hard", "expert", "master", "max"];
  assert.deepEqual(values, ["auto", "human", "link", ...named, "rungs"]);
  await list.selectOption({ label: "Match my level" });
  assert.equal(await game.element.getAttribute("level"), "auto");
  await list.selectOption("rungs");
  await game.press("Level 3");
  assert.deepEqual([await list.inputValue(), await list.locator("option").count()], ["3", 12]);
  await game.sees("Level 3");
  await game.expectReply();
});

test("a win is said once, marks the opponent as beaten, and offers the next name", async (t) => {
  const { game, page } = await embed(t, 'level="beginner"');
  await game.run(winAGame);
  assert.equal(
    (await game.element.locator(".status, .finale").allTextContents()).join().match(/\bwins?\b/g)
      .length,
    1,
  );
  assert.equal(await page.locator("option[value=beginner]").textContent(), "Beginner ✓");
  await game.press("Next: Easy");
  assert.equal((await game.state()).ply, 0);
  assert.equal(await game.element.getAttribute("level"), "easy");
});

test("a loss offers to see why, and Match my level says where it goes", async (t) => {
  const { game } = await embed(t, 'level="hard"');
  assert.equal((await playOut(game)).winner, "white");
  await game.press("See why");
  await game.element.getByRole("slider").waitFor();
  await game.run((element) => Object.assign(element, { level: "auto" }).newGame());
  await playOut(game);
  await game.sees(/^(Your level went (up|down)|You stay at)/);
});
