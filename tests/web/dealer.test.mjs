// The page's dealer against the real rules, without a browser, through long games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { DeadCards, Level, SequenceClient } from "sequence-opponent";
import { ROOT, Server } from "../typescript/server.mjs";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "./game"; export * from "./deck"; export * from "./settings";',
    resolveDir: `${ROOT}clients/web/src/sequence`,
  },
  bundle: true,
  format: "esm",
  write: false,
});
const source = Buffer.from(outputFiles[0].contents).toString("base64");
const { CARDS, DEFAULT_SETTINGS, stepFrom, tableOf, viewAt } = await import(
  `data:text/javascript;base64,${source}`
);

const TABLES = [
  { teams: 2, partners: 0, deadCards: DeadCards.ONE_PER_TURN },
  { teams: 3, partners: 2, deadCards: DeadCards.UNLIMITED },
  { teams: 2, partners: 1, deadCards: DeadCards.ENDS_TURN },
  { teams: 3, partners: 0, deadCards: DeadCards.KEPT },
];

test("no card is lost, and the service finds nothing odd", async (t) => {
  const server = await Server.during(t);
  const client = new SequenceClient(server.http, { timeoutMs: 60_000 });
  const ends = [];
  for (const [seed, { teams, partners, deadCards }] of TABLES.entries()) {
    const rules = { ...DEFAULT_SETTINGS.rules, deadCards, sequencesToWin: 4 };
    const game = { settings: { ...DEFAULT_SETTINGS, teams, partners, rules }, seed, steps: [] };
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
      assert.equal(table.seat % teams, reply.position.toMove);
      assert.equal(table.exchanged, reply.position.exchanged);
    }
    ends.push(table);
    t.diagnostic(`result ${table.result} after ${table.turns} turns`);
  }
  assert.ok(ends.some(({ reshuffled }) => reshuffled));
  assert.ok(ends.some(({ result }) => result === "draw"));
});
