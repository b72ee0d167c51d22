// A game in the terminal: node play.mjs [SERVER]. Type a card and a cell, or nothing to take the hint.
import { createInterface } from "node:readline";
import { Game, SequenceClient } from "sequence-opponent";
import { localTransport } from "sequence-opponent/local";

const client = new SequenceClient(process.argv[2] ?? localTransport());
const game = await Game.start(client, { seats: [{ name: "You" }, { computer: { strength: 50 } }] });
const typed = createInterface(process.stdin)[Symbol.asyncIterator]();
while (!game.over) {
  const { rules, position } = await game.view(0);
  const chip = (cell) => "XO"[position.teams.findIndex(({ chips }) => chips.includes(cell))];
  const cells = rules.layout.map((card, cell) => `${cell}:${chip(cell) ?? card}`.padEnd(6));
  console.log(`${cells.join("").replace(/.{60}/g, "$&\n")}You are X, and hold ${position.hand}`);
  const [card, cell] = ((await typed.next()).value ?? process.exit()).trim().split(/\s+/);
  const move = card ? { card, cell } : (await game.hint()).move;
  await game.play(move).catch((error) => console.log(error.message));
}
console.log(["You win", "The computer wins"][game.outcome.winner] ?? "A draw");
process.stdin.destroy();
