// A server that comes and goes, or answers wrongly.

import assert from "node:assert/strict";
import { KEY, keysFlag } from "../typescript/folder.mjs";
import { Server } from "../typescript/server.mjs";
import { button, inSight, inspect, shown, suite, text } from "./browser.mjs";
import { look, newGame, saveOf } from "./prepared.mjs";
import { INSTANT, labels, move, myTurn, prompt, savedGame, tapAMove } from "./table.mjs";

const noOutage = (page) => page.locator(".outage p").waitFor({ state: "detached" });

suite("the page recovers", {
  async "from a restart, and shows and undoes the move that waits"({ server, visit }) {
    const page = await visit({ saves: INSTANT, expected: /net::ERR_/ });
    await myTurn(page);
    await move(page);
    await myTurn(page);
    const board = await labels(page, ".board");
    await server.stop();
    await tapAMove(page);
    await shown(page, ".outage", "The server is away");
    assert.match((await labels(page, ".cell.pending")).join(), /blue chip, being played/);
    await inSight(page, ".outage p", "nav a", "nav a:last-child", ".board", ".side > .actions");
    await inspect(page, "outage");
    await button(page, "Undo").click();
    await page.locator(".pending").waitFor({ state: "detached" });
    await server.start();
    await myTurn(page);
    assert.deepEqual(await labels(page, ".board"), board);

    await server.stop();
    await tapAMove(page);
    await shown(page, ".outage", "The server is away");
    for (const name of ["Tic-tac-toe", "Sequence"]) await page.getByRole("link", { name }).click();
    await shown(page, ".cell.pending");
    await server.start();
    await noOutage(page);
    await myTurn(page);
    const { steps } = await look(server, await savedGame(page));
    assert.deepEqual(
      steps.map(({ seat }) => seat),
      [0, 1, 0, 1],
    );
  },

  async "from a restart while a watched game is paused"({ server, visit }) {
    const saves = saveOf(newGame({ watching: true }));
    const page = await visit({ saves, expected: /net::ERR_/ });
    await shown(page, ".chance b", "%");
    await server.stop();
    await shown(page, ".outage", "The server is away");
    await button(page, "Pause").click();
    await prompt(page, "Paused");
    await server.start();
    await noOutage(page);
  },

  async "from a busy server"({ visit }) {
    const page = await visit({ expected: /status of 503/ });
    await myTurn(page);
    const busy = { status: 503, headers: { "retry-after": "1" }, json: { code: "unavailable" } };
    await page.route("**/Play", (route) => route.fulfill(busy));
    await tapAMove(page);
    await shown(page, ".outage", "The server is busy");
    await page.unrouteAll({ behavior: "wait" });
    await shown(page, ".log", "You played");
    await noOutage(page);
  },

  async "from a reply that is not the server's, in plain words"({ visit }) {
    const page = await visit();
    await myTurn(page);
    const portal = { contentType: "text/html", body: "<h1>Sign in to the network</h1>" };
    await page.route("**/Play", (route) => route.fulfill(portal));
    await tapAMove(page);
    assert.equal(
      await text(page, ".failure p"),
      "The server sent an answer that the page cannot use. Your game is safe.",
    );
    await inspect(page, "failure");
    await page.unrouteAll();
    await button(page, "Try again").click();
    assert.ok(await myTurn(page));
  },

  async "from a missing or wrong key"({ t, visit }) {
    const server = await Server.during(t, await keysFlag(t));
    const page = await visit({ server, expected: /status of 401/ });
    await page.getByLabel("This server needs a key").fill("wrong");
    await button(page, "Use key").click();
    await page.getByLabel("That key was refused").fill(KEY);
    await inspect(page, "key");
    await button(page, "Use key").click();
    assert.ok(await myTurn(page));
    await page.getByText("For developers").click();
    const command = await page.getByLabel("Request").inputValue();
    assert.ok(command.includes("$SEQUENCE_API_KEY") && !command.includes(KEY));
  },
});
