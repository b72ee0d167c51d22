// Saves that are old, new, damaged, or shared by two tabs.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { button, inspect, option, shown, suite, text } from "./browser.mjs";
import { look, newGame, oneMoveLeft, saveOf, stored } from "./prepared.mjs";
import { source } from "./source.mjs";
import {
  deal,
  INSTANT,
  labels,
  move,
  myTurn,
  playOn,
  savedGame,
  tally,
  tapAMove,
} from "./table.mjs";

// Captured from the pages of releases 0.1.0 and 0.2.0, with what that page showed for each.
const fixture = async (name) =>
  JSON.parse(await readFile(new URL(`fixtures/${name}.json`, import.meta.url)));
const RELEASED = await fixture("version-1");
const { pastAReshuffle } = await fixture("version-2");

const DAMAGE = {
  "cut short": (save) => save.slice(0, -20),
  "not an object": () => "null",
  "with no version": (save) => save.replace('"version":3', '"version":"x"'),
  "with a changed value": (save) => save.replace('"teams":2', '"teams":7'),
};

const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await myTurn(tab);
  return tab;
}

async function assertShows(page, seen) {
  const texts = (selector) => page.locator(selector).allTextContents();
  const unmarked = (cells) => cells.map((label) => label.replace(", in your hand", ""));
  await shown(page, ".board");
  assert.deepEqual(unmarked(await labels(page, ".board")), unmarked(seen.board));
  assert.deepEqual(await labels(page, ".hand"), seen.hand);
  assert.deepEqual(await texts(".team .who"), seen.teams);
  assert.deepEqual(await texts(".pile b"), seen.piles);
  assert.deepEqual((await texts(".log p")).slice(-5), seen.log);
  assert.deepEqual(await texts(".result h2"), seen.result);
  assert.deepEqual(await tally(page), seen.tally);
  assert.deepEqual(await texts(".preferences option:checked"), seen.pace);
  assert.equal(await page.locator(".banner").count(), 0);
}

suite("saves", {
  async "of the released page open whole: a game with partners and house rules"({ server, visit }) {
    const { saves, seen } = RELEASED.inProgress;
    const page = await visit({ saves });
    await myTurn(page);
    await assertShows(page, seen);
    await button(page, "New game").click();
    for (const [group, name] of Object.entries(seen.choices)) {
      assert.ok(await option(page, group, name).isChecked(), group);
    }
    for (const [rule, name] of Object.entries(seen.rules)) {
      assert.equal(await page.getByLabel(rule).locator(":checked").textContent(), name);
    }
    assert.equal(await page.getByLabel("Players").locator(":checked").textContent(), "2 v 2 v 2");
    await page.keyboard.press("Escape");
    assert.deepEqual(await storage(page), saves, "opening rewrites nothing");

    const { steps } = await savedGame(page);
    await move(page);
    const played = ({ seat, move }) => [seat, move.card, move.cell];
    const migrated = (await look(server, await savedGame(page), steps.length)).steps;
    assert.deepEqual(migrated.map(played), steps.map(played));
    assert.equal(JSON.parse((await storage(page))["sequence.game"]).version, 3);

    await page.getByRole("link", { name: "Tic-tac-toe" }).click();
    await shown(page, ".status", "Your turn");
    assert.deepEqual(await page.locator(".square").allTextContents(), seen.squares);
    assert.ok(await option(page, "Opponent", "Perfect").isChecked());
    assert.ok(await option(page, "Who starts", "Computer").isChecked());
  },

  async "of the released page open whole: a game past a reshuffle"({ server, visit }) {
    const { saves, seen, cards } = pastAReshuffle;
    const page = await visit({ saves });
    await myTurn(page);
    await assertShows(page, seen);
    await button(page, "New game").click();
    await shown(page, ".dialog-foot", "Dealing ends your game in progress");
    await page.keyboard.press("Escape");

    const game = source.fromVersion2(await savedGame(page));
    for (const [seat, hand] of cards.hands.entries()) {
      const { position } = await look(server, game, undefined, seat);
      assert.deepEqual([position.hand, position.discards], [hand, cards.discards]);
    }
    assert.deepEqual(game.record.deck.slice(-cards.deck.length), cards.deck);

    // Another move before the reshuffle changes what is shuffled.
    await button(page, "Undo").click();
    await myTurn(page);
    await page.getByLabel("Computer's pace").selectOption("Instant");
    await move(page, { careless: true });
    assert.ok(await myTurn(page));
    assert.ok((await look(server, await savedGame(page))).position.reshuffled);
  },

  async "of the released page open whole: no game that is watched or tried again"({ visit }) {
    const prepare = (page) =>
      page.addInitScript(
        (none) => sessionStorage.setItem("sequence.watched", none),
        stored(null, 1),
      );
    assert.ok(await myTurn(await visit({ prepare })));
  },

  async "of the released page open whole: a second try"({ visit }) {
    const { saves } = pastAReshuffle;
    const game = JSON.parse(saves["sequence.game"]).value;
    const step = game.steps.findIndex(
      ({ seat, move }, at) => at > 3 && seat === game.settings.seat && move.cell,
    );
    const { kind, card, cell } = game.steps[step].move;
    const retry = {
      ...game,
      steps: game.steps.slice(0, step),
      retry: { step, number: 3, move: { kind, card, cell } },
    };
    const prepare = (page) =>
      page.addInitScript(
        (save) => sessionStorage.setItem("sequence.retry", save),
        stored(retry, 2),
      );
    const page = await visit({ saves, prepare, path: "#retry" });
    await shown(page, ".retry", `${source.cellName({ columns: 10 }, cell)}. Can you find`);
    await myTurn(page);
    await tapAMove(page);
    await shown(page, ".retry .grade");
  },

  async "of the released page open whole: a finished game, tallied once"({ visit }) {
    const { saves, seen } = RELEASED.finished;
    const page = await visit({ saves });
    await assertShows(page, seen);
    await shown(page, ".story", "jack");
    await button(page, "Undo").click();
    await page.locator(".result").waitFor({ state: "detached" });
    while (await myTurn(page)) await move(page);
    assert.deepEqual(await tally(page), seen.tally);
  },

  async "of the released page open whole: a watched game"({ visit }) {
    const { saves, seen } = RELEASED.watched;
    const page = await visit({ saves, prepare: (page) => page.route("**/Play", () => {}) });
    await assertShows(page, seen);
    await page.unrouteAll();
    await page.reload();
    await page.locator(".pile b").first().filter({ hasNotText: seen.piles[0] }).waitFor();
  },

  async "of a newer version are left alone"({ visit }) {
    const saves = {
      ...INSTANT,
      "sequence.game": stored({ shape: "unknown" }, 4),
      "sequence.tally": stored([], 2),
    };
    const page = await visit({ saves });
    await myTurn(page);
    assert.match(await text(page, ".banners"), /game is from a newer version/);
    await tapAMove(page);
    await shown(page, ".log", "Red played");
    assert.deepEqual(await storage(page), saves);
  },

  async "outlast a reload, and are dropped if damaged"({ visit }) {
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    await move(page);
    await myTurn(page);
    const before = await labels(page, ".table");
    await page.reload();
    await myTurn(page);
    assert.deepEqual(await labels(page, ".table"), before);
    assert.equal(await page.locator(".banner").count(), 0);

    const save = (await storage(page))["sequence.game"];
    for (const [name, damage] of Object.entries(DAMAGE)) {
      await page.evaluate((text) => localStorage.setItem("sequence.game", text), damage(save));
      await page.reload();
      await myTurn(page);
      assert.match(await text(page, ".banner"), /could not be read/, name);
      assert.equal(await page.locator(".cell .chip").count(), 0, name);
    }
    await inspect(page, "damaged-save");
    await button(page, "Dismiss").click();
    await page.locator(".banner").waitFor({ state: "detached" });
  },

  async "are tallied once, though two tabs finish the game"({ server, visit }) {
    const [game, winning] = await oneMoveLeft(server, 0);
    const page = await visit({ saves: saveOf(game) });
    await myTurn(page);
    const [follower, frozen] = [await secondTab(page), await page.context().newPage()];
    // A tab that the browser has put to sleep hears of no change.
    await frozen.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await frozen.goto(page.url());
    await myTurn(frozen);

    await playOn(page, winning);
    await shown(follower, ".result");
    await frozen.waitForFunction(() => localStorage.getItem("sequence.tally"));
    await playOn(frozen, winning);
    await shown(frozen, ".result");
    await frozen.reload();
    await shown(frozen, ".tally");
    for (const tab of [page, follower, frozen])
      assert.deepEqual(await tally(tab), ["Medium1 of 1"]);
  },

  async "keep the game being played while another is watched"({ visit }) {
    const page = await visit({ saves: { ...INSTANT, ...saveOf(newGame()) } });
    await myTurn(page);
    await move(page);
    await myTurn(page);
    const [game, table] = [await savedGame(page), await labels(page, ".table")];
    const tab = await secondTab(page);
    await deal(tab, { Game: "Watch" });
    await shown(tab, ".log", "Blue played");
    assert.deepEqual(await savedGame(tab), game);
    await button(tab, "My game").dblclick();
    await myTurn(tab);
    for (const each of [page, tab]) assert.deepEqual(await labels(each, ".table"), table);
  },

  async "carry on in one tab if the other closes in the computer's turn"({ visit }) {
    const page = await visit();
    await myTurn(page);
    const tab = await secondTab(page);
    await tab.route("**/Play", (route) => route.request().postDataJSON().move && route.continue());
    await move(tab, { careless: true });
    await tab.close();
    await shown(page, ".log", "Red played");
  },
});
