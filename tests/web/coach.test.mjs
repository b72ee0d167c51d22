// Hints, warnings and the review.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { promisify } from "node:util";
import { Grade } from "sequence-opponent";
import { button, inSight, inspect, shown, suite, text } from "./browser.mjs";
import { carelessGame, clientOf, look, oneMoveLeft, position, saveOf } from "./prepared.mjs";
import { source } from "./source.mjs";
import {
  INSTANT,
  labels,
  move,
  myTurn,
  nextCall,
  playOn,
  prompt,
  savedGame,
  tally,
} from "./table.mjs";

const { cellName, isJack, longCard, mistakesOf, moveName, percent, reviewOf, shortCard } = source;

const jackAfterExchange = ({ verdict: { then, played, grade } }) =>
  grade >= Grade.INACCURACY &&
  then &&
  isJack(then.move.card) &&
  then.move.cell !== played.move.cell;

const roundsAlike = ({ verdict: { grade, played, best } }) =>
  grade !== Grade.BEST && percent(played.winProbability) === percent(best.winProbability);

const plainMistakes = (moves) => mistakesOf(moves).filter(({ verdict }) => !verdict.then);

/** A lost game whose moves are as `wanted`, and the service's review of it. */
async function reviewed(server, wanted) {
  for (let seed = 1; seed <= 100; seed++) {
    const game = await carelessGame(server, seed);
    const table = await look(server, game);
    if (table.result !== 1) continue;
    const review = await clientOf(server).reviewGame({ game: game.record });
    const { moves } = reviewOf(game.settings, table, review, []);
    if (wanted(moves)) return { game, review, moves };
  }
  assert.fail("none of these deals has the wanted moves");
}

async function goTo(page, number) {
  await page.locator(".mistakes").getByText(`Move ${number}`, { exact: true }).click();
  await shown(page, `.move[aria-label="Move ${number}"]`);
}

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
    const sides = [figures.slice(0, 2), figures.slice(3, 5)];
    assert.deepEqual(
      sides.map((side) => side.map((figure) => Number(figure.replace("−", "-")))),
      review.teams.map(({ accuracy, luck }) => [Math.round(accuracy), Math.round(100 * luck) || 0]),
    );
    assert.match(await text(page, ".story"), /jack.*Red played better/);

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
    assert.match(await text(page, ".judgement"), /^[^%]*cost (under a|1) point\. Best was[^%]*$/);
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
    await shown(page, ".judgement", new RegExp(`passed up a win with .+ on ${cellName(winning)}`));
  },

  async "lets a mistake be tried again, and Back retraces the way"({ server, visit }) {
    const { game, moves } = await reviewed(server, (own) => plainMistakes(own).length > 1);
    const page = await visit({ saves: { ...INSTANT, ...saveOf(game) } });
    await button(page, "Review the game").click();
    const { number, step } = plainMistakes(moves)[1];
    await goTo(page, number);
    await button(page, "Try again").click();
    await myTurn(page);
    assert.deepEqual(
      await labels(page, ".hand"),
      (await look(server, game, step)).position.hand.map(longCard),
    );
    assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
    await button(page, "Hint").click();
    await page.locator(".hint button").first().click();
    await page.locator(".cell.lit:has(.best)").click();
    await shown(page, ".retry .grade", "Best");
    await page.evaluate(() => scrollTo(0, 0));
    await inspect(page, "try-again");

    await page.goBack();
    await shown(page, ".stepper", `${number} of ${moves.length}`);
    await page.goBack();
    await shown(page, ".result h2", "Red wins");
    assert.deepEqual(await savedGame(page), JSON.parse(JSON.stringify(game)));
    assert.deepEqual(await tally(page), []);

    await button(page, "Play again").click();
    await myTurn(page);
    await page.goForward();
    await page.waitForURL("**/#sequence");
    await move(page);
  },
});
