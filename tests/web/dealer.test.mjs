// The page's dealer against the real rules, without a browser, through long games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Corners, DeadCards, Level, Sharing } from "sequence-opponent";
import { Server } from "../typescript/server.mjs";
import { clientOf, newGame } from "./prepared.mjs";
import { source } from "./source.mjs";

const { CARDS, recordOf, stepFrom, tableOf, viewAt } = source;

const TABLES = [
  { teams: 2, players: 2, rules: { deadCards: DeadCards.ONE_PER_TURN } },
  { teams: 3, players: 9, rules: { deadCards: DeadCards.UNLIMITED } },
  { teams: 2, players: 4, rules: { deadCards: DeadCards.ENDS_TURN } },
  { teams: 3, players: 3, rules: { deadCards: DeadCards.KEPT } },
  { teams: 2, players: 3, seat: 1, rules: { sharing: Sharing.ANY, corners: Corners.BLOCKED } },
  { teams: 3, players: 11, starter: "anyone", rules: { sharing: Sharing.NONE } },
];

test("no card is lost, and the service finds nothing odd in a turn or in the record", async (t) => {
  const server = await Server.during(t);
  const client = clientOf(server);
  const ends = [];
  for (const [seed, { rules, ...seating }] of TABLES.entries()) {
    const game = await newGame(
      server,
      { ...seating, rules: { ...rules, sequencesToWin: 4 } },
      seed,
    );
    let table = tableOf(game);
    while (table.result === undefined) {
      const view = viewAt(game, table);
      const { move, warnings } = await client.chooseMove({ ...view, level: Level.MEDIUM });
      assert.deepEqual(warnings, []);
      const reply = await client.applyMove({ ...view, move });
      game.steps.push(stepFrom(game, table, move.handIndex ?? 0, reply));
      table = tableOf(game);
      assert.deepEqual([table.hands, table.deck, table.discards].flat(2).sort(), [...CARDS].sort());
      if (table.result !== undefined) break;
      assert.equal(table.seat % seating.teams, reply.position.toMove);
      assert.equal(table.exchanged, reply.position.exchanged);
    }
    assert.equal(new Set(game.steps.map(({ seat }) => seat)).size, seating.players);

    const record = recordOf(game);
    const { moves, outcome, warnings } = await client.reviewGame(record);
    assert.deepEqual(
      [moves.length, outcome.winner ?? "draw", warnings],
      [game.steps.length, table.result, []],
    );
    const shuffle = record.steps.findIndex(({ reshuffled }) => reshuffled);
    for (const step of [0, Math.max(1, shuffle), game.steps.length - 1]) {
      const view = viewAt(game, tableOf(game, step));
      const alone = await client.reviewMove({ ...view, move: game.steps[step].move });
      assert.deepEqual(moves[step].review.best, alone.best, `step ${step}`);
    }
    ends.push(table);
    t.diagnostic(`result ${table.result} after ${table.turns} turns`);
  }
  assert.ok(ends.some(({ reshuffled }) => reshuffled));
  assert.ok(ends.some(({ result }) => result === "draw"));
});
