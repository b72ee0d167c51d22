// Reloads, damaged saves and a server that comes and goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KEY, keysFlag } from "../typescript/folder.mjs";
import { Server } from "../typescript/server.mjs";
import { button, inspect, launch, open } from "./browser.mjs";
import { labels, move, myTurn, savedGame } from "./table.mjs";

const DAMAGE = {
  "cut short": (save) => save.slice(0, -20),
  "not an object": () => "null",
  "from another version": (save) => save.replace('"version":1', '"version":2'),
  "with a changed value": (save) => save.replace('"teams":2', '"teams":7'),
};

test("the page recovers", async (t) => {
  const server = await Server.during(t);
  const browser = await launch();
  t.after(() => browser.close());

  await t.test("from a reload, and from a damaged save", async (t) => {
    const page = await open(t, browser, server);
    await myTurn(page);
    await move(page);
    await myTurn(page);
    const before = await labels(page, ".table");
    await page.reload();
    await myTurn(page);
    assert.deepEqual(await labels(page, ".table"), before);
    assert.equal(await page.locator(".banner").count(), 0);

    const save = await page.evaluate(() => localStorage.getItem("sequence.game"));
    for (const [name, damage] of Object.entries(DAMAGE)) {
      await page.evaluate((text) => localStorage.setItem("sequence.game", text), damage(save));
      await page.reload();
      await myTurn(page);
      assert.match(await page.locator(".banner").innerText(), /could not be read/, name);
      assert.equal(await page.locator(".cell .chip").count(), 0, name);
    }
    await inspect(page, "damaged-save");
    await button(page, "Dismiss").click();
    await page.locator(".banner").waitFor({ state: "detached" });
  });

  await t.test("from a restart of the server", async (t) => {
    const page = await open(t, browser, server, { expected: /net::ERR_/ });
    await myTurn(page);
    await page.locator(".cell.held").first().click();
    await server.stop();
    await page.locator(".cell.lit").first().click();
    await page.getByText("The server is away").waitFor();
    await server.start();
    await page.locator(".banner").waitFor({ state: "detached" });
    await myTurn(page);
    assert.deepEqual(
      (await savedGame(page)).steps.map(({ seat }) => seat),
      [0, 1],
    );
  });

  await t.test("from a busy server", async (t) => {
    const page = await open(t, browser, server, { expected: /status of 503/ });
    await myTurn(page);
    const busy = { status: 503, headers: { "retry-after": "1" }, json: { code: "unavailable" } };
    await page.route("**/ApplyMove", (route) => route.fulfill(busy));
    await page.locator(".cell.held").first().click();
    await page.locator(".cell.lit").first().click();
    await page.getByText("The server is busy").waitFor();
    await page.unrouteAll({ behavior: "wait" });
    await page.locator(".log", { hasText: "You played" }).waitFor();
    assert.equal(await page.locator(".banner").count(), 0);
  });

  await t.test("from a missing or wrong key", async (t) => {
    const guarded = await Server.during(t, await keysFlag(t));
    const page = await open(t, browser, guarded, { expected: /status of 401/ });
    await page.getByLabel("This server needs a key").fill("wrong");
    await button(page, "Use key").click();
    await page.getByLabel("That key was refused").fill(KEY);
    await button(page, "Use key").click();
    assert.ok(await myTurn(page));
    await page.getByText("For developers").click();
    const command = await page.getByLabel("Request").inputValue();
    assert.ok(command.includes("$SEQUENCE_API_KEY") && !command.includes(KEY));
  });
});
