// The new-game dialog, and the tables that it sets.

import assert from "node:assert/strict";
import { Level } from "sequence-opponent";
import { button, choose, inspect, option, shown, suite, text } from "./browser.mjs";
import { clientOf, look, newGame, oneMoveLeft, saveOf, stored } from "./prepared.mjs";
import { source } from "./source.mjs";
import {
  deal,
  INSTANT,
  labels,
  move,
  myTurn,
  nextCall,
  playOn,
  prompt,
  savedGame,
  savedMoves,
  tally,
} from "./table.mjs";

const { percent } = source;

const movers = (page) => page.locator(".log b").allInnerTexts();

suite("a new game", {
  async "is not dealt by a double tap, and says that it ends the old one"({ visit }) {
    const page = await visit({ saves: INSTANT, prepare: (page) => page.clock.install() });
    await myTurn(page);
    await move(page);
    await myTurn(page);
    const before = await savedGame(page);
    // With the clock stopped, the two taps are at one moment however slow the machine.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await button(page, "New game").dispatchEvent("click");
    const { x, y } = await button(page, "Deal").boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    assert.deepEqual(await savedGame(page), before);
    assert.match(await text(page, ".dialog-foot"), /Dealing ends your game in progress/);

    await page.clock.runFor(1000);
    await page.touchscreen.tap(x + 20, y + 20);
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.deepEqual(await savedMoves(page), []);
  },

  async "takes its opponent from the dial, whose stops are the levels"({ server, visit }) {
    const { levels } = await clientOf(server).getInfo();
    const easy = levels.find(({ level }) => level === Level.EASY);
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    await button(page, "New game").click();
    const dial = page.getByLabel("Strength");
    await choose(page, "Opponent's level", "Beginner");
    assert.equal(await dial.inputValue(), `${levels[0].strength}`);
    await dial.fill(`${easy.strength}`);
    assert.ok(await option(page, "Opponent's level", "Easy").isChecked());
    assert.equal(await text(page, ".dial .note"), easy.description);

    await choose(page, "Opponent's level", "Expert");
    for (const key of ["ArrowLeft", "ArrowRight"]) await dial.press(key);
    assert.ok(await option(page, "Opponent's level", "Expert").isChecked());
    assert.equal(await page.getByLabel("Style").count(), 0);

    await dial.fill("7");
    await choose(page, "Who starts", "Opponent");
    const asked = nextCall(page, "Play");
    await button(page, "Deal").click();
    const { seats, first } = (await asked).request.game;
    assert.deepEqual([seats, first], [[{}, { computer: { strength: 7 } }], 1]);
    await shown(page, ".team", "Strength 7");
  },

  async "matches the player, by moving the dial after each game"({ server, visit }) {
    const matchedAt = (strength) => ({ rival: { strength, matched: true } });
    const [won, winning] = await oneMoveLeft(server, 0, matchedAt(50));
    const page = await visit({ saves: { ...INSTANT, ...saveOf(won) } });
    await myTurn(page);
    await playOn(page, winning);
    await shown(page, ".result", "The dial goes up from 50 to 66");
    await button(page, "Play again").click();
    await shown(page, ".team", "Strength 66");

    const [lost] = await oneMoveLeft(server, 1, matchedAt(66));
    await page.evaluate((save) => localStorage.setItem("sequence.game", save), stored(lost, 3));
    await page.reload();
    await shown(page, ".result", "The dial goes down from 66 to 54");
    assert.deepEqual(await tally(page), ["Match me, now 541 of 2"]);
    await button(page, "New game").click();
    assert.ok(await option(page, "Opponent's level", "Match me").isChecked());
    assert.equal(await page.getByLabel("Strength").inputValue(), "54");
  },

  async "shows no dial before it knows where the levels are"({ visit }) {
    let asked;
    const prepare = (page) => {
      asked = new Promise((resolve) => page.route("**/GetInfo", resolve));
    };
    const page = await visit({ prepare });
    const call = await asked;
    assert.equal(await button(page, "New game").count(), 0);
    await call.continue();
    await button(page, "New game").click();
    assert.equal(await page.getByLabel("Strength").inputValue(), "98");
  },

  async "keeps Match me and the partner's level while another game is watched"({ visit }) {
    const page = await visit({ saves: { ...INSTANT, ...saveOf(newGame({ players: 4 })) } });
    await myTurn(page);
    const watched = { Game: "Watch", "Blue's level": "Beginner" };
    await deal(page, { "Opponent's level": "Match me", ...watched });
    await shown(page, ".team", "Beginner");
    assert.equal(await page.locator(".matched").count(), 0);
    await deal(page, { Game: "Play" });
    await shown(page, ".standing", "Match me is on");
    assert.deepEqual(await page.locator(".team small").allInnerTexts(), [
      "with Hard",
      "Strength 50",
    ]);
  },

  async "starts Match me from what the player played like"({ server, visit }) {
    const [game, winning] = await oneMoveLeft(server, 0);
    const page = await visit({ saves: { ...INSTANT, ...saveOf(game) } });
    await myTurn(page);
    await playOn(page, winning);
    await shown(page, ".result");
    const { teams } = await clientOf(server).reviewGame({ game: (await savedGame(page)).record });
    await shown(page, ".story", `You played like ${teams[0].strength} of 100`);
    await page.waitForFunction(
      (save) => localStorage["sequence.matched"] === save,
      stored(teams[0].strength),
    );
    await button(page, "Match me").click();
    await shown(page, ".standing", "Match me is on");
    await shown(page, ".team", `Strength ${teams[0].strength}`);
  },

  async "has four teams with an emblem each, and a style that talks"({ visit }) {
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    await button(page, "New game").click();
    await page.getByLabel("Strength").fill("40");
    await page.getByLabel("Style").selectOption("Gambler");
    await choose(page, "Teams", "4");
    await button(page, "Deal").click();
    await shown(page, ".team", "Purple");
    assert.equal(await page.locator(".team", { hasText: "Gambler 40" }).count(), 3);
    const emblems = await page.$$eval(".team .emblem", (all) =>
      all.map((each) => each.getAttribute("d")),
    );
    assert.equal(new Set(emblems).size, 4);
    while ((await myTurn(page)) && !(await page.getByText("Cards are for playing!").count()))
      await move(page);
    await shown(page, ".remark", "Cards are for playing!");
    await inspect(page, "four-teams");
  },

  async "seats unequal teams under house rules"({ visit }) {
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    await button(page, "New game").click();
    await choose(page, "Teams", "3");
    await choose(page, "Your colour", "Green");
    await choose(page, "Who starts", "Opponent");
    await page.getByLabel("Players").selectOption("1 v 2 v 2");
    await page.getByText("House rules").click();
    await page.getByLabel("Sequences to win").selectOption({ label: "3" });
    await page.getByLabel("Jacks that remove").selectOption("Black");
    await page.getByLabel("Sequences may share").selectOption("Nothing");
    await page.getByLabel("Corners").selectOption("Count for nobody");
    await inspect(page, "house-rules");
    const asked = nextCall(page, "ChooseMove", ({ position }) => position.players === 5);
    await button(page, "Deal").click();
    const { rules, position } = (await asked).request;
    assert.deepEqual(
      [rules.sharing, rules.corners, position.toMove],
      ["SHARING_NONE", "CORNERS_BLOCKED", 2],
    );
    await myTurn(page);
    await move(page);
    await shown(page, ".log", "Red 2");
    await myTurn(page);
    assert.deepEqual(await movers(page), ["Blue 1", "Red 1", "You", "Blue 2", "Red 2"]);
    assert.equal(await page.locator(".hand li").count(), 5);
    await inspect(page, "three-teams");

    await button(page, "Rules").click();
    assert.match(await text(page, ".rules"), /make 3 sequences.*count for nobody.*share no cell/s);
    const removing = page.locator(".jacks", { hasText: "removing jack" });
    assert.equal(await removing.getByRole("img", { name: /spades|clubs/ }).count(), 2);
    await inspect(page, "rules");
  },

  async "with nine players logs every move since the player's"({ visit }) {
    const game = newGame({ teams: 3, players: 9 });
    const page = await visit({ saves: { ...INSTANT, ...saveOf(game) } });
    await myTurn(page);
    await move(page);
    await shown(page, ".log", "Green 3");
    const round = "You,Red 1,Green 1,Partner 1,Red 2,Green 2,Partner 2,Red 3,Green 3";
    assert.deepEqual(await movers(page), round.split(","));
  },

  async "is watched with an onlooker's bar, and stays paused on reload"({ server, visit }) {
    const page = await visit();
    await myTurn(page);
    await deal(page, { Game: "Watch", "Opponent's level": "Beginner" });
    await shown(page, ".log", "Red played");
    await button(page, "Pause").click();
    await prompt(page, "Paused");
    const board = await labels(page, ".board");

    const game = JSON.parse(await page.evaluate(() => sessionStorage["sequence.watched"])).value;
    const { rules, position } = await look(server, game);
    const { winProbabilities } = await clientOf(server).assessPosition({ rules, position });
    await page.reload();
    await shown(page, ".chance b", "%");
    assert.equal(await text(page, ".chance b"), percent(winProbabilities[0]));
    await prompt(page, "Paused");
    assert.deepEqual(await labels(page, ".board"), board);
    assert.equal(await text(page, ".owner"), "Blue's hand");
    await inspect(page, "watching");

    await page.getByLabel("Computer's pace").selectOption("Instant");
    await button(page, "Resume").click();
    assert.match(await text(page, ".result h2"), /^(Blue wins|Red wins|A draw)$/);
    assert.deepEqual(await tally(page), []);
  },
});
