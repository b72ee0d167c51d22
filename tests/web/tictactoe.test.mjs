import assert from "node:assert/strict";
import { tictactoe } from "sequence-opponent";
import { button, choose, inspect, shown, suite, text } from "./browser.mjs";
import { stored } from "./prepared.mjs";
import { freeSquare, nextCall } from "./table.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const path = "#tic-tac-toe";

async function startWith(page, symbol) {
  await page.getByLabel("Or type any").fill(symbol);
  await button(page, "New game").click();
  await shown(page, ".ways bdi", symbol);
  await freeSquare(page).click();
  await shown(page, ".square b", symbol);
}

suite("tic-tac-toe", {
  async "plays again as the form shows"({ visit }) {
    const won = {
      symbol: "X",
      opponent: tictactoe.Player.RULES,
      humanStarts: true,
      board: ["X", "X", "X", "O", "O", "", "", "", ""],
    };
    const page = await visit({ path, saves: { "tictactoe.game": stored(won) } });
    await choose(page, "Opponent", "Perfect");
    await choose(page, "Your symbol", "★");
    assert.match(await text(page, ".status"), /You win!\s+Against Rules of thumb/);
    await button(page, "Play again").click();
    const asked = nextCall(page, "ChooseMove");
    await freeSquare(page).click();
    const { request } = await asked;
    assert.deepEqual([request.player, request.board[0]], ["PLAYER_PERFECT", "★"]);

    await choose(page, "Opponent", "Rules of thumb");
    await shown(page, "form .note", "wait for a new game");
    assert.match(await text(page, ".status"), /Against Perfect/);
    await shown(page, ".square b", "O");
    await page.reload();
    await freeSquare(page).waitFor();
    assert.deepEqual(await page.locator(".ways.blue li").allInnerTexts(), ["A2 + A3", "B1 + C1"]);
  },

  async "takes a typed symbol at once on an empty board, if it can be seen"({ visit }) {
    const page = await visit({ path });
    const field = page.getByLabel("Or type any");
    for (const invisible of ["\u200B", "\u3164", " \uFE0F"]) {
      await field.fill("Z");
      await shown(page, ".ways.blue bdi", "Z");
      assert.equal(await page.locator("form .warning").count(), 0);
      await field.fill(invisible);
      await shown(page, ".warning", "cannot be seen");
    }
    await freeSquare(page).click();
    await shown(page, ".square b", "Z");
  },

  async "is one game in two tabs"({ visit }) {
    const page = await visit({ path });
    const other = await page.context().newPage();
    await other.goto(page.url());
    for (const [turn, tab] of [page, other].entries()) {
      await freeSquare(tab).click();
      for (const each of [page, other])
        await each
          .locator(".square b")
          .nth(2 * turn + 1)
          .waitFor();
    }
    const [here, there] = await Promise.all(
      [page, other].map((tab) => tab.locator(".square").allTextContents()),
    );
    assert.deepEqual(here, there);

    await startWith(page, "Ω");
    await other.waitForFunction(() => document.querySelector(".field input").value === "Ω");
    assert.equal(await other.locator(".form .note").count(), 0);
  },

  async "fits any symbol to its square, as text"({ visit }) {
    const page = await visit({ path });
    await page.getByLabel("Or type any").fill("-");
    await button(page, "New game").click();
    await shown(page, ".warning", "stands for an empty cell");

    for (const symbol of ["WM", "🇧🇷", MARKUP]) {
      await startWith(page, symbol);
      const mark = await page
        .locator(".square")
        .first()
        .evaluate((square) => {
          const range = document.createRange();
          range.selectNodeContents(square.querySelector("b"));
          const { width, height } = range.getBoundingClientRect();
          const side = square.clientWidth;
          return {
            lines: range.getClientRects().length,
            width: width / side,
            height: height / side,
          };
        });
      assert.ok(mark.width < 1 && mark.height < 1, `${symbol} fits`);
      if (symbol !== MARKUP) assert.ok(mark.lines === 1 && mark.height > 0.3, `${symbol} is large`);
    }
    assert.equal(await page.locator("main img").count(), 0);
    await inspect(page, "long-symbol");
  },
});
