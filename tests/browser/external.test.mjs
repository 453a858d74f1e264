// The page's own opponent, with the two examples of docs/embedding.md as they are written.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { WIPE_OUT, embed, newPage, squaresOf, visit } from "../support/browser.mjs";
import { snippets } from "../support/docs.mjs";
import { pressInMore, review } from "../support/panels.mjs";
import { hostPage, serve } from "../support/server.mjs";

const example = (language, word) =>
  snippets("embedding.md", language).find((code) => code.includes(word));
const asPage = (html) => hostPage(html.replace("https://example.org/outflank", ""), { script: "" });

async function startRelay(t, port) {
  const code = ["--input-type=module", "--eval", example("js", "WebSocketServer")];
  const relay = spawn(process.execPath, code, { env: { ...process.env, PORT: port } });
  t.after(() => relay.kill());
  const [said] = await once(relay.stdout, "data");
  return { relay, port: /\d+/.exec(said)[0] };
}

test("the bot answers, and the page can tell its moves from the visitor's", async (t) => {
  const host = await serve(t, { pages: { "/bot.html": asPage(example("html", "Dicey")) } });
  const game = await visit(await newPage(t), `${host.url}/bot.html`);
  await game.click("f5");
  await game.until(({ ply }) => ply === 2);
  assert.deepEqual(
    (await game.heard("move")).map(({ by }) => by),
    ["human", "external"],
  );
  assert.equal(await game.button(/Undo|New game|Hint/).count(), 0);
  await game.sees("Dicey");
  assert.ok(await game.page.getByText("🎲").isVisible());
  assert.match(await game.run((element) => element.export("pgn")), /\[White "Dicey"\]/);
});

/** Takes a step in the review, and makes any try that it asks for. The game must stay as it ended. */
async function expectReviewToLeaveGame(game) {
  const [state, moves] = [await game.state(), await game.heard("move")];
  await game.run((element) =>
    element.addEventListener("outflank-change", () => (window.changed = true)),
  );
  await review(game);
  await game.element.locator(".footer [data-kind=main]").click();
  const playable = game.element.locator("[data-square]:not([aria-disabled=true])");
  if (await playable.count()) await playable.first().click();
  // The bot would have replied by now.
  await game.page.waitForTimeout(600);
  await game.element.locator("[data-screen=review]").waitFor();
  assert.deepEqual([await game.state(), await game.heard("move")], [state, moves]);
  assert.equal(await game.run(() => window.changed), undefined);
}

for (const side of ["black", "white"]) {
  test(`the bot plays a visitor who is ${side}, across a reload, and leaves the review alone`, async (t) => {
    const html = example("html", "Dicey")
      .replace("<outflank-game", `$& side="${side}" storage-key="k"`)
      .replace("reply, 300", "reply, window.pause ?? 0");
    const host = await serve(t, { pages: { "/bot.html": asPage(html) } });
    const game = await visit(await newPage(t), `${host.url}/bot.html`);
    const myTurn = () => game.until(({ turn, over }) => over || turn === side);
    const { legal, moves } = await myTurn();
    await game.run(() => void (window.pause = 60_000));
    await game.click(legal[0]);
    await game.reload();
    assert.match((await myTurn()).moves, new RegExp(`^${moves}${legal[0]}..$`));
    for (let state; !(state = await myTurn()).over;) await game.click(state.legal[0]);
    await expectReviewToLeaveGame(game);
  });
}

test("taps wait for the page, the board stays readable, and each change fires once", async (t) => {
  const { game } = await embed(t, 'opponent="external" side="white"');
  await game.click("f5");
  assert.equal(await game.status(), "Waiting for Black");
  assert.equal(await game.element.getByRole("button", { name: "d4, white" }).count(), 1);
  const changes = await game.run((element) => {
    const seen = [];
    element.addEventListener("outflank-change", ({ detail }) =>
      seen.push([element.state.moves, detail]),
    );
    element.play("f5");
    element.play("d6");
    element.undo();
    element.markers = "none";
    element.redo();
    element.redo();
    element.load("e6f4");
    element.newGame();
    return seen;
  });
  assert.deepEqual(
    changes,
    ["f5", "f5d6", "f5", "f5d6", "e6f4", ""].map((moves) => [moves, null]),
  );
});

test("the page's methods and state are about the game, whatever is open over it", async (t) => {
  const { game } = await embed(t, `opponent="external" game="${WIPE_OUT}"`);
  await pressInMore(game, "Study this game");
  await game.press("First");
  assert.equal((await game.state()).moves, WIPE_OUT);
  const seen = await game.run((element) => {
    const seen = [];
    element.addEventListener("outflank-change", () => seen.push(element.export("moves")));
    element.undo();
    element.play("c5");
    return [...seen, element.state.moves];
  });
  assert.deepEqual(seen, [WIPE_OUT.slice(0, -2), WIPE_OUT, WIPE_OUT]);
});

test("two browsers play through the relay, across a lost connection, reloads and a review", async (t) => {
  const { relay, port } = await startRelay(t, 0);
  const live = asPage(example("html", "new WebSocket").replace("8081", port));
  const host = await serve(t, { pages: { "/live.html": live } });
  const players = [];
  for (const side of ["black", "white"]) {
    const page = await newPage(t, { allowErrors: /WebSocket connection/ });
    players.push(await visit(page, `${host.url}/live.html?room=1&side=${side}`));
  }
  for (const [ply, square] of squaresOf(WIPE_OUT).entries()) {
    const [mover, other] = [players[ply % 2], players[1 - (ply % 2)]];
    if (ply === 3) await Promise.all([once(relay, "exit"), relay.kill()]);
    await mover.click(square);
    if (ply === 3) await startRelay(t, port);
    if (ply === 5 || ply === 6) await other.reload();
    await other.until((state) => state.ply === ply + 1);
  }
  for (const player of players) {
    assert.equal((await player.state()).winner, "black");
    await expectReviewToLeaveGame(player);
  }
});
