// The element's attributes, methods and events, and its modes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BLACK_PASSES, WIPE_OUT, embed, newPage, visit } from "../support/browser.mjs";
import { hostPage, serve } from "../support/server.mjs";
import { sample } from "../support/storage.mjs";

test("state and the move event have their documented shapes", async (t) => {
  const { game } = await embed(t, 'opponent=" Human "');
  await game.run((element) => element.play("F5"));
  assert.deepEqual(await game.state(), {
    position: `${"-".repeat(27)}OX------XXX${"-".repeat(26)} O`,
    turn: "white",
    legal: ["f4", "d6", "f6"],
    black: 4,
    white: 1,
    moves: "f5",
    ply: 1,
    over: false,
    winner: null,
    thinking: false,
    opening: null,
  });
  assert.deepEqual(await game.heard("move"), [
    { type: "move", square: "f5", color: "black", flipped: ["e5"], by: "human" },
  ]);
});

test("bad calls throw an error that names the cause, and change nothing", async (t) => {
  const { game } = await embed(t, 'game="f5d6"');
  const before = await game.state();
  const calls = [
    ["play", "z9", /"z9" is not a square/],
    ["play", "a1", /a1 flips nothing for Black/],
    ["play", "d4", /d4 is already taken/],
    ["play", 5, /square must be a string, not 5/],
    ["goTo", 3, /no ply 3/],
    ["goTo", -1, /not -1/],
    ["goTo", 1.5, /not 1\.5/],
    ["load", "f5d6a1", /Move 3, a1, flips nothing for Black/],
    ["load", null, /not null/],
    ["export", "docx", /docx/],
  ];
  for (const [method, argument, cause] of calls) {
    await assert.rejects(
      game.run((element, [method, argument]) => element[method](argument), [method, argument]),
      cause,
    );
  }
  assert.deepEqual(await game.state(), before);
});

test("a bad attribute fires an error that names it, and its default is used", async (t) => {
  const { game } = await embed(
    t,
    'level="godlike" reply-delay="-5" think-ms="1e9" game="f5<b>i9</b>"',
  );
  const messages = (await game.heard("error")).map(({ message }) => message);
  for (const [index, cause] of [
    /godlike.*level/,
    /-5.*reply-delay.*0 to 10000/,
    /1e9.*think-ms.*1 to 60000/,
  ].entries()) {
    assert.match(messages[index], cause);
  }
  await game.sees(messages[3]);
  assert.deepEqual(
    await game.run(({ level, replyDelay, thinkMs, state }) => [
      level,
      replyDelay,
      thinkMs,
      state.ply,
    ]),
    ["easy", 300, 300, 0],
  );
});

test("properties mirror attributes, and the same value again changes nothing", async (t) => {
  const { game } = await embed(t, `opponent="human" game="${WIPE_OUT}" ply="2"`);
  await game.click("c3");
  const mirrored = await game.run((element, moves) => {
    Object.assign(element, { game: moves, ply: 2, opponent: "HUMAN", replyDelay: 50 });
    return element.getAttribute("reply-delay");
  }, WIPE_OUT);
  assert.deepEqual([mirrored, (await game.state()).moves], ["50", "e6f4c3"]);
  await game.run((element) => (element.ply = "last"));
  assert.equal((await game.state()).moves, WIPE_OUT);
});

test("a listener may play, and events still come in order", async (t) => {
  const { game } = await embed(t, `opponent="human" game="${BLACK_PASSES.slice(0, -2)}"`);
  await game.run((element) => {
    element.addEventListener("outflank-move", () => element.play("c3"), { once: true });
    element.play("f8");
  });
  assert.deepEqual(await game.run(() => window.heard.map(({ type, square }) => square ?? type)), [
    "f8",
    "pass",
    "c3",
  ]);
});

test("custom-elements.json lists exactly the element's attributes and members", async (t) => {
  const manifest = JSON.parse(
    readFileSync(new URL("../../www/types/custom-elements.json", import.meta.url)),
  );
  const [{ attributes, members }] = manifest.modules[0].declarations;
  const { game } = await embed(t);
  const real = await game.run(({ constructor }) => ({
    attributes: constructor.observedAttributes,
    members: Object.getOwnPropertyNames(constructor.prototype).filter(
      (name) => !/Callback|constructor/.test(name),
    ),
  }));
  const names = (list) => list.map(({ name }) => name).sort();
  assert.deepEqual(
    [names(attributes), names(members)],
    [real.attributes.toSorted(), real.members.toSorted()],
  );
});

test("a replay steps, takes a line of the reader's own, and never fetches the engine", async (t) => {
  const { game, host } = await embed(t, `mode="replay" level="max" game="${WIPE_OUT}"`);
  for (const [control, ply] of [
    ["First", 0],
    ["Forward", 1],
    ["Last", 9],
    ["Back", 8],
    ["2 f4, White", 2],
  ]) {
    await game.press(control);
    assert.equal((await game.state()).ply, ply);
  }
  await game.clickAll("c3c4");
  assert.equal((await game.state()).moves, "e6f4c3c4");
  await game.press("Return to the main line");
  await game.press("Last");
  assert.equal((await game.state()).moves, WIPE_OUT);
  assert.deepEqual(host.fetched(/engine|weights|coach/), []);
});

test("thirty still diagrams share one WebAssembly instance", async (t) => {
  const diagram = `<outflank-game mode="diagram" game="${WIPE_OUT}" ply="4" style="width: 240px"></outflank-game>`;
  const host = await serve(t, { pages: { "/many.html": hostPage(diagram.repeat(30)) } });
  const page = await newPage(t);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...all) => (window.instances++, instantiate(...all));
  });
  const game = await visit(page, `${host.url}/many.html`);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("outflank-game")].every(({ state }) => state),
  );
  await game.click("g5");
  assert.deepEqual([await page.evaluate(() => window.instances), (await game.state()).ply], [1, 4]);
  assert.equal(await page.locator("[part=controls]").count(), 0);
  assert.deepEqual(host.fetched(/engine|weights/), []);
});

test("embed.html takes the attributes as parameters, and shows text only as text", async (t) => {
  const host = await serve(t);
  const page = await newPage(t);
  const record = '[Black "<img src=x onerror=alert(1)>"]\n[White "Wanda"]\n\n1. f5 d6 *';
  const parameters = new URLSearchParams({
    mode: "replay",
    game: record,
    ply: 1,
    onclick: "alert(1)",
  });
  const game = await visit(page, `${host.url}/embed.html?${parameters}`);
  assert.equal((await game.state()).moves, "f5");
  await game.sees("<img src=x onerror=alert(1)>");
  assert.deepEqual(
    [await page.locator("img").count(), await game.element.getAttribute("onclick")],
    [0, null],
  );
});

test("every later attribute reads as its value, and a bad one as its default, with an error", async (t) => {
  const { game } = await embed(t, 'opponent="human"');
  for (const [name, fallback, bad, ...goodAndRead] of [
    ["level", "easy", "21", [7, "7"], [" Auto", "auto"]],
    ["opening", "standard", "xot", ["random", "random"]],
    ["handicap", 0, "1.5", ["4", 4]],
    ["sound", "off", "loud", ["ON", "on"]],
    ["theme", "auto", "sepia", ["print", "print"]],
    ["numbers", "none", "0", ["all", "all"], ["12", 12]],
    ["marks", null, "c4:ABC", ["c4:A h1:12", "c4:A h1:12"]],
    ["answer", null, "c2 z9", ["c2 d1", "c2 d1"]],
  ]) {
    const read = (value) =>
      game.run(
        (element, [name, value]) => Object.assign(element, { [name]: value })[name],
        [name, value],
      );
    const before = (await game.heard("error")).length;
    for (const [good, expected] of goodAndRead) assert.equal(await read(good), expected);
    // A framework writes an empty text for a property that is unset.
    for (const value of ["", " ", bad]) assert.equal(await read(value), fallback);
    const errors = (await game.heard("error")).slice(before);
    assert.deepEqual(
      errors.map(({ message }) => message.includes(`"${bad}" is not a value of ${name}`)),
      [true],
    );
  }
});

test("ply moves within the game on screen, and is no error when set together with game", async (t) => {
  const { game } = await embed(t, 'opponent="human" game="f5d6"');
  await game.clickAll("c3d3");
  await game.run((element) => (element.ply = 3));
  assert.equal((await game.state()).moves, "f5d6c3");
  await game.run((element, game) => Object.assign(element, { ply: 8, game }), WIPE_OUT);
  await game.run((element) => Object.assign(element, { game: "f5d6", ply: 1 }));
  assert.deepEqual([(await game.state()).moves, await game.heard("error")], ["f5", []]);
});

test("state names the opening", async (t) => {
  const { game } = await embed(t, 'mode="replay" game="f5d6c3d3c4"');
  assert.match((await game.state()).opening, /Tiger/);
  await game.press("First");
  assert.equal((await game.state()).opening, null);
});

test("the editor's position is read with export", async (t) => {
  const { game } = await embed(t, 'mode="edit"');
  await game.click("a1");
  assert.match(await game.run((element) => element.export("position")), /^X-{26}OX/);
});

test("a friend's link that is pasted onto the board opens their game", async (t) => {
  const { game, page } = await embed(t, "", { permissions: ["clipboard-write"] });
  const message = `Your move: https://example.org/${sample("v3").link}.Thanks`;
  await page.evaluate((message) => navigator.clipboard.writeText(message), message);
  await game.click("d4");
  await page.keyboard.press("ControlOrMeta+V");
  await game.until(({ moves }) => moves === "f5");
  await game.sees("Ada");
  await game.click("d6");
  await game.button("Copy link").waitFor();
});
