// Whole games, by clicking, at three sizes and in two browsers.

import assert from "node:assert/strict";
import {
  button,
  choose,
  DESKTOP,
  inSight,
  inspect,
  launchFirefox,
  PHONE,
  SIDEWAYS,
  shown,
  suite,
  text,
} from "./browser.mjs";
import { look } from "./prepared.mjs";
import { fillSquares, INSTANT, move, myTurn, savedGame, tally } from "./table.mjs";

async function playBothGames(server, page, prefix) {
  const check = (name) => inspect(page, prefix + name);
  await myTurn(page);
  await button(page, "New game").click();
  await choose(page, "Opponent's level", "Beginner");
  await check("new-game");
  await button(page, "Deal").click();
  for (let turn = 0; await myTurn(page); turn++) {
    if (turn === 7) {
      await button(page, "Hint").click();
      await shown(page, ".prompt p", /^Hint: .+\. .+\.$/);
      await page.evaluate(() => scrollTo(0, 0));
      await inSight(page, ".board", ".prompt", ".hand", ".side > .actions");
      await check("hint");
      await button(page, "Hint").click();
    }
    await move(page, { careless: turn >= 8 && turn <= 10 });
  }

  const winner = (await look(server, await savedGame(page))).result;
  assert.equal(await text(page, ".result h2"), ["You win!", "Red wins"][winner]);
  assert.ok((await page.locator(".band").count()) >= 2);
  assert.deepEqual(await tally(page), [`Beginner${1 - winner} of 1`]);
  await shown(page, ".story", /jack/);
  await check("result");

  await button(page, "Review the game").click();
  await inSight(page, ".board", ".judgement", ".hand", ".mistakes");
  await check("review");

  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await choose(page, "Opponent", "Perfect");
  await fillSquares(page);
  assert.equal(await text(page, ".tictactoe h2"), "The computer wins.");
  assert.equal(await page.locator(".square.winning").count(), 3);
  await inSight(page, ".status", ".square:last-child");
  await check("tic-tac-toe");
}

const gamesAt = (viewports, prefix) =>
  Object.fromEntries(
    viewports.map((viewport) => [
      `at ${viewport.width} by ${viewport.height}`,
      async ({ server, visit }) =>
        playBothGames(server, await visit({ viewport, saves: INSTANT }), prefix),
    ]),
  );

suite("whole games in Chromium", gamesAt([PHONE, SIDEWAYS, DESKTOP], ""));
suite("whole games in Firefox", gamesAt([DESKTOP], "firefox-"), launchFirefox);
