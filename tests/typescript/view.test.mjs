import assert from "node:assert/strict";
import { test } from "node:test";
import { DeadCards, httpTransport, SequenceClient, viewOf } from "sequence-opponent";
import { localTransport } from "sequence-opponent/local";
import { grpcTransport } from "sequence-opponent/node";

const emptyRows = () => Array.from({ length: 10 }, () => Array(10).fill(null));
const options = {
  cell: (owner) => ({ owner }),
  teams: ["blue", "green"],
  toMove: "green",
  hand: [],
};

test("chips go to their teams, and the printed layout is left to the server", () => {
  const rows = emptyRows();
  rows[0][0] = "FREE";
  rows[1][2] = "green";
  rows[9][8] = "blue";
  const { rules, position } = viewOf(rows, options);
  assert.deepEqual(
    position.teams.map(({ name, chips }) => [name, chips]),
    [
      ["blue", [98]],
      ["green", [12]],
    ],
  );
  assert.equal(position.toMove, 1);
  assert.deepEqual(rules.layout, []);
});

test("0 can be an owner, and rows can be sparse", () => {
  const rows = Array.from({ length: 10 }, () => new Array(10));
  rows[4][4] = 0;
  const { position } = viewOf(rows, { ...options, teams: [0, 1], toMove: 0 });
  assert.deepEqual(position.teams[0].chips, [44]);
  assert.equal(position.toMove, 0);
});

test("cards, locks and house rules are carried over", () => {
  const rows = emptyRows();
  rows[0][1] = { card: "10♠", owner: "blue", locked: true };
  const houseRules = Object.freeze({ deadCards: DeadCards.KEPT });
  const { rules, position } = viewOf(rows, { ...options, cell: (cell) => cell, rules: houseRules });
  assert.deepEqual(rules.layout, ["", "10♠", ...Array(98).fill("")]);
  assert.equal(rules.deadCards, DeadCards.KEPT);
  assert.deepEqual(position.teams[0].locked, [1]);
});

test("each sequence goes to the team whose chips it covers", () => {
  const rows = emptyRows();
  rows[0].fill("green", 1, 5);
  rows[2].fill("blue", 1, 7);
  const sequences = [{ cells: [0, 1, 2, 3, 4] }, [22, 23, 24, 25, 26]];
  const { teams } = viewOf(rows, { ...options, sequences }).position;
  assert.deepEqual(
    teams.map((team) => team.sequences.map(({ cells }) => cells)),
    [[[22, 23, 24, 25, 26]], [[0, 1, 2, 3, 4]]],
  );
});

test("a slip in the options is refused by name", () => {
  for (const [slip, message] of [
    [{ level: "hard" }, /^level: unknown option; the options here are cell, teams/],
    [{ hand: "2S" }, /^hand is "2S"; send a list/],
    [{ rules: { deadCard: "kept" } }, /^rules.deadCard: unknown field/],
    [{ rules: { deadCards: DeadCards.Kept } }, /^rules.deadCards: is undefined/],
    [{ sequences: [[11, 12, 13, 14, 15]] }, /^sequences\[0\] covers no chip/],
    [{ sequences: [[[1, 1]]] }, /^sequences\[0\].cells\[0\]: is a list.*10 \* row \+ column/],
    [{ sequences: { blue: [] } }, /^sequences is an object; send a list/],
    [{ cell: (owner) => owner }, /^cell returned "blue" for rows\[4\]\[5\]/],
  ]) {
    const rows = emptyRows();
    rows[4][5] = "blue";
    assert.throws(() => viewOf(rows, { ...options, ...slip }), { message });
  }
});

test("a board that cannot be read is refused by name", () => {
  const rows = emptyRows();
  assert.throws(() => viewOf(rows.slice(1), options), /rows has 9 rows/);
  assert.throws(() => viewOf(rows, { ...options, toMove: "red" }), /toMove is "red"/);
  rows[3][4] = "Blue";
  assert.throws(() => viewOf(rows, options), /rows\[3\]\[4\] is "Blue"/);
  rows[7].pop();
  assert.throws(() => viewOf(rows, options), /rows\[7\] has 9 cells/);
});

test("bad options are refused before any call", async () => {
  assert.throws(() => new SequenceClient([]), /empty/);
  assert.throws(() => new SequenceClient("localhost:1", { timeout: 5 }), /timeout: unknown option/);
  assert.throws(() => httpTransport("localhost:1", { json: true }), /json: unknown option/);
  assert.throws(() => grpcTransport("localhost:1", { ca: "" }), /ca: unknown option/);
  assert.throws(() => new SequenceClient("ftp://localhost"), /not an address/);
  assert.throws(
    () => new SequenceClient("localhost:1", { apiKey: "secret\n" }),
    /^TypeError: apiKey must/,
  );
  await assert.rejects(
    new SequenceClient("localhost:1", { timeoutMs: 0 }).getInfo(),
    /timeoutMs is 0/,
  );
});

test("a board of another size takes its rules from its cards", async () => {
  const rows = [0, 1, 2, 3, 4].map((row) => Array(7).fill({ card: `card ${row}` }));
  rows[4][6] = { card: "card 4", owner: "blue" };
  const rules = { corners: "ordinary", customCards: {}, handSize: 1 };
  const view = viewOf(rows, { ...options, cell: (cell) => cell, hand: ["card 4"], rules });
  const { moves } = await new SequenceClient(localTransport()).listMoves(view);
  assert.deepEqual(
    moves.map(({ cell }) => cell),
    [28, 29, 30, 31, 32, 33],
  );
  assert.throws(() => viewOf(emptyRows().slice(1), options), /9 rows of 10 cells, not 10 of 10/);
});

test("rows give the columns, and must agree on them", async () => {
  const client = new SequenceClient(localTransport());
  const rowsOf = (cell, rows, columns) => Array(rows).fill(Array(columns).fill(cell));
  const rules = { layout: rowsOf("a", 6, 7), corners: "ordinary", customCards: {} };
  const position = {
    teams: [{ name: "x" }, { name: "o" }],
    hand: ["a"],
    board: rowsOf(null, 6, 7),
  };
  assert.equal((await client.listMoves({ rules, position })).moves[8].row, 1);
  await assert.rejects(
    client.listMoves({ rules, position: { ...position, board: rowsOf(null, 7, 6) } }),
    { field: "position.board[0]" },
  );
  await assert.rejects(client.listMoves({ rules: { ...rules, columns: 6 }, position }), {
    field: "rules.columns",
  });
});
