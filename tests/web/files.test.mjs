// A game as a file.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Game } from "sequence-opponent";
import { button, inspect, shown, suite, text } from "./browser.mjs";
import { clientOf, oneMoveLeft, saveOf } from "./prepared.mjs";
import { INSTANT, labels, move, myTurn, playOn, savedGame, tally, tapAMove } from "./table.mjs";

async function open(page, contents, name = "game.json") {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open game").click();
  await (await chooser).setFiles({
    name,
    mimeType: "application/json",
    buffer: Buffer.from(contents),
  });
}

suite("a game's record", {
  async "is downloaded, and opens beside the player's own game, untallied"({ server, visit }) {
    const [game, winning] = await oneMoveLeft(server, 0);
    const source = await visit({ saves: saveOf(game) });
    await myTurn(source);
    const download = source.waitForEvent("download");
    await button(source, "Download game").click();
    const record = await readFile(await (await download).path(), "utf8");
    assert.equal(
      (await Game.load(clientOf(server), record)).record.moves.length,
      game.record.moves.length,
    );

    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    await move(page);
    await myTurn(page);
    const own = await savedGame(page);
    await open(page, `\uFEFF${record}`);
    await shown(page, "button", "My game");
    await myTurn(page);
    assert.deepEqual(await labels(page, ".table"), await labels(source, ".table"));
    await playOn(page, winning);
    await shown(page, ".result", "A game from a file is not tallied");
    await inspect(page, "opened");
    assert.deepEqual([await savedGame(page), await tally(page)], [own, []]);
  },

  async "of another program is played from its first person's seat"({ visit }) {
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    const seats = [
      { computer: { level: "easy" } },
      { computer: {} },
      { name: "<b>Ann" },
      { name: "Bob" },
    ];
    await open(page, JSON.stringify({ seats, seed: 3, rules: { handSize: 9 } }));
    await shown(page, ".log", "Red 1 played");
    await myTurn(page);
    assert.deepEqual(await page.locator(".team small").allInnerTexts(), ["with Easy", "Medium"]);
    assert.deepEqual(await page.locator(".log b").allInnerTexts(), ["Partner", "Red 1"]);
    assert.equal(await page.locator(".hand li").count(), 9);
  },

  async "that is finished keeps its seats, and can be tried again whatever its seed's spelling"({
    server,
    visit,
  }) {
    const players = [{ computer: { strength: 1 } }, { computer: {} }];
    const { moves } = JSON.parse(
      (await Game.start(clientOf(server), { seats: players, seed: 0 })).save(),
    );
    const record = { version: 1, seats: [{ name: "Ann" }, { name: "Bob" }], seed: 0, moves };
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    await open(page, JSON.stringify(record));
    await shown(page, ".result");
    const download = page.waitForEvent("download");
    await button(page, "Download game").click();
    assert.deepEqual(JSON.parse(await readFile(await (await download).path(), "utf8")), record);

    await button(page, "Review the game").click();
    await button(page, "Try again").click();
    await myTurn(page);
    await tapAMove(page);
    await shown(page, ".retry .grade");
  },

  async "of any board is drawn, with its names as text"({ visit }) {
    const page = await visit({ saves: INSTANT });
    await myTurn(page);
    const layout = Array.from({ length: 40 }, (_, cell) => `<i>long name ${cell % 20}`);
    const rules = { layout, columns: 5, corners: "ordinary", customCards: { wild: "Any" } };
    await open(page, JSON.stringify({ seats: [{}, { computer: {} }], seed: 3, rules }));
    await shown(page, '[data-cell="39"]', "H5, <i>long name 19");
    await myTurn(page);
    await tapAMove(page);
    await shown(page, ".log", "Red played");
    assert.equal(await page.locator("main i").count(), 0);
    await inspect(page, "own-board");
  },

  async "that is damaged is refused with its cause"({ visit }) {
    const page = await visit({ expected: /status of 400/ });
    await myTurn(page);
    const before = await labels(page, ".table");
    for (const [contents, why] of [
      [
        '{"seats": [{}, {}], "seed": 1, "moves": [{"card": "5H", "cell": 1}]}',
        /game\.moves\[0\]: illegal/,
      ],
      ['{"seats": [{}, {}], "seed": 1, "version": 2}', /game\.version: .*later release/],
      ['{"seats": [{}, {}], "seed": 12345678901234567890}', /game\.seed: is too large/],
      ["[1]", /game: is a list/],
      ["null", /game: is missing/],
      ["<html>", /not the record of a game/],
      [" ".repeat(2 ** 21), /too large/],
    ]) {
      await open(page, contents, "<i>.json");
      assert.match(await text(page, ".banner p"), /^<i>\.json was not opened/);
      assert.match(await text(page, ".banner p"), why);
      await button(page, "Dismiss").click();
    }
    assert.deepEqual(await labels(page, ".table"), before);
  },
});
