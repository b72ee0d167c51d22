import assert from "node:assert/strict";
import { test } from "node:test";
import { createConnectTransport } from "@connectrpc/connect-web";
import {
  Code,
  DeadCards,
  Grade,
  httpTransport,
  MoveKind,
  SequenceClient,
  ServiceError,
  TicTacToeClient,
  ViolationKind,
} from "sequence-opponent";
import { grpcTransport } from "sequence-opponent/node";
import { KEY, keysFlag } from "./folder.mjs";
import { Server } from "./server.mjs";

const TARGETS = {
  JSON: (server) => server.http,
  "binary Connect": (server) => httpTransport(server.http, { binary: true }),
  "Connect's GET": (server) => createConnectTransport({ baseUrl: server.http, useHttpGet: true }),
  gRPC: (server) => grpcTransport(server.grpc),
};

// Both cells of the two of spades are taken.
const withDeadCard = () => ({
  teams: [{ chips: [1] }, { chips: [86] }],
  toMove: 0,
  hand: ["2 of spades", "5♥"],
});

for (const [name, targetOf] of Object.entries(TARGETS)) {
  test(`over ${name}`, async (t) => {
    const server = await Server.during(t, await keysFlag(t));
    const target = targetOf(server);
    const options = { apiKey: KEY, timeoutMs: 60_000 };
    const client = new SequenceClient(target, options);

    await t.test("a bad card's error has its field path", async () => {
      const error = await client.chooseMove({ position: { hand: ["2S", "1X"] } }).catch((e) => e);
      assert.ok(error instanceof ServiceError);
      assert.equal(error.code, Code.InvalidArgument);
      assert.equal(error.field, "position.hand[1]");
      assert.match(error.violations[0].description, /1X/);
    });

    await t.test("a call without the key is refused", async () => {
      await assert.rejects(new SequenceClient(target).getInfo(), { code: Code.Unauthenticated });
    });

    await t.test("a move at a strength is assessed and reviewed", async () => {
      const position = { toMove: 0, hand: ["5H", "KS"] };
      const { move, explanation } = await client.chooseMove({ position, strength: 30 });
      const tooStrong = client.playTurn({ position, strength: 101 }, () => "2C");
      await assert.rejects(tooStrong, { field: "strength" });
      assert.equal((await client.assessPosition({ position })).winProbabilities.length, 2);
      const review = await client.reviewGame({ position, steps: [{ move, hand: position.hand }] });
      assert.equal(review.moves[0].review.played.explanation.text, explanation.text);
    });

    await t.test("a turn draws for a dead card, then plays", async () => {
      const position = withDeadCard();
      const turn = await client.playTurn({ position }, async () => "9c");
      assert.deepEqual(turn.exchanges, [{ discarded: "2 of spades", drawn: "9c" }]);
      assert.equal(turn.move.kind, MoveKind.PLACE);
      assert.deepEqual([turn.move.card, ...turn.hand].sort(), ["5♥", "9c"]);
      assert.deepEqual(position, withDeadCard(), "the caller's position is untouched");
    });

    await t.test("a turn exchanges once, though the new card is dead too", async () => {
      const turn = await client.playTurn({ position: withDeadCard() }, () => "2S");
      assert.equal(turn.exchanges.length, 1);
      assert.deepEqual([turn.move.card, turn.hand], ["5♥", ["2S"]]);
    });

    await t.test("an exchange that ends the turn is the move", async () => {
      const position = { ...withDeadCard(), hand: ["2S"] };
      const rules = { deadCards: DeadCards.ENDS_TURN };
      const turn = await client.playTurn({ rules, position }, () => "9C");
      assert.deepEqual([turn.move.kind, turn.exchanges, turn.hand], [MoveKind.EXCHANGE, [], []]);
      assert.ok((await client.applyMove({ ...turn.view, move: turn.move })).legal);
    });

    await t.test("after the exchange of a last card, with none to draw, it passes", async () => {
      const position = { ...withDeadCard(), hand: ["2S"] };
      const turn = await client.playTurn({ position }, () => undefined);
      assert.deepEqual(
        [turn.move.kind, turn.exchanges, turn.hand],
        [MoveKind.PASS, [{ discarded: "2S", drawn: undefined }], []],
      );
    });

    await t.test("the rules and the review answer", async () => {
      const position = withDeadCard();
      assert.deepEqual((await client.listMoves({ position })).deadCards, ["2 of spades"]);
      const refused = await client.applyMove({ position, move: { card: "5H", cell: 2 } });
      assert.equal(refused.violation.kind, ViolationKind.WRONG_CELL);
      const { problems } = await client.validatePosition({ position: { hand: ["??"] } });
      assert.equal(problems[0].field, "position.hand[0]");
      const nearWin = { teams: [{ chips: [1, 2, 3] }, {}], toMove: 0, hand: ["5S"] };
      const request = {
        rules: { sequencesToWin: 1 },
        position: nearWin,
        move: { card: "5S", cell: 4 },
      };
      assert.equal((await client.reviewMove(request)).grade, Grade.BEST);
    });

    await t.test("tic-tac-toe takes rows or cells", async () => {
      const ticTacToe = new TicTacToeClient(target, options);
      const rows = [
        ["X", "X", null],
        ["O", "O", undefined],
        ["", "", ""],
      ];
      assert.equal((await ticTacToe.chooseMove({ board: rows, symbol: "X" })).cell, "A3");
      const cells = Object.assign(new Array(9), { 4: "X" });
      assert.equal((await ticTacToe.analyze({ board: cells })).sides[0].ways.length, 4);
    });
  });
}
