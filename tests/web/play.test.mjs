// The parts of a game that a whole one may not reach.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { Server } from "../typescript/server.mjs";
import { button, choose, inspect, launch, open, PHONE } from "./browser.mjs";
import { cell, deal, labels, move, myTurn, prompt, savedGame, setBoard } from "./table.mjs";

const heldCells = (page) =>
  page
    .locator(".cell.held")
    .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.cell)));

async function choosesFiveOfSix(page) {
  const gap = (await heldCells(page)).find(
    (at) => at > 9 && at < 90 && at % 10 >= 2 && at % 10 <= 6,
  );
  await setBoard(page, [gap - 2, gap - 1, gap + 1, gap + 2, gap + 3], []);
  await cell(page, gap).click();
  await cell(page, gap).click();
  await page.locator(".lock-choice input").nth(1).check();
  await inspect(page, "five-of-six");
  await button(page, "Lock these").click();
  await page.locator(".cell .chip.locked").first().waitFor();
  const { steps } = await savedGame(page);
  assert.deepEqual(steps[1].teams[0].locked, [gap - 1, gap, gap + 1, gap + 2, gap + 3]);
}

async function exchangesADeadCard(page) {
  const { layout } = await savedGame(page);
  const card = layout[(await heldCells(page))[0]];
  await setBoard(page, [layout.indexOf(card)], [layout.lastIndexOf(card)]);
  await page.locator(".hand .dead").first().click();
  await inspect(page, "dead-card");
  await button(page, "Exchange").click();
  await page.locator(".log", { hasText: "You exchanged a dead" }).waitFor();
  await prompt(page, "Your turn");
  assert.equal(await page.locator(".hand li").count(), 7);
  assert.equal(await page.locator(".hand :focus").count(), 1, "the focus outlives the button");
}

async function playsAndUndoesByKeyboard(page) {
  const hand = await labels(page, ".hand");
  const focused = () => page.locator(":focus .spoken").textContent();
  for (const key of ["Tab", "Tab", "Tab", "ArrowUp", "Home"]) await page.keyboard.press(key);
  assert.match(await focused(), /^D1, 8 of clubs/);
  const slot = hand.findIndex((name) => !name.startsWith("jack"));
  await page.keyboard.press(`${slot + 1}`);
  await page.locator(".cell.lit:focus").waitFor();
  assert.ok((await focused()).endsWith(`${hand[slot]}, play here`));
  await page.keyboard.press("Enter");
  await page.locator(".log", { hasText: "Red played" }).waitFor();
  await myTurn(page);
  await button(page, "Undo").press("Enter");
  await page.locator(".cell .chip").first().waitFor({ state: "detached" });
  assert.deepEqual(await labels(page, ".hand"), hand);
}

async function advisesFromTheHumansViewAlone(page) {
  const asked = [];
  await page.route("**/ChooseMove", async (route) => {
    const response = await route.fetch();
    asked.push({ request: route.request().postDataJSON(), reply: await response.json() });
    await route.fulfill({ response });
  });
  await move(page);
  await myTurn(page);
  await button(page, "Hint").click();
  await page.locator(".hint").waitFor();
  const { request, reply } = asked.at(-1);
  assert.equal(request.position.toMove, 0);
  assert.equal(
    await page.locator(".chance b").innerText(),
    `${Math.round(100 * reply.winProbability)}%`,
  );
  assert.equal(await page.locator("textarea").count(), 0, "the shut panel holds no request");

  await page.getByText("this shows the computer's cards").click();
  await inspect(page, "developer");
  const { stdout } = await promisify(exec)(await page.getByLabel("Request").inputValue());
  assert.deepEqual(JSON.parse(stdout).move, reply.move);
}

async function seatsPartnersAndThreeTeamsUnderHouseRules(page) {
  await button(page, "New game").click();
  await page.getByText("House rules").click();
  await page.getByLabel("Sequences to win").selectOption({ label: "3" });
  await page.getByLabel("Jacks that remove").selectOption("Black");
  await choose(page, "Computer partners", "1");
  await inspect(page, "new-game");
  await button(page, "Deal").click();
  await deal(page, { Teams: "3", "Your colour": "Green", "Who starts": "Opponent" });
  await page.locator(".log", { hasText: "Red 2" }).waitFor();
  await myTurn(page);
  const movers = await page.locator(".log b").allInnerTexts();
  assert.deepEqual(movers, ["Blue 1", "Red 1", "Partner", "Blue 2", "Red 2"]);
  assert.equal(await page.locator(".hand li").count(), 5);
  await inspect(page, "three-teams");
  await button(page, "Rules").click();
  await page.getByText("Be the first to make 3 sequences").waitFor();
  const removing = page.locator(".jacks", { hasText: "removing jack" });
  assert.equal(await removing.getByRole("img", { name: /spades|clubs/ }).count(), 2);
  await inspect(page, "rules");
}

async function watchesTwoLevels(page) {
  await deal(page, {
    Game: "Watch two levels",
    "Blue's level": "Medium",
    "Opponent's level": "Easy",
  });
  assert.match(await page.locator(".result h2").innerText(), /^(Blue wins|Red wins|A draw)$/);
  assert.deepEqual(await page.locator(".tally td").allInnerTexts(), Array(5).fill("–"));
}

test("the page", async (t) => {
  const server = await Server.during(t);
  const browser = await launch();
  t.after(() => browser.close());
  for (const check of [
    choosesFiveOfSix,
    exchangesADeadCard,
    playsAndUndoesByKeyboard,
    advisesFromTheHumansViewAlone,
    seatsPartnersAndThreeTeamsUnderHouseRules,
    watchesTwoLevels,
  ]) {
    await t.test(check.name, async (t) => {
      const page = await open(t, browser, server, { viewport: PHONE });
      await myTurn(page);
      await check(page);
    });
  }
});
