// A second try at a move.

import assert from "node:assert/strict";
import { MoveKind } from "sequence-opponent";
import { button, inSight, inspect, SHORT_PHONE, shown, suite, text } from "./browser.mjs";
import { clientOf, look, plainMistakes, position, reviewed, saveOf, stored } from "./prepared.mjs";
import { source } from "./source.mjs";
import {
  card,
  cell,
  goTo,
  INSTANT,
  labels,
  move,
  myTurn,
  savedGame,
  tally,
  tapAMove,
} from "./table.mjs";

const { longCard, moveName } = source;

const points = ({ loss }) => Math.floor(100 * loss);

async function tryAgain(visit, game, number, options) {
  const page = await visit({
    saves: { ...INSTANT, ...saveOf(game) },
    path: "#review",
    viewport: SHORT_PHONE,
    ...options,
  });
  await goTo(page, number);
  await button(page, "Try again").press("Enter");
  await myTurn(page);
  return page;
}

async function make(page, played) {
  await card(page, new RegExp(`^${longCard(played.card)}`)).click();
  await (played.kind === MoveKind.EXCHANGE
    ? button(page, "Exchange")
    : cell(page, played.cell)
  ).click();
}

/** Every other placement of that moment, with its review, the cheapest first. */
async function otherTries(server, game, { step, verdict }) {
  const { rules, position, moves } = await look(server, game, step);
  const others = moves.filter(
    ({ cell, card }) => cell !== undefined && cell !== verdict.played.move.cell && card[0] !== "J",
  );
  const tries = await Promise.all(
    others.map((move) => clientOf(server).reviewMove({ rules, position, move })),
  );
  return tries.sort((a, b) => a.loss - b.loss);
}

suite("a second try", {
  async "says what it costs beside the first, and the best move on request"({ server, visit }) {
    const costly = (own) => plainMistakes(own).find(({ verdict }) => verdict.best.score < 1);
    const { game, moves } = await reviewed(server, costly);
    const { number, verdict: first } = costly(moves);
    const second = (await otherTries(server, game, costly(moves))).find(
      (each) => points(each) > 1 && points(each) !== points(first),
    );
    const page = await tryAgain(visit, game, number);
    assert.equal(await text(page, ":focus"), `Move ${number} again`);
    await inSight(page, ".board", ".retry", ".prompt", ".hand", ".side > .actions");

    await make(page, second.played.move);
    await shown(page, ".retry .grade");
    const how = points(second) < points(first) ? "better" : "worse";
    const [was, now] = [first, second].map(({ played }) => moveName(played.move));
    await shown(
      page,
      ".retry p",
      `${now} costs ${points(second)} points: ${how} than your first try, ${was}, which cost ${points(first)} points.`,
    );
    await myTurn(page);
    await inSight(page, ".board", ".retry", ".prompt", ".hand", ".side > .actions");
    await inspect(page, "try-again");
    await button(page, "Best move").click();
    assert.equal(
      await text(page, ".retry p"),
      `Best was ${moveName(first.best.move)}. ${first.best.explanation.advice}`,
    );
  },

  async "that follows the advice to exchange is best, whatever was drawn"({ server, visit }) {
    // The 2♠ is dead, and the card that replaces it would complete a sequence.
    const start = await position(server, {
      own: [61, 62, 63, 64, 1],
      rival: [86],
      holding: ["2S", "5H"],
    });
    const game = { ...start, record: { ...start.record, deck: [...start.record.deck, "TH"] } };
    const { rules, position: seen, moves, steps } = await look(server, game);
    const first = moves.findLast(({ cell }) => cell !== undefined);
    const verdict = await clientOf(server).reviewMove({ rules, position: seen, move: first });
    const retry = stored({ ...game, retry: { step: steps.length, number: 6, move: first } }, 3);
    const page = await visit({
      saves: { ...INSTANT, ...saveOf(game) },
      path: "#retry",
      prepare: (page) =>
        page.addInitScript((save) => sessionStorage.setItem("sequence.retry", save), retry),
    });
    await myTurn(page);
    await make(page, verdict.best.move);
    await shown(page, ".log", "You exchanged");
    await myTurn(page);
    await make(page, verdict.then.move);
    await shown(
      page,
      ".retry p",
      /^Best An exchange and .*, as advised: better than your first try.* you drew offered even more\.$/,
    );
    await button(page, "Best move").click();
    await shown(page, ".retry p", "With the card that you drew, best was 10♥");
  },

  async "says that it is being graded, and if that fails"({ server, visit }) {
    const { game, moves } = await reviewed(server, (own) => plainMistakes(own).length > 0);
    const page = await tryAgain(visit, game, plainMistakes(moves)[0].number, {
      expected: /status of 500/,
    });
    await page.route("**/ReviewMove", async (route) => {
      await shown(page, ".retry", "Grading").catch(() => {});
      await route.fulfill({ status: 500, json: { code: "internal" } }).catch(() => {});
    });
    await tapAMove(page);
    await shown(page, ".retry .failure", "could not be graded");
    await inspect(page, "try-again-failed");
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await button(page, "Try again").click();
    await shown(page, ".retry .grade");
    await shown(page, ":focus", "again");
  },

  async "leaves the game as it was, and Back and Forward retrace the way"({ server, visit }) {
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

    await page.goBack();
    await shown(page, ".stepper", `${number} of ${moves.length}`);
    await page.goBack();
    await shown(page, ".result h2", "Red wins");
    assert.deepEqual(await savedGame(page), JSON.parse(JSON.stringify(game)));
    assert.deepEqual(await tally(page), []);

    await button(page, "Play again").click();
    await myTurn(page);
    for (const _screen of ["review", "second try"]) {
      const entry = await page.evaluate(() => navigation.currentEntry.index);
      await page.goForward();
      await page.waitForFunction(
        (entry) => navigation.currentEntry.index > entry && location.hash === "#sequence",
        entry,
      );
    }
    assert.equal(await page.locator(".retry").count(), 0);
    await move(page);
  },
});
