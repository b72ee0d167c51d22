// Whole games, by clicking, at three sizes and in two browsers.

import assert from "node:assert/strict";
import {
  button,
  choose,
  DESKTOP,
  inSight,
  inspect,
  launchFirefox,
  SHORT_PHONE,
  SIDEWAYS,
  shown,
  suite,
  text,
} from "./browser.mjs";
import { look } from "./prepared.mjs";
import { fillSquares, INSTANT, move, myTurn, savedGame, tally, tapAMove } from "./table.mjs";

async function playSequence(server, page, prefix, board) {
  const check = (name) => inspect(page, prefix + name);
  const isShort = board === "Children's";
  await myTurn(page);
  await button(page, "New game").click();
  await choose(page, "Board", board);
  await choose(page, "Opponent's level", "Beginner");
  await check("new-game");
  await button(page, "Deal").click();
  for (let turn = 0; await myTurn(page); turn++) {
    if (turn === (isShort ? 2 : 7)) {
      await button(page, "Hint").click();
      await shown(page, ".prompt p", /^Hint: .+\.$/);
      await page.evaluate(() => scrollTo(0, 0));
      await inSight(page, ".board", ".prompt", ".hand", ".side > .actions");
      await check("hint");
      await button(page, "Hint").click();
    }
    // So that there is a mistake to try again.
    await move(page, { careless: isShort ? turn <= 4 : turn >= 8 });
  }

  const { result, rules, steps } = await look(server, await savedGame(page));
  assert.equal(await page.locator(".cell").count(), isShort ? 42 : 100);
  assert.equal(await text(page, ".result h2"), ["You win!", "Red wins"][result]);
  assert.ok((await page.locator(".band").count()) >= rules.sequencesToWin);
  assert.deepEqual(await tally(page), [`Beginner${1 - result} of 1`]);
  await shown(page, ".story", /luck|cards/);
  const own = steps.filter(({ seat, endsTurn }) => seat === 0 && endsTurn);
  assert.equal(/You played like \d+/.test(await text(page, ".story")), own.length >= 8);
  await check("result");

  await button(page, "Review the game").click();
  await inSight(page, ".board", ".judgement", ".hand", ".mistakes");
  await check("review");

  await button(page, "Try again").click();
  await myTurn(page);
  await tapAMove(page);
  await shown(page, ".retry", /first try.*(cost|again|passed up)/);
  await inSight(page, ".board", ".retry");
  if (await myTurn(page)) await inSight(page, ".hand");
  await check("second-try");
}

async function playTicTacToe(page, prefix) {
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await choose(page, "Opponent", "Perfect");
  await fillSquares(page);
  assert.equal(await text(page, ".tictactoe h2"), "The computer wins.");
  assert.equal(await page.locator(".square.winning").count(), 3);
  await inSight(page, ".status", ".square:last-child");
  await inspect(page, `${prefix}tic-tac-toe`);
}

function gamesAt(viewports, prefix) {
  const checks = {};
  for (const viewport of viewports) {
    const at = `at ${viewport.width} by ${viewport.height}`;
    checks[`on the printed board, and tic-tac-toe, ${at}`] = async ({ server, visit }) => {
      const page = await visit({ viewport, saves: INSTANT });
      await playSequence(server, page, prefix, "Classic");
      await playTicTacToe(page, prefix);
    };
    checks[`on the children's board ${at}`] = async ({ server, visit }) =>
      playSequence(
        server,
        await visit({ viewport, saves: INSTANT }),
        `${prefix}children-`,
        "Children's",
      );
  }
  return checks;
}

suite("whole games in Chromium", gamesAt([SHORT_PHONE, SIDEWAYS, DESKTOP], ""));
suite("whole games in Firefox", gamesAt([SHORT_PHONE, DESKTOP], "firefox-"), launchFirefox);
