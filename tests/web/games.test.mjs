// Whole games, by clicking, at both widths.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../typescript/server.mjs";
import { button, choose, DESKTOP, inspect, launch, open, PHONE } from "./browser.mjs";
import { deal, move, myTurn, savedGame } from "./table.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";

async function sequence(page) {
  await myTurn(page);
  await inspect(page, "opening");
  await deal(page, { "Opponent's level": "Beginner" });
  for (let turn = 0; await myTurn(page); turn++) {
    if (turn === 7) {
      await button(page, "Hint").click();
      await page.locator(".hint").waitFor();
      assert.match(await page.locator(".prompt p").innerText(), /^Hint: .+\. .+\.$/);
      await inspect(page, "middle");
      await button(page, "Hint").click();
    }
    await move(page, { careless: turn >= 8 && turn <= 10 });
  }

  const { steps } = await savedGame(page);
  const { winner } = steps.at(-1);
  assert.equal(await page.locator(".result h2").innerText(), ["You win!", "Red wins"][winner]);
  assert.ok((await page.locator(".sequences g").count()) >= 2);
  await inspect(page, "win");
  await page.reload();
  assert.equal(await page.locator(".tally td").first().innerText(), `${1 - winner} of 1`);

  const verdicts = [];
  page.on(
    "response",
    (reply) => reply.url().endsWith("/ReviewMove") && verdicts.push(reply.json()),
  );
  await button(page, "Review the game").click();
  const played = steps.filter((step) => step.seat === 0 && step.move.cell !== undefined);
  assert.equal(await page.locator(".stepper input").getAttribute("max"), `${played.length}`);
  const losses = (await Promise.all(verdicts)).map(({ loss }) => loss).sort((a, b) => b - a);
  const worst = losses.slice(0, 3).filter((loss) => loss >= 0.03);
  assert.deepEqual(
    await page.locator(".mistakes small").allInnerTexts(),
    worst.map((loss) => `−${Math.round(100 * loss)}%`),
  );
  await inspect(page, "review");
  await page.locator(".stepper input").fill("1");
  await page.locator(".judgement", { hasText: "Move 1:" }).waitFor();
  assert.equal(await page.locator(".cell .chip").count(), 0);

  // Taking the last move back and finishing again earns no second result.
  await button(page, "Back to the result").click();
  await button(page, "Undo").click();
  while (await myTurn(page)) await move(page);
  assert.equal(await page.locator(".tally td").first().innerText(), `${1 - winner} of 1`);
}

async function ticTacToe(page) {
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await page.getByLabel("Or type any").fill("-");
  await button(page, "New game").click();
  await page.getByText("stands for an empty cell").waitFor();

  await page.getByLabel("Or type any").fill(MARKUP);
  await choose(page, "Opponent", "Perfect");
  await button(page, "New game").click();
  await page.locator(".ways bdi", { hasText: MARKUP }).waitFor();
  const status = page.locator(".tictactoe h2");
  for (let marks = 0; ; marks += 2) {
    await page
      .locator(".square b")
      .nth(marks - 1)
      .waitFor({ state: marks ? "visible" : "detached" });
    await status.filter({ hasNotText: "thinking" }).waitFor();
    if ((await status.innerText()) !== "Your turn.") break;
    if (marks === 2) {
      assert.deepEqual(await page.locator(".ways.blue li").allInnerTexts(), ["A2 + A3", "B1 + C1"]);
      await inspect(page, "tic-tac-toe");
      await page.reload();
    }
    await page.locator('.square[aria-disabled="false"]').first().click();
  }
  assert.equal(await status.innerText(), "The computer wins.");
  assert.equal(await page.locator(".square.winning").count(), 3);
  assert.equal(await page.locator(".square b").first().innerText(), MARKUP);
  assert.equal(await page.locator("main img").count(), 0);
}

test("whole games", async (t) => {
  const server = await Server.during(t);
  const browser = await launch();
  t.after(() => browser.close());
  for (const viewport of [PHONE, DESKTOP]) {
    for (const play of [sequence, ticTacToe]) {
      await t.test(`${play.name} at ${viewport.width} pixels`, async (t) => {
        await play(await open(t, browser, server, { viewport }));
      });
    }
  }
});
