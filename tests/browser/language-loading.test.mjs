// How a language is found and fetched.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, embed, ownPage } from "../support/browser.mjs";
import { buildInCapitals } from "../support/builds.mjs";

const root = buildInCapitals();
const wordingFetched = (host) =>
  [...new Set(host.fetched(/words-/).map(({ path }) => /words-(.*)-/.exec(path)[1]))].sort();

test("a new language is one file, and only its parts in use are fetched", async (t) => {
  const { game, host } = await embed(t, 'lang="eo-FR"', { host: { root } });
  assert.deepEqual([await game.status(), wordingFetched(host)], ["YOUR TURN", ["eo-first"]]);
  await game.press("MORE");
  await game.sees("LEGAL MOVES");
  assert.deepEqual(wordingFetched(host), ["eo-first", "eo-rest"]);
});

test("each element has its own language, and errors stay English", async (t) => {
  const { game, host, page } = await embed(t, 'lang="tlh"', { host: { root } });
  assert.deepEqual([await game.status(), wordingFetched(host)], ["Your turn", []]);
  await game.run((first) =>
    first.insertAdjacentHTML("afterend", '<p lang="eo"><outflank-game></outflank-game>'),
  );
  const second = await new Driver(page, page.locator("outflank-game").last()).ready();
  assert.deepEqual([await game.status(), await second.status()], ["Your turn", "YOUR TURN"]);
  await assert.rejects(
    second.run((element) => element.play("d4")),
    /d4 is already taken\.(?!!)/,
  );
});

test("a language that fails to load leaves a game in English, and can be retried", async (t) => {
  const intercept = (path) => (path.includes("words-eo") ? 503 : undefined);
  const { game, host } = await embed(t, 'lang="eo"', {
    host: { root, intercept },
    allowErrors: /503/,
  });
  assert.equal(await game.status(), "Your turn");
  assert.match((await game.heard("error"))[0].message, /words-eo.*HTTP 503/);
  host.intercept = undefined;
  await game.press("Retry");
  await game.sees("YOUR TURN");
  assert.equal(await game.button(/retry/i).count(), 0);
});

const FAILS = { allowErrors: /503/ };
const refuse = (name) => (path) => (path.includes(name) ? 503 : undefined);

for (const [other, heading] of [
  ["fr", "Comment jouer"],
  ["en", "How to play"],
]) {
  test(`a language's failure leaves the page and its game once ${other} is in use`, async (t) => {
    const { page } = await ownPage(t, { ...FAILS, host: { intercept: refuse("words-ja") } });
    await page.locator("#language").selectOption("ja");
    await page.locator("#trouble").getByRole("button", { name: "Retry" }).waitFor();
    await page.locator("outflank-game .notice").waitFor();
    await page.locator("#language").selectOption(other);
    await page.getByRole("heading", { name: heading }).first().waitFor();
    await page.locator("outflank-game .notice").waitFor({ state: "detached" });
    assert.equal(await page.locator("#trouble").textContent(), "");
  });
}

test("a language that fails after another was chosen says nothing", async (t) => {
  let fail;
  const failure = new Promise((resolve) => (fail = () => resolve(503)));
  const intercept = (path) => (path.includes("words-ja-first") ? failure : undefined);
  const { page } = await ownPage(t, { ...FAILS, host: { intercept } });
  await page.locator("#language").selectOption("ja");
  await page.locator("#language").selectOption("fr");
  await page.getByRole("heading", { name: "Comment jouer" }).first().waitFor();
  await Promise.all([page.waitForResponse(/words-ja-first/), fail()]);
  // The lessons are asked for after the failure, and so arrive after it has been handled.
  await page.locator('header a[href="#learn"]').click();
  await page.locator("#place .row").first().waitFor();
  assert.equal(await page.locator("#trouble").textContent(), "");
});

test("a sheet whose wording failed opens once another language has loaded", async (t) => {
  const host = { root, intercept: refuse("words-eo-rest") };
  const { game } = await embed(t, 'lang="eo"', { ...FAILS, host });
  await game.press("MORE");
  await game.button("RETRY").waitFor();
  await game.run((element) => void (element.lang = "en"));
  await game.sees("Legal moves");
  assert.equal(await game.element.locator(".notice").count(), 0);
});
