// The plugin's zip in a real WordPress: installed by its administrator, used by an author.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Driver, newPage } from "../support/browser.mjs";
import { Builder, expectFelt } from "../support/builder.mjs";
import { snippets } from "../support/docs.mjs";
import { packRelease } from "../support/release.mjs";
import { PASSWORD, startWordPress } from "./site.mjs";

/** All that WordPress would cut, curl, unescape or take for markup. */
const AWKWARD = `[Black "O'Neil & <Sons>"]\n[White "Zoë &amp; co"]\n\n1. f5 {a \\ "b" -- [outflank] :) $1} d6 *`;
/** A theme that renders a shortcode itself, late in the footer. */
const FOOTER = `<?php
add_action('wp_footer', function () {
  if (isset($_GET['in-footer'])) echo do_shortcode("[outflank\\n mode=diagram\u3000ply=2]f5 d6[/outflank]");
}, 99);`;
const block = (shortcode) => `<!-- wp:shortcode -->\n${shortcode}\n<!-- /wp:shortcode -->`;
const attributesOf = (game) =>
  game.run(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

async function logIn(t, url, user) {
  const page = await newPage(t);
  page.setDefaultTimeout(90_000);
  const form = { log: user, pwd: PASSWORD };
  await page.request.post(`${url}/wp-login.php`, { form, maxRedirects: 0 });
  return page;
}

test("the plugin in WordPress", async (t) => {
  const { url, log, root } = await startWordPress(t);
  const [admin, author] = [await logIn(t, url, "admin"), await logIn(t, url, "author")];
  const reader = await newPage(t);

  /** Publishes as the editor does, and opens the post as a reader. Returns its boards. */
  async function publish(
    content,
    { request } = author,
    { status = "publish", viewer = reader } = {},
  ) {
    const nonce = await (
      await request.get(`${url}/wp-admin/admin-ajax.php?action=rest-nonce`)
    ).text();
    const saved = await request.post(`${url}/?rest_route=/wp/v2/posts`, {
      headers: { "X-WP-Nonce": nonce },
      data: { title: "Club night", status, content },
    });
    const preview = status === "draft" ? "&preview=true" : "";
    await viewer.goto(`${url}/?p=${(await saved.json()).id}${preview}`);
    const boards = await viewer.locator("outflank-game").all();
    return Promise.all(boards.map((board) => new Driver(viewer, board).ready()));
  }

  await t.test("is installed from its zip", async () => {
    await admin.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
    await admin.setInputFiles("#pluginzip", `${packRelease()}/outflank-wordpress.zip`);
    await admin.getByRole("button", { name: "Install Now" }).click();
    await admin.getByRole("link", { name: "Activate Plugin" }).click();
    await admin.getByText("Plugin activated.").waitFor();
    // Without this, the directory would offer any plugin of the same name as an update.
    const header = readFileSync(`${root}/wp-content/plugins/outflank/outflank.php`, "utf8");
    assert.match(header, /Update URI: +false/);
  });

  await t.test("plays in a post with two shortcodes, which loads the script once", async () => {
    const shortcodes = snippets("embedding.md", "text")[0].trim().split("\n");
    const [game, diagram] = await publish(shortcodes.map(block).join("\n\n"));
    assert.deepEqual(await attributesOf(game), { level: "hard", "reply-delay": "600" });
    await game.expectReply();
    await game.press("Hint");
    await game.element.locator(".advice", { hasText: /[a-h][1-8]/ }).waitFor();
    assert.equal((await diagram.state()).moves, "f5d6c3");
    await expectFelt(diagram, [0x2b, 0x5d, 0x8a]);
    assert.equal(await reader.locator("script[src*=outflank]").count(), 1);
  });

  await t.test("loads nothing on a page without the shortcode", async () => {
    const requests = [];
    reader.on("request", (request) => requests.push(request.url()));
    assert.deepEqual(await publish("<p>Write [[outflank]] for a board.</p>"), []);
    await reader.getByText("Write [outflank] for a board.").waitFor();
    assert.doesNotMatch([await reader.content(), ...requests].join(), /plugins\/outflank/);
  });

  await t.test("carries the builder's record whole, in a block and in classic text", async () => {
    await admin.getByRole("link", { name: "Make a shortcode" }).click();
    const builder = new Builder(admin);
    await builder.make("replay");
    await builder.fill("Game or position", AWKWARD);
    const shortcode = await builder.field("The snippet").inputValue();
    for (const user of [admin, author]) {
      for (const content of [block(shortcode), `Before "it":\n\n${shortcode}\n\nAfter.`]) {
        const [game] = await publish(content, user);
        assert.deepEqual(await attributesOf(game), { mode: "replay", game: AWKWARD });
        await game.sees("O'Neil & <Sons>");
      }
    }
  });

  await t.test("reads a shortcode as people type it", async () => {
    const [lines, entities] = await publish(
      `[outflank MODE=replay game='f5\nd6\n\nc3']\n\n[outflank game="&#91;Black &quot;Ann&quot;&#93; f5" /]`,
    );
    assert.deepEqual(await attributesOf(lines), { mode: "replay", game: "f5\nd6\n\nc3" });
    assert.deepEqual(await attributesOf(entities), { game: '[Black "Ann"] f5' });
  });

  await t.test("reads one over several lines, or with any kind of space", async () => {
    const gaps = ["\n  ", "\n\n", "\u00a0", "\u3000", "&nbsp;", "<br>"];
    const shortcodes = gaps.map((gap) => `[outflank${gap}mode="diagram"${gap}game="f5 d6"${gap}]`);
    for (const content of [shortcodes.map(block), shortcodes]) {
      const boards = await publish(content.join("\n\n"));
      assert.deepEqual(
        await Promise.all(boards.map(attributesOf)),
        gaps.map(() => ({ mode: "diagram", game: "f5 d6" })),
      );
    }
  });

  await t.test("reads the text before a closing tag as the game", async () => {
    const record = '[Black "Ann & Bo"]\n\n1. f5 {It\'s "usual" -- 3x4...} d6 *';
    const enclosing = `[outflank mode="replay"]${record}[/outflank]`;
    for (const shortcode of [enclosing, block(enclosing)]) {
      const boards = await publish(`[outflank mode="diagram"]\n\nBetween.\n\n${shortcode}`);
      assert.deepEqual(await Promise.all(boards.map(attributesOf)), [
        { mode: "diagram" },
        { mode: "replay", game: record },
      ]);
      await reader.getByText("Between.").waitFor();
    }
  });

  await t.test("keeps colors that are functions", async () => {
    const style = "--outflank-felt: rgb(43, 93, 138);--outflank-grid: hsl(210 50% 20% / 0.9)";
    const [game] = await publish(block(`[outflank style="${style}; color: other(1)"]`));
    assert.deepEqual(await attributesOf(game), { style });
    await expectFelt(game, [43, 93, 138]);
  });

  await t.test("loads the script for a board in the footer, or one that is fetched", async () => {
    mkdirSync(`${root}/wp-content/mu-plugins`);
    writeFileSync(`${root}/wp-content/mu-plugins/footer.php`, FOOTER);
    await reader.goto(`${url}/?in-footer`);
    assert.equal((await (await new Driver(reader).ready()).state()).moves, "f5d6");

    await publish(block('[outflank game="f5f6"]'));
    const post = `${url}/?rest_route=/wp/v2/posts/${new URL(reader.url()).searchParams.get("p")}`;
    assert.deepEqual(await publish("No board."), []);
    await reader.evaluate(async (post) => {
      const { content } = await (await fetch(post)).json();
      document.querySelector("main").innerHTML = content.rendered;
    }, post);
    assert.equal((await (await new Driver(reader).ready()).state()).moves, "f5f6");
  });

  await t.test("explains a bad attribute in a preview, and not to readers", async () => {
    const shortcode = block('[outflank level="<b>top" levl="hard"]');
    await publish(shortcode, author, { status: "draft", viewer: author });
    await author.getByText('"<b>top" is not a value of level').waitFor();
    await author.getByText('"levl" is not an attribute').waitFor();
    await publish(shortcode);
    assert.equal(await reader.locator(".outflank-error").count(), 0);
  });

  await t.test("reads curly quotes around a value, and keeps those within it", async () => {
    const game = "f5 {It’s “usual” here.} d6";
    const pairs = ["“”", "””", "„“", "‘’", "”″", '“"', ["« ", " »"], ["&#8221;", "&#8243;"]];
    const shortcodes = pairs.map(
      ([a, z]) => `[outflank mode=${a}diagram${z} game=${a}${game}${z}]`,
    );
    for (const content of [shortcodes.map(block), shortcodes]) {
      const boards = await publish(content.join("\n\n"));
      assert.deepEqual(
        await Promise.all(boards.map(attributesOf)),
        pairs.map(() => ({ mode: "diagram", game })),
      );
    }
  });

  await t.test("says so when a quote, a bracket or a < has broken a shortcode", async () => {
    for (const broken of [
      '[outflank game="f5 {see [1]} d6"]',
      "[outflank mode=“diagram game=“f5”]",
      '[outflank mode="diagram" game="f5 {a < b} d6" ply="1"]',
      '[outflank mode="diagram" game="f5 {a <b} d6"]\n\nSo b > a.',
    ]) {
      // WordPress rewrites an author's markup when it is saved, and leaves an administrator's.
      for (const user of [admin, author]) {
        for (const content of [block(broken), broken]) {
          assert.deepEqual(await publish(content, user), [], content);
          assert.match(await reader.locator("main").innerText(), /cannot be read/, content);
        }
      }
    }
  });

  await t.test("keeps values as text, and passes on no other attribute", async () => {
    const marks = String.raw`\x22 onclick=\x22x\x22\x3e\x3cb id=made\x3e`;
    const style = "max-width: 300px; position: fixed";
    const [game] = await publish(block(`[outflank marks="${marks}" onclick="x" style="${style}"]`));
    assert.deepEqual(await attributesOf(game), {
      marks: '" onclick="x"><b id=made>',
      style: "max-width: 300px",
    });
    assert.equal(await reader.locator("#made").count(), 0);
  });

  await t.test("makes PHP warn of nothing", () => {
    assert.doesNotMatch(readFileSync(log, "utf8"), /plugins\/outflank/);
  });
});
