// Saves for the page to start from.

import { Level, MoveKind, SequenceClient } from "sequence-opponent";
import { source } from "./source.mjs";

const { DEFAULT_SETTINGS, isJack, stepFrom, tableOf, viewAt } = source;

export const clientOf = (server) => new SequenceClient(server.http, { timeoutMs: 60_000 });

/** The stored form, written out here so that a change to it fails a test. */
export function stored(value, version = 1) {
  const hash = JSON.stringify(value)
    .split("")
    .reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return JSON.stringify({ version, checksum: hash >>> 0, value });
}

export const saveOf = (game) => ({ "sequence.game": stored(game, 2) });

export async function newGame(server, changes = {}, seed = 1) {
  const { layout } = await clientOf(server).getInfo();
  const rules = { ...DEFAULT_SETTINGS.rules, ...changes.rules };
  return {
    settings: { ...DEFAULT_SETTINGS, ...changes, rules },
    layout,
    seed,
    steps: [],
    endings: 0,
  };
}

/**
 * The human is to move, with these chips on the board, the cards in `holding` and no other jack.
 * No real moves led there, so such a game cannot be reviewed.
 */
export async function position(server, { own = [], rival = [], holding = [], locked, ...changes }) {
  const game = await newGame(server, { ...changes, starter: "them" });
  const fits = (hand) =>
    holding.every((card) => hand.includes(card)) &&
    hand.filter(isJack).length === holding.filter(isJack).length;
  while (!fits(tableOf(game).hands[0])) game.seed++;
  const teams = [
    { chips: own, sequences: [], locked: [] },
    { chips: rival, sequences: locked ? [{ cells: locked }] : [], locked: locked ?? [] },
  ];
  const move = { kind: MoveKind.PASS, card: "", sequences: [] };
  return { ...game, steps: [{ seat: 1, slot: 0, move, teams, endsTurn: true }] };
}

/** Plays a game to its end, with the moves that `pick` makes of each view. */
async function playOut(server, game, pick) {
  const client = clientOf(server);
  for (let table = tableOf(game); table.result === undefined; table = tableOf(game)) {
    const view = viewAt(game, table);
    const move = await pick(client, view, table);
    const reply = await client.applyMove({ ...view, move });
    game.steps.push(stepFrom(game, table, move.handIndex ?? 0, reply));
  }
  return game;
}

/** A short game, but for the move with which the team `winner` ends it, whose cell is given too. */
export async function oneMoveLeft(server, winner, changes = {}) {
  for (let seed = 1; ; seed++) {
    const game = await newGame(server, { ...changes, rules: { sequencesToWin: 1 } }, seed);
    let move;
    await playOut(server, game, async (client, view, { seat }) => {
      ({ move } = await client.chooseMove({ ...view, strength: seat === winner ? 100 : 1 }));
      return move;
    });
    const ending = game.steps.pop();
    if (ending.winner === winner && move.sequenceChoices.length < 2) return [game, move.cell];
  }
}

/** A whole game by a human who plays the first plain card, and so keeps jacks and dead cards. */
export async function carelessGame(server, seed) {
  const game = await playOut(
    server,
    await newGame(server, {}, seed),
    async (client, view, { seat }) => {
      const { moves } = seat === 0 ? await client.listMoves(view) : { moves: [] };
      return (
        moves.find(({ card, cell }) => cell !== undefined && !isJack(card)) ??
        (await client.chooseMove({ ...view, level: Level.HARD })).move
      );
    },
  );
  return { ...game, endings: 1 };
}
