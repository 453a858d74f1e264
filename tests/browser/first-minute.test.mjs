// What a newcomer meets: a tap that is no move, the rules, the first lesson, and what waits later.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, ownPage } from "../support/browser.mjs";
import { LESSONS, exerciseOn, link, open, withProgress } from "../support/exercises.mjs";
import { restore, sample } from "../support/storage.mjs";

for (const [reducedMotion, pulsing] of [
  ["no-preference", ["d3", "c4", "f5", "e6"]],
  ["reduce", []],
]) {
  test(`a tap that is no move says what a move must do, with motion ${reducedMotion}`, async (t) => {
    const { game } = await ownPage(t, { ...PHONE, reducedMotion });
    const board = game.element.locator(".squares");
    const box = await board.boundingBox();
    const names = new Set();
    for (const square of ["a1", "d4"]) {
      await game.square(square).click({ force: true });
      assert.equal(await game.status(), "A move must trap a disc");
      const animated = await board.evaluate(({ children }) =>
        [...children]
          .map((node) => [node.dataset.square, getComputedStyle(node).animationName])
          .filter(([, name]) => name !== "none"),
      );
      assert.deepEqual(
        animated.map(([square]) => square),
        pulsing,
      );
      animated.forEach(([, name]) => names.add(name));
    }
    assert.equal(names.size, pulsing.length ? 2 : 0, "each tap starts the pulse anew");
    assert.deepEqual([(await game.state()).ply, await board.boundingBox()], [0, box]);
    await game.expectReply();
    assert.equal(await game.status(), "Your turn");
  });
}

test("the rules are played on three small boards, and are then not offered again", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  const rule = (name) => page.locator("#aside").getByRole("button", { name });
  for (const [name, next, blackDiscs] of [
    ["Trap a disc", "It is yours", 3],
    ["Several lines", "They all flip", 8],
    ["No move? Pass", "White must pass", 4],
    ["White must pass", /^Most discs wins/, 6],
  ]) {
    await rule(name).click();
    assert.equal(await rule(next).locator(".black").count(), blackDiscs);
  }
  assert.equal((await game.state()).ply, 0);
  await game.reload();
  await link(page, "Lesson 1 of").waitFor();
  assert.equal(await page.locator(".rules").count(), 0);
});

test("a lesson is ticked after its last position, and goes on where it was left", async (t) => {
  const { game, page } = await ownPage(t, PHONE);
  const { width } = await game.element.locator("[part=board]").boundingBox();
  const [second, third] = LESSONS[0].more;
  const board = await open(page, "Learn", "Start");
  assert.equal((await board.element.locator("[part=board]").boundingBox()).width, width);
  await board.square("a1").click({ force: true });
  await board.element.getByRole("heading", { name: "A move must trap a disc" }).waitFor();
  await board.click("e6");
  await board.press("Next position");
  await board.sees("2 of 3");
  const wrong = (await (await board.ready()).state()).legal.find((it) => it !== second.answer);
  await board.click(wrong);
  await board.sees(`Not ${wrong}.`);
  await board.press("Hint");
  assert.match(await board.square(second.answer).getAttribute("aria-label"), /!/);
  await board.click(second.answer);
  await board.press(/Learn/);
  await page.getByText("0 of 6").waitFor();

  await game.reload();
  await open(page, "Learn", "Trap a disc");
  assert.equal((await board.state()).position, third.position);
  await board.click(third.answer);
  await board.press("Next lesson");
  await board.sees("Several lines at once");
  await (await exerciseOn(page)).press(/Learn/);
  await page.getByText("1 of 6").waitFor();
});

test("a newcomer is offered the easy puzzle, until they have solved a harder one", async (t) => {
  const { page } = await ownPage(t);
  const offered = () => page.locator('#aside [href^="#daily"]').getAttribute("href");
  await withProgress(page, { "lesson:outflank": 1, "puzzle:1": 1 });
  assert.equal(await offered(), "#daily-easy");
  await withProgress(page, { "puzzle:41": 1 });
  assert.equal(await offered(), "#daily");
});

test("a phone shows all that waits under the board, the cards that are due too", async (t) => {
  const { game, page } = await ownPage(t, { viewport: { width: 390, height: 680 } });
  await restore(game, sample("v4").backup);
  await page.goto(page.url().split("#")[0]);
  await link(page, /^Practice/).waitFor();
  const area = await page.locator("#aside").boundingBox();
  for (const name of [/^Today/, /^Lesson/, /^Practice/]) {
    const { y, height } = await link(page, name).boundingBox();
    assert.ok(y >= area.y && y + height <= area.y + area.height && height >= 44, String(name));
  }
  await link(page, /^Practice/).click();
  await game.button("Show the answer").waitFor();
});
