// Hints, warnings and the review.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { promisify } from "node:util";
import { toJson } from "@bufbuild/protobuf";
import { GameSchema, Grade } from "sequence-opponent";
import { button, inSight, inspect, shown, suite, text } from "./browser.mjs";
import { clientOf, isJack, oneMoveLeft, position, reviewed, saveOf } from "./prepared.mjs";
import { source } from "./source.mjs";
import { goTo, INSTANT, labels, move, myTurn, nextCall, playOn, prompt } from "./table.mjs";

const { longCard, luckName, mistakesOf, moveName, percent, shortCard } = source;
const cellName = (cell) => source.cellName({ columns: 10 }, cell);

const jackAfterExchange = ({ verdict: { then, played, grade } }) =>
  grade >= Grade.INACCURACY &&
  then &&
  isJack(then.move.card) &&
  then.move.cell !== played.move.cell;

const roundsAlike = ({ verdict: { grade, played, best } }) =>
  grade !== Grade.BEST && percent(played.winProbability) === percent(best.winProbability);

suite("the coach", {
  async "explains a hint and outlines its lines, from the human's view alone"({ server, visit }) {
    const game = await position(server, {
      own: [41, 42, 43],
      rival: [14, 24, 34],
      holding: ["5H"],
    });
    let hinted;
    const page = await visit({
      saves: saveOf(game),
      prepare(page) {
        hinted = nextCall(page, "ChooseMove");
      },
    });
    const { request, reply } = await hinted;
    assert.equal(request.position.toMove, 0);
    await button(page, "Hint").click();
    const { advice: why, builds, blocks } = reply.explanation;
    await prompt(page, `on E5. ${why}`);
    assert.equal(await page.locator(".builds").getAttribute("data-cells"), builds.cells.join());
    assert.equal(await page.locator(".blocks").getAttribute("data-cells"), blocks.cells.join());
    assert.equal(await text(page, ".chance b"), percent(reply.winProbability));
    await inspect(page, "hint-lines");
    await page.locator('[data-cell="44"]').click();
    await prompt(page, "Pick E5 to play 5♥");
    await page.locator(".hint button").nth(1).click();
    await prompt(page, reply.alternatives[0].explanation.advice);

    assert.equal(await page.locator("textarea").count(), 0, "the shut panel holds no request");
    await page.getByText("this shows the computer's cards").click();
    await inspect(page, "developer");
    const { stdout } = await promisify(exec)(await page.getByLabel("Request").inputValue());
    assert.deepEqual(JSON.parse(stdout).move, reply.move);
  },

  async "marks a rival's four, if asked to"({ server, visit }) {
    const game = await position(server, { own: [61, 62, 63, 64], rival: [41, 42, 43, 44] });
    const page = await visit({ saves: saveOf(game) });
    await myTurn(page);
    const warn = page.getByLabel("Warn me");
    assert.equal(await warn.isChecked(), false);
    await warn.check();
    await page.reload();
    await prompt(page, "Red could make a sequence on E1 or E6.");
    assert.deepEqual(
      (await labels(page, ".threatened")).map((label) => label.slice(0, 2)),
      ["E1", "E6"],
    );
    await inspect(page, "warning");
    await warn.uncheck();
    await prompt(page, "Pick a card");
    assert.equal(await page.locator(".threatened").count(), 0);
  },

  async "reviews both sides, and every mistake with the board in sight"({ server, visit }) {
    const { game, review, moves } = await reviewed(
      server,
      (own) => own.some(jackAfterExchange) && own.some(roundsAlike),
    );
    const page = await visit({ saves: saveOf(game), path: "#review" });
    await shown(page, ".mistakes");
    const figures = await page.locator(".summary td").allInnerTexts();
    assert.deepEqual(
      [figures.slice(0, 3), figures.slice(4, 7)],
      review.teams.map(({ strength, accuracy, luck }) => [
        `${strength}`,
        `${Math.round(accuracy)}`,
        luckName(luck),
      ]),
    );
    await shown(page, ".story", `You played like ${review.teams[0].strength} of 100`);

    const mistakes = mistakesOf(moves);
    assert.equal(await page.locator(".mistakes button").count(), mistakes.length);
    await goTo(page, mistakes.at(-1).number);
    await inSight(
      page,
      ".board",
      ".judgement",
      ".judgement button",
      ".mistakes [aria-current=true]",
    );

    const { number, verdict } = moves.find(jackAfterExchange);
    const { best, then, played } = verdict;
    await goTo(page, number);
    await shown(
      page,
      ".judgement",
      `exchange the dead ${shortCard(best.move.card)}, then ${moveName(then.move)}.`,
    );
    assert.match(
      (await labels(page, ".cell:has(.best)")).join(),
      new RegExp(`^${cellName(then.move.cell)},`),
    );
    for (const [tag, rated] of Object.entries({ dead: best, best: then, played })) {
      assert.deepEqual(await labels(page, `.hand .${tag}`), [longCard(rated.move.card)]);
    }
    await inspect(page, "review-dead-card");

    const close = moves.find(roundsAlike).number;
    for (let at = number; at !== close; at += Math.sign(close - at)) {
      await page.getByLabel(close < at ? "Earlier" : "Later").press("Enter");
    }
    await shown(page, `.move[aria-label="Move ${close}"]`);
    await shown(page, ".stepper", `${close} of ${moves.length}`);
    assert.match(
      await text(page, ".judgement"),
      /^[^%]*cost (under a|1) point\. [^%]* Best was[^%]*$/,
    );
  },

  async "names a missed win, which may cost no points"({ server, visit }) {
    const [game, winning] = await oneMoveLeft(server, 0);
    const page = await visit({ saves: { ...INSTANT, ...saveOf(game) } });
    await myTurn(page);
    const other = page.locator(`.cell.held:not([data-cell="${winning}"])`).first();
    await playOn(page, await other.getAttribute("data-cell"));
    while (await myTurn(page)) await move(page);
    await button(page, "Review the game").click();
    await page.locator(".mistakes").getByText("Missed win").click();
    await shown(page, ".judgement .grade", "Missed win");
    await shown(page, ".judgement", new RegExp(`passed up a win with .+ on ${cellName(winning)}`));
  },

  async "steps through the mistakes alone"({ server, visit }) {
    const { game: lost, moves } = await reviewed(server, (own) => mistakesOf(own).length > 2);
    const page = await visit({ saves: saveOf(lost), path: "#review" });
    const numbers = mistakesOf(moves)
      .map(({ number }) => number)
      .sort((a, b) => a - b);
    await goTo(page, numbers[0]);
    await page.getByLabel("Mistakes only").check();
    assert.equal(await page.getByLabel("Earlier").getAttribute("aria-disabled"), "true");
    for (const number of numbers.slice(1)) {
      await page.getByLabel("Later").click();
      await shown(page, `.move[aria-label="Move ${number}"]`);
    }
    assert.equal(await text(page, "figcaption"), "Your chance of winning after each move");
  },

  async "does not mark a jack as best on the cell where a plain card was"({ server, visit }) {
    const start = await position(server, {
      own: [40, 41, 42, 43],
      rival: [61, 72, 83, 27],
      holding: ["5H", "JD"],
    });
    const client = clientOf(server);
    const seats = [{}, { computer: { level: "hard" } }];
    let reply = await client.play({
      game: { ...start.record, seats },
      move: { card: "JD", cell: 44 },
    });
    while (reply.seatToMove !== undefined) {
      const { move } = await client.chooseMove(await client.view({ game: reply.game, seat: 0 }));
      reply = await client.play({ game: reply.game, move });
    }
    const page = await visit({
      saves: saveOf({ ...start, record: toJson(GameSchema, reply.game) }),
      path: "#review",
    });
    await goTo(page, 5);
    assert.equal(await text(page, '[data-cell="44"] .badge:not(.best)'), "wasted");
    await shown(page, ".judgement", "waste a jack");
    await inspect(page, "wasted-jack");
  },

  async "keeps the developer's chosen call as others come"({ visit }) {
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    await page.getByText("For developers").click();
    await page.getByLabel("Call").selectOption("1. GetInfo");
    for (let turn = 0; turn < 3; turn++) {
      await move(page);
      await myTurn(page);
    }
    assert.match(await page.getByLabel("Request").inputValue(), /^curl .*GetInfo/);
  },
});
