// Only compiled.

import type { MessageInitShape as Init } from "@bufbuild/protobuf";
import * as library from "sequence-opponent";

declare const client: library.SequenceClient;
declare const ticTacToe: library.TicTacToeClient;
declare const choose: Init<typeof library.ChooseMoveRequestSchema>;
declare const review: Init<typeof library.ReviewMoveRequestSchema>;
declare const apply: Init<typeof library.ApplyMoveRequestSchema>;
declare const list: Init<typeof library.ListMovesRequestSchema>;
declare const validate: Init<typeof library.ValidatePositionRequestSchema>;
declare const rules: Init<typeof library.RulesSchema>;

const turn: library.Turn = await client.playTurn(choose, async () => undefined);
await client.chooseMove(choose, { timeoutMs: 1, signal: AbortSignal.abort() });
await client.reviewMove(review);
await client.applyMove(apply);
await client.listMoves(list);
await client.validatePosition(validate);

const view: library.View = library.viewOf([[0, null]], {
  cell: (owner) => ({ owner }),
  teams: [0, 1],
  toMove: 0,
  hand: turn.hand,
  rules,
});
await client.applyMove({ ...view, move: turn.move });
await client.chooseMove({ ...view, level: library.Level.HARD, seed: 1n });
await ticTacToe.chooseMove({
  board: [["X", null]],
  symbol: "O",
  player: library.tictactoe.Player.RULES,
});

const game = await library.Game.start(client, {
  seats: [{}, { computer: { level: "hard" } }],
  seed: "7",
});
await game.play((await client.chooseMove({ ...(await game.view(0)), strength: 9 })).move ?? {}, {
  seat: 0,
});

// The types still catch a slip.
// @ts-expect-error
await client.chooseMove({ ...view, difficulty: library.Level.HARD });
// @ts-expect-error
await client.chooseMove({ position: { hand: [5] } });
// @ts-expect-error
await client.chooseMove({ position: { toMove: "blue" } });
// @ts-expect-error
await client.chooseMove({ level: library.DeadCards.KEPT });
