// A front end with no server. The tests copy it beside the installed package, and run it in Node,
// in a page and in a worker.

import { MoveKind, SequenceClient, TicTacToeClient } from "sequence-opponent";
import { localTransport } from "sequence-opponent/local";

/** Plays a whole game from a fixed deal, and returns an account of it that is the same everywhere. */
export async function play() {
  const client = new SequenceClient(localTransport());
  const pack = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const deck = Array.from({ length: 104 }, (_, index) => pack[(index * 37) % 52]);
  const hands = [deck.splice(0, 7), deck.splice(0, 7)];
  let position = { toMove: 0 };
  const cells = [];
  for (;;) {
    const mover = position.toMove;
    const view = { position: { ...position, hand: hands[mover] } };
    const { move } = await client.chooseMove({ ...view, level: ["medium", "hard"][mover] });
    const played = await client.applyMove({ ...view, move });
    cells.push(move.cell);
    position = played.position;
    hands[mover] = move.kind === MoveKind.PASS ? played.hand : [...played.hand, deck.shift()];
    if (played.outcome.winner === undefined) continue;

    const refused = await client.chooseMove({ position: { hand: ["5Z"] } }).catch((error) => error);
    const board = ["X", "X", "", "O", "O", "", "", "", ""];
    const { cell } = await new TicTacToeClient(localTransport()).chooseMove({ board, symbol: "X" });
    return `team ${played.outcome.winner} wins by ${cells}; ${refused.field}; ${cell}`;
  }
}
