// Tables that differ from the printed game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Corners, SequenceClient, Sharing, viewOf } from "sequence-opponent";
import { Server } from "./server.mjs";

/** Ten rows, with blue's chips on these cells. */
const rowsWith = (...chips) =>
  Array.from({ length: 10 }, (_, row) =>
    Array.from({ length: 10 }, (_, column) => (chips.includes(10 * row + column) ? "blue" : null)),
  );

const options = {
  cell: (owner) => ({ owner }),
  teams: ["blue", "red"],
  toMove: "blue",
  hand: ["JD"],
};

test("other tables", async (t) => {
  const server = await Server.during(t);
  const client = new SequenceClient(server.http, { timeoutMs: 60_000 });
  const sequencesMade = async (chips, cell, rules) => {
    const view = viewOf(rowsWith(...chips), { ...options, rules });
    return (await client.applyMove({ ...view, move: { card: "JD", cell } })).move.sequences.length;
  };

  await t.test("blocked corners count for nobody", async () => {
    assert.equal(await sequencesMade([1, 2, 3], 4, { corners: Corners.FREE }), 1);
    assert.equal(await sequencesMade([1, 2, 3], 4, { corners: "blocked" }), 0);
  });

  await t.test("sharing decides how many sequences nine in a row are", async () => {
    const chips = [20, 21, 22, 23, 25, 26, 27, 28];
    assert.equal(await sequencesMade(chips, 24, { sharing: Sharing.ONE_CELL }), 2);
    assert.equal(await sequencesMade(chips, 24, { sharing: Sharing.CROSSING }), 1);
    assert.equal(await sequencesMade(chips, 24, { sharing: "none" }), 1);
    assert.equal(await sequencesMade(chips.slice(0, 5), 24, { sharing: Sharing.ANY }), 2);
  });

  await t.test("teams may be unequal", async () => {
    const read = await client.validatePosition(viewOf(rowsWith(), { ...options, players: 5 }));
    assert.deepEqual([read.problems, read.position.players], [[], 5]);
  });

  await t.test("a board of names, in rows, stands for the chips", async () => {
    const teams = [{ name: "blue" }, { name: "red" }];
    const position = { teams, board: rowsWith(1, 2, 3), toMove: 0, hand: ["5S"] };
    const { move } = await client.playTurn({ position }, () => undefined);
    const played = await client.applyMove({ position, move });
    assert.deepEqual(played.position.teams[0].chips, [1, 2, 3, 4]);
    position.board[4][5] = "Blue?";
    await assert.rejects(client.listMoves({ position }), { field: /^position\.board/ });
  });
});
