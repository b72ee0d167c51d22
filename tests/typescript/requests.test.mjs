// Requests as plain JavaScript writes them, with no compiler to catch a slip.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Code,
  httpTransport,
  Level,
  MoveKind,
  SequenceClient,
  TicTacToeClient,
  tictactoe,
  viewOf,
} from "sequence-opponent";
import { typeChecked } from "./compiler.mjs";
import { ROOT, Server } from "./server.mjs";

const position = { hand: ["7H", "QS"] };
const CARD = 'send a string: a card is its rank and suit, such as "5H" or "10S"';

test("the types take what they should, and catch a slip", () => {
  const caller = `${ROOT}tests/typescript/typed-caller.ts`;
  assert.ok(typeChecked(caller).getSourceFile(caller));
});

test("requests from plain JavaScript", async (t) => {
  const server = await Server.during(t);
  let sent;
  const remember = (next) => (call) => {
    sent = call.message;
    return next(call);
  };
  const transport = httpTransport(server.http, { interceptors: [remember] });
  const client = new SequenceClient(transport, { timeoutMs: 60_000 });
  const ticTacToe = new TicTacToeClient(transport, { timeoutMs: 60_000 });

  await t.test("a slip is refused, with its field and what to send", async () => {
    for (const [slip, field, description] of [
      [{ difficulty: Level.BEGINNER }, "difficulty", "the fields here are rules, position, level"],
      [{ hand: ["2S"] }, "hand", "unknown field"],
      [{ level: Level.Hard }, "level", "is undefined; send one of BEGINNER, EASY, MEDIUM, HARD"],
      [{ level: "impossible" }, "level", 'is "impossible"; send one of BEGINNER'],
      [{ level: true }, "level", "is true; send one of"],
      [{ rules: { sharing: undefined } }, "rules.sharing", "or null for the default"],
      [{ rules: { breakableSequences: "false" } }, "rules.breakableSequences", "true or false"],
      [
        { rules: { layout: [["2S", "3S"], ["4S"], ["5S", "6S"]] } },
        "rules.layout[1]",
        "has 1 cells",
      ],
      [{ search: { deep: 2 } }, "search.deep", "the fields here are depth"],
      [{ search: { cellValues: [Number.NaN] } }, "search.cellValues[0]", "a finite number"],
      [{ seed: 0.5 }, "seed", "is 0.5; send a whole number"],
      [{ seed: 2n ** 63n }, "seed", "up to 64 bits"],
      [{ alternatives: 2 ** 32 }, "alternatives", "up to 32 bits"],
      [{ position: [] }, "position", "is a list; send an object with teams"],
      [{ position: { hand: "7H" } }, "position.hand", 'is "7H"; send a list'],
      [{ position: { hand: ["7H", { rank: 5 }] } }, "position.hand[1]", `is an object; ${CARD}`],
      [{ position: { discards: [17] } }, "position.discards[0]", `is 17; ${CARD}`],
      [{ position: { toMove: "blue" } }, "position.toMove", "the team's index"],
      [{ position: { teams: [{ cells: [5] }] } }, "position.teams[0].cells", "unknown field"],
    ]) {
      const request = { position, ...slip };
      for (const call of [() => client.chooseMove(request), () => client.playTurn(request)]) {
        const error = await call().catch((thrown) => thrown);
        assert.deepEqual([error.code, error.field], [Code.InvalidArgument, field]);
        assert.ok(error.message.startsWith(`${field}: `), error.message);
        assert.ok(error.violations[0].description.includes(description), error.message);
      }
    }
    await assert.rejects(client.applyMove({ position, move: { card: 5 } }), { field: "move.card" });
    await assert.rejects(client.chooseMove({ position }, { level: 4 }), /level: unknown option/);
    await assert.rejects(client.playTurn({ position }, { level: 4 }), /draw is an object/);
  });

  await t.test("rows are taken or refused as the engine takes or refuses them", async () => {
    const { layout } = await client.getInfo();
    const cards = layout.filter((card) => card !== "**").reverse();
    const inRows = (list, lengths) => lengths.map((length) => list.splice(0, length));
    const middle = Array(8).fill(10);
    for (const [lengths, refused] of [
      [[8, ...middle, 8], undefined],
      [[7, ...middle, 9], "rules.layout[0]"],
      [[8, 9, 11, ...middle.slice(2), 8], "rules.layout[1]"],
      [[8, ...middle], "rules.layout"],
    ]) {
      const request = { position, rules: { layout: inRows([...cards], lengths) } };
      const url = `${server.http}/sequence.v1.OpponentService/ChooseMove`;
      const raw = await (
        await fetch(url, {
          method: "POST",
          body: JSON.stringify(request),
          headers: { "Content-Type": "application/json" },
        })
      ).json();
      const ours = await client.chooseMove(request).catch((error) => error);
      assert.deepEqual(
        [ours.field, ours.message, ours.move?.cell],
        [refused, raw.message, raw.move?.cell],
      );
    }
  });

  await t.test("an enum may come by name, at any depth", async () => {
    for (const level of [Level.HARD, "LEVEL_HARD", "HARD", "hard", "Level_Hard"]) {
      await client.chooseMove({ position, level });
      assert.equal(sent.level, Level.HARD);
    }
    await client.chooseMove({ position, level: null, seed: 7, search: undefined });
    assert.deepEqual([sent.level, sent.seed], [Level.UNSPECIFIED, 7n]);
    const dead = { teams: [{ chips: [1, 86] }, {}], toMove: 0, hand: ["2S"] };
    const turn = await client.playTurn(
      { position: dead, rules: { deadCards: "ends_turn" } },
      () => "9C",
    );
    assert.deepEqual([turn.move.kind, turn.hand], [MoveKind.EXCHANGE, []]);
  });

  await t.test("a game's own objects, other requests and replies may be sent", async () => {
    const teams = [
      { chips: new Set([44]), colour: "blue" },
      { chips: [], colour: "green" },
    ];
    const request = { position: { ...position, teams, toMove: 0 }, level: Level.EASY, seed: 1n };
    const reply = await client.chooseMove(request);
    const played = await client.applyMove({ ...request, ...reply });
    assert.deepEqual(played.position.teams[0].chips.toString(), `${[44, reply.move.cell].sort()}`);
    const { card, row, column } = reply.move;
    const own = await client.applyMove({ ...request, move: { card, row, column, by: "me" } });
    assert.deepEqual(own.position, played.position);
    assert.ok((await client.validatePosition(played)).valid);
  });

  await t.test("the sequences given to viewOf settle six in a row", async () => {
    const rows = Array.from({ length: 10 }, () => Array(10).fill(null));
    rows[2].fill("blue", 1, 7);
    const options = {
      cell: (owner) => ({ owner }),
      teams: ["blue", "red"],
      toMove: "red",
      hand: [],
    };
    assert.equal((await client.validatePosition(viewOf(rows, options))).problems.length, 1);
    const sequences = [[22, 23, 24, 25, 26]];
    const read = await client.validatePosition(viewOf(rows, { ...options, sequences }));
    assert.deepEqual([read.problems, read.position.teams[0].locked], [[], sequences[0]]);
  });

  await t.test("tic-tac-toe is read in the same way", async () => {
    const request = { board: "XX.OO....", symbol: "X" };
    assert.equal((await ticTacToe.chooseMove({ ...request, player: "rules" })).cell, "A3");
    assert.equal(sent.player, tictactoe.Player.RULES);
    assert.equal((await ticTacToe.analyze(request)).over, false);
    for (const [slip, field] of [
      [{ level: "easy" }, "level"],
      [{ player: tictactoe.Player.Rules }, "player"],
      [{ board: [0, 1, 2] }, "board[0]"],
      [
        {
          board: [
            ["X", "", ""],
            ["", "", "", "O"],
            ["", "", ""],
          ],
        },
        "board[1]",
      ],
    ]) {
      await assert.rejects(ticTacToe.chooseMove({ ...request, ...slip }), { field });
    }
  });
});
