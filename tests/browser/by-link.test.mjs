// A game by link between two phones.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Driver,
  PHONE,
  WIPE_OUT,
  embed,
  newPage,
  ownPage,
  squaresOf,
} from "../support/browser.mjs";
import {
  chooseOpponent,
  expectAccessible,
  historyOf,
  openMyGames,
  pressInMore,
  review,
} from "../support/panels.mjs";

const withShareSheet = (page) =>
  page.addInitScript(() => {
    window.shared = [];
    navigator.share = async (data) => {
      if (window.cancels) throw new DOMException("", "AbortError");
      window.shared.push(data);
    };
  });

async function phones(t) {
  const { game, page, host } = await ownPage(t, PHONE);
  const friend = await newPage(t, { ...PHONE, serviceWorkers: "block" });
  await Promise.all([page, friend].map(withShareSheet));
  await game.reload();
  await chooseOpponent(game, "By link");
  return { game, page, friend, host };
}

async function send(game) {
  await game.press(/^Send (your|the|an) /);
  await game.button("Send again").waitFor();
  const { text, url } = await game.page.evaluate(() => window.shared.at(-1));
  assert.equal(url, undefined, "some apps drop the text or the url of a share that has both");
  return text.match(/http\S+$/)[0];
}

async function follow(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return new Driver(page).ready();
}

async function rename(game, name) {
  await pressInMore(game, "Your name");
  await game.element.getByRole("textbox").fill(name);
  await game.page.keyboard.press("Enter");
}

test("two friends play a whole game by link, and both are offered the review and a rematch", async (t) => {
  const { game: first, page, friend } = await phones(t);
  await first.sees("You send a link after each move.");
  await rename(first, "<b>Ada</b> & 山田");
  let [game, mover] = [first, null];
  for (const [ply, square] of squaresOf(WIPE_OUT).entries()) {
    assert.equal(await game.button(/^(Send|Hint|Review)/).count(), 0);
    await game.click(square);
    const url = await send(game);
    assert.ok(url.length < 300);
    [mover, game] = [game, await follow(ply % 2 ? page : friend, `${url}).`)];
    await game.until((state) => state.ply === ply + 1);
  }
  await game.sees(/<b>Ada<\/b> & 山田.* won.*13/);
  await review(mover);
  await game.press("Rematch");
  await game.click("f5");
  assert.match(new URL(friend.url()).hash, /^(#game=\d+)?$/, "the old link has left the address");
  assert.equal(await (await follow(page, await send(game))).status(), "Your turn");
});

test("a move can be taken back until it is sent, and games wait in My games beside one's own", async (t) => {
  const { game, page, friend, host } = await phones(t);
  await game.click("d3");
  await page.evaluate(() => (window.cancels = true));
  await game.press("Send your move");
  await game.press("Undo");
  await page.evaluate(() => (window.cancels = false));
  await game.click("f5");
  const url = await send(game);
  assert.equal(await game.button("Undo").count(), 0);
  await (await follow(page, url)).sees(/your own link/);
  assert.match((await historyOf(game))[0], /Waiting/);

  await friend.goto(host.url);
  const guest = await new Driver(friend).ready();
  await guest.expectReply();
  const own = (await guest.state()).moves;
  await follow(friend, url);
  await guest.press("New game");
  await friend.getByRole("dialog", { name: "Opponent" }).waitFor();
  await guest.press("Close");
  await guest.press("Back to Game");
  await guest.until(({ moves }) => moves === own);
  assert.match((await historyOf(guest))[0], /Your move/);
});

test("without a share sheet the link is copied, and a cut one says so", async (t) => {
  const { game, page } = await ownPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await chooseOpponent(game, "By link");
  await game.click("f5");
  await game.press("Send your move");
  await game.sees(/link is copied/);
  const message = await page.evaluate(() => navigator.clipboard.readText());
  await game.press("Copy link");
  await page.waitForFunction(async () => /^http/.test(await navigator.clipboard.readText()));
  const url = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(message, `Your move in our game of Reversi: ${url}`);
  await page.goto(url.slice(0, -12));
  await page.getByText(/cut short/).waitFor();
});

test("a move that was taken for sent can be taken back, and a name can be removed", async (t) => {
  const { game, friend } = await phones(t);
  await rename(game, "Ada");
  await game.click("d3");
  await (await follow(friend, await send(game))).sees("Ada");
  await game.press("Take back");
  await pressInMore(game, "Your name");
  await expectAccessible(game.page, "the name");
  await game.press("Remove");
  await game.click("f5");
  const guest = await follow(friend, await send(game));
  assert.equal((await guest.state()).moves, "f5");
  assert.doesNotMatch(await guest.element.locator("[part=score]").textContent(), /Ada/);
});

test("resigning asks first, and its link tells the friend", async (t) => {
  const { game, friend, page } = await phones(t);
  await game.click("f5");
  const guest = await follow(friend, await send(game));
  await pressInMore(guest, "Resign");
  await expectAccessible(friend, "resigning");
  await guest.press("Keep playing");
  await pressInMore(guest, "Resign");
  await friend.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await guest.button("Send the result").waitFor();
  assert.equal(await guest.button("Rematch").count(), 0, "the friend has yet to be told");
  const winner = await follow(page, await send(guest));
  await guest.button("Rematch").waitFor();
  await winner.sees(/You win/);
  await winner.button("Rematch").waitFor();
  await expectAccessible(page, "the end");
});

test("an embedded game says where the reply opens, and shows a link that it cannot copy", async (t) => {
  const { game, page } = await embed(t, 'opponent="link"');
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await game.click("f5");
  await game.sees(/reply will open at the Outflank site/);
  await game.press("Copy link");
  assert.match(await page.getByLabel("Text to share").inputValue(), /^http.*index\.html#/);
});

test("an invited newcomer is told how it works, and is offered nothing that is refused", async (t) => {
  const { game, friend } = await phones(t);
  await game.click("f5");
  const guest = await follow(friend, await send(game));
  await game.page.locator("#aside").getByRole("button").first().waitFor();
  await guest.sees("You send a link after each move.");
  await friend.locator("#aside").getByRole("button", { name: "Trap a disc" }).waitFor();
  await guest.press("Back to Game");
  for (const name of ["Trap a disc", /^Your move/])
    await friend.locator("#aside").getByRole("button", { name }).waitFor();
  await openMyGames(guest);
  await guest.press("Options");
  const offers = friend.getByRole("dialog").locator(".row");
  assert.deepEqual(await offers.allInnerTexts(), ["Resume", "Delete"]);
});
