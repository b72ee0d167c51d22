import assert from "node:assert/strict";
import { Level, MAX_TURNS } from "sequence-opponent";

/** Plays a game from an endless, fixed deck, and returns the number of turns to its win. */
export async function playGame(client, beforeTurn, level = Level.MEDIUM) {
  const pack = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  let drawn = 0;
  const draw = () => pack[(drawn++ * 19) % pack.length];
  const hands = [0, 1].map(() => Array.from({ length: 7 }, draw));
  let position = { teams: [{}, {}], toMove: 0 };
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    await beforeTurn(turn);
    const seat = position.toMove;
    const request = { position: { ...position, hand: hands[seat] }, level };
    const { move, hand } = await client.playTurn(request, draw);
    const held = move.card ? [move.card, ...hand] : hand;
    const reply = await client.applyMove({
      position: { ...position, hand: held, exchanged: true },
      move,
    });
    assert.ok(reply.legal, reply.violation?.message);
    if (reply.outcome.winner !== undefined) return turn;
    hands[seat] = move.card ? [...hand, draw()] : hand;
    position = reply.position;
  }
  assert.fail("nobody won");
}
