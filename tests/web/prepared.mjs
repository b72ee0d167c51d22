// Saves for the page to start from.

import assert from "node:assert/strict";
import { toJson } from "@bufbuild/protobuf";
import { GameSchema, Level, SequenceClient } from "sequence-opponent";
import { source } from "./source.mjs";

const { DEFAULT_SETTINGS, cutAt, mistakesOf, reviewOf, tableOf } = source;

export const isJack = (card) => card.startsWith("J");

/** Far from the lines that the tests draw. */
const SPARE_CELLS = [19, 80, 97, 5, 59, 70];
const SPARE_CARDS = "2S 9S AD 6D 7D 8D KD 3D 4D QD TD 9D 3S 4S 7S 8S".split(" ");

export const clientOf = (server) => new SequenceClient(server.http, { timeoutMs: 60_000 });

/** The stored form, written out here so that a change to it fails a test. */
export function stored(value, version = 1) {
  const hash = JSON.stringify(value)
    .split("")
    .reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return JSON.stringify({ version, checksum: hash >>> 0, value });
}

export const saveOf = (game) => ({ "sequence.game": stored(game, 3) });

export function newGame(changes = {}, seed = 1) {
  const rules = { ...DEFAULT_SETTINGS.rules, ...changes.rules };
  const game = source.newGame({ ...DEFAULT_SETTINGS, ...changes, rules });
  return { ...game, record: { ...game.record, seed: `${seed}` } };
}

/** What a seat sees, by default the human's. */
export const look = async (server, game, afterMoves, seat = game.settings.seat) =>
  tableOf(await clientOf(server).view({ game: game.record, seat, afterMoves }));

/**
 * The human is to move, with these chips on the board, the cards in `holding` and no other jack. A side
 * with too few chips for that has more out of the way.
 */
export async function position(server, { own = [], rival = [], holding = [], ...changes }) {
  const { layout } = await clientOf(server).getInfo();
  const spare = [...SPARE_CELLS];
  const cells = [[...own], [...rival]];
  while (cells[0].length < cells[1].length - 1) cells[0].push(spare.shift());
  while (cells[1].length < cells[0].length) cells[1].push(spare.shift());
  const first = cells[1].length - cells[0].length;

  const used = [...holding];
  const take = (...choices) => {
    used.push(choices.find((card) => used.filter((other) => other === card).length < 2));
    return used.at(-1);
  };
  const moves = cells.flat().map((_, turn) => {
    const cell = cells[(first + turn) % 2][turn >> 1];
    return { card: take(layout[cell], "JD", "JC"), cell };
  });
  const other = () =>
    take(
      SPARE_CARDS.find((card) => !used.includes(card)),
      ...SPARE_CARDS,
    );
  const hands = [holding, []].map((held) =>
    Array.from({ length: 7 }, (_, slot) => held[slot] ?? other()),
  );
  // Each plays its first card, and draws the next that it will play, or at last the one that it keeps.
  const cards = [...moves.map(({ card }) => card), hands[0][0], hands[1][0]];
  const dealt = hands.flatMap((hand, seat) => [cards[(seat + first) % 2], ...hand.slice(1)]);
  const game = newGame(changes);
  return { ...game, record: { ...game.record, first, deck: [...dealt, ...cards.slice(2)], moves } };
}

/** Plays a game to its end, with the moves that `pick` makes of each mover's view. */
async function playOut(server, game, pick) {
  const client = clientOf(server);
  let reply = await client.play({
    game: { ...game.record, seats: game.record.seats.map(() => ({})) },
  });
  while (reply.seatToMove !== undefined) {
    const move = await pick(
      client,
      await client.view({ game: reply.game, seat: reply.seatToMove }),
    );
    reply = await client.play({ game: reply.game, move });
  }
  const { moves } = toJson(GameSchema, reply.game);
  return [{ ...game, record: { ...game.record, moves } }, reply];
}

/** A short game, but for the move with which the team `winner` ends it, whose cell is given too. */
export async function oneMoveLeft(server, winner, changes = {}) {
  for (let seed = 1; ; seed++) {
    const [game, { outcome, turns }] = await playOut(
      server,
      newGame({ ...changes, rules: { sequencesToWin: 1 } }, seed),
      async (client, view) =>
        (await client.chooseMove({ ...view, strength: view.seatToMove === winner ? 100 : 1 })).move,
    );
    const { cell, sequenceChoices } = turns[0].move;
    if (outcome.winner !== winner || sequenceChoices.length > 1) continue;
    return [{ ...game, record: cutAt(game.record, -1) }, cell];
  }
}

/** A whole game by a human who plays the first plain card, and so keeps jacks and dead cards. */
export async function carelessGame(server, seed) {
  const [game] = await playOut(
    server,
    newGame({}, seed),
    async (client, view) =>
      view.moves.find(
        ({ card, cell }) => view.seatToMove === 0 && cell !== undefined && !isJack(card),
      ) ?? (await client.chooseMove({ ...view, level: Level.HARD })).move,
  );
  return { ...game, endings: 1 };
}

export const plainMistakes = (moves) => mistakesOf(moves).filter(({ verdict }) => !verdict.then);

/** A lost game whose moves are as `wanted`, and the service's review of it. */
export async function reviewed(server, wanted) {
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
