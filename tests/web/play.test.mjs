// Picking cards and cells, by finger and by key.

import assert from "node:assert/strict";
import { Corners } from "sequence-opponent";
import { button, inspect, shown, suite, text } from "./browser.mjs";
import { look, oneMoveLeft, position, saveOf, stored } from "./prepared.mjs";
import { card, cell, INSTANT, labels, myTurn, playOn, prompt, savedGame, tally } from "./table.mjs";

async function start(visit, game, saves) {
  const page = await visit({ saves: { ...INSTANT, ...saveOf(game), ...saves } });
  await myTurn(page);
  return page;
}

const focused = (page) => page.locator(":focus .spoken").textContent();

suite("a turn", {
  async "locks the chosen five of six"({ server, visit }) {
    const page = await start(
      visit,
      await position(server, { own: [42, 43, 45, 46, 47], holding: ["5H"] }),
    );
    await playOn(page, 44);
    await page.locator(".lock-choice input").nth(1).check();
    await inspect(page, "five-of-six");
    await button(page, "Lock these").click();
    await shown(page, ".cell .chip.locked");
    assert.deepEqual(
      (await look(server, await savedGame(page))).position.teams[0].locked,
      [43, 44, 45, 46, 47],
    );
  },

  async "that wins with six in a row asks nothing"({ server, visit }) {
    const rules = { sequencesToWin: 1 };
    const page = await start(
      visit,
      await position(server, { own: [42, 43, 45, 46, 47], holding: ["5H"], rules }),
    );
    await playOn(page, 44);
    await shown(page, ".result h2", "You win!");
  },

  async "is an exchange by the button of its hint"({ server, visit }) {
    const page = await start(
      visit,
      await position(server, { own: [44], rival: [68], holding: ["2S", "5H"] }),
    );
    await button(page, "Hint").click();
    await prompt(page, /^Hint: 5♥. is dead, so trade it for a new card\.$/);
    await button(page, "Exchange").click();
    await shown(page, ".log", "You exchanged a dead 5♥");
  },

  async "draws a remark on what the table can see, unless talk is off"({ server, visit }) {
    const chips = { own: [11], rival: [40, 41, 42, 43], holding: ["5H"] };
    const page = await start(visit, await position(server, chips));
    await page.route("**/Play", (route) => route.request().postDataJSON().move && route.continue());
    await playOn(page, 44);
    await shown(page, ".remark", "Red: “I needed that cell.”");
    await inspect(page, "remark");
    await page.getByLabel("Let the opponents talk").uncheck();
    await page.locator(".remark").waitFor({ state: "detached" });
  },

  async "exchanges a dead card"({ server, visit }) {
    const page = await start(
      visit,
      await position(server, { own: [44], rival: [68], holding: ["5H"] }),
    );
    await page.locator(".hand .dead").first().click();
    await inspect(page, "dead-card");
    await button(page, "Exchange").click();
    await shown(page, ".log", "You exchanged a dead");
    await prompt(page, "Your turn");
    assert.equal(await page.locator(".hand li").count(), 7);
    assert.equal(await page.locator(".hand :focus").count(), 1, "the focus outlives the button");
  },

  async "keeps the picked card after a tap in vain, and says why"({ server, visit }) {
    const locked = [61, 62, 63, 64, 65];
    const rules = { corners: Corners.BLOCKED };
    const board = { own: [11], rival: [22, ...locked], holding: ["5H", "JS"], rules };
    const game = await position(server, board);
    const page = await start(visit, game);
    const empty = Number(
      await page
        .locator(".cell:not(.held, .taken, :has(.corner))")
        .first()
        .getAttribute("data-cell"),
    );
    for (const [name, taps] of Object.entries({
      "5 of hearts": [
        [22, "C3 is taken. 5♥"],
        [0, "A1 is a corner"],
        [empty, "No card of yours plays on"],
      ],
      "jack of spades": [
        [11, "B2 has your own chip"],
        [61, "G2 is locked"],
        [empty, "has no chip to remove"],
      ],
    })) {
      await card(page, name).click();
      for (const [index, why] of taps) {
        await cell(page, index).click();
        await prompt(page, why);
        assert.deepEqual(await labels(page, '.hand [aria-pressed="true"]'), [name]);
      }
    }
    assert.deepEqual(await labels(page, '[data-cell="0"]'), ["A1, blocked corner"]);
    await inspect(page, "tap-in-vain");
  },

  async "is played and undone by keys, with nothing focused at first"({ server, visit }) {
    const page = await start(visit, await position(server, { holding: ["5H"] }));
    const hand = await labels(page, ".hand");
    await page.keyboard.press(`${hand.indexOf("5 of hearts") + 1}`);
    await shown(page, ".cell.lit:focus", "E5, 5 of hearts, play here");
    await page.keyboard.press("Enter");
    await shown(page, ".log", "Red played");
    await myTurn(page);
    for (const key of ["ArrowUp", "Home"]) await page.keyboard.press(key);
    assert.match(await focused(page), /^D1, 8 of clubs/);
    await button(page, "Undo").press("Enter");
    await page.locator(".cell .chip").first().waitFor({ state: "detached" });
    assert.deepEqual(await labels(page, ".hand"), hand);

    await myTurn(page);
    await button(page, "Rules").press("Enter");
    await shown(page, "dialog");
    await page.keyboard.press("1");
    assert.equal(await page.locator(".lit").count(), 0, "a dialog keeps the keys");
  },

  async "goes from a hint to its cell on Enter"({ server, visit }) {
    // The second of the card's two cells, which is not where the card's own key goes.
    const page = await start(
      visit,
      await position(server, { own: [64, 65, 66, 67], holding: ["5H"] }),
    );
    await button(page, "Hint").press("Enter");
    await page.locator(".hint button").first().press("Enter");
    await shown(page, ".cell:focus", "G9, 5 of hearts, play here, hint 1");
  },

  async "that wins after an undone loss says why it is not tallied"({ server, visit }) {
    const [game, winning] = await oneMoveLeft(server, 0);
    const lost = stored({ [game.settings.rival.level]: { won: 0, lost: 1, drawn: 0 } });
    const page = await start(visit, { ...game, endings: 1 }, { "sequence.tally": lost });
    await playOn(page, winning);
    await shown(page, ".result h2", "You win!");
    assert.match(await text(page, ".verdict .note"), /keeps this game's first result/);
    assert.deepEqual(await tally(page), ["Medium0 of 1"]);
  },
});
