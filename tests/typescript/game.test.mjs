// The Game object, and the example of a backend that is built on it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Game, Grade, SequenceClient } from "sequence-opponent";
import { localTransport } from "sequence-opponent/local";
import { grpcTransport } from "sequence-opponent/node";
import { run } from "./folder.mjs";
import { ROOT, Server } from "./server.mjs";

const SEATS = [{ name: "Ann" }, { computer: { strength: 40 } }];
const local = new SequenceClient(localTransport());

test("a game by its hints is the same through every transport, and all its moves are best", async (t) => {
  const server = await Server.during(t);
  const saves = new Set();
  for (const target of [localTransport(), server.http, grpcTransport(server.grpc)]) {
    const client = new SequenceClient(target, { timeoutMs: 60_000 });
    let game = await Game.start(client, { seats: SEATS, first: 1, seed: 2n ** 62n + 1n });
    assert.deepEqual([game.turns.length, game.seatToMove], [1, 0]);
    while (!game.over) {
      await game.play((await game.hint()).move);
      game = await Game.load(client, game.save());
    }
    const { moves, outcome } = await game.review();
    assert.equal(outcome.winner, game.outcome.winner);
    const grades = moves.filter(({ seat }) => seat === 0).map(({ review }) => review.grade);
    assert.deepEqual([...new Set(grades)], [Grade.BEST]);
    await assert.rejects(game.hint(), /game: is over/);
    saves.add(game.save());
  }
  assert.equal(saves.size, 1);
});

test("a game seeds itself, also where Node has no global crypto", async () => {
  const script = `import { Game, SequenceClient } from "sequence-opponent";
    import { localTransport } from "sequence-opponent/local";
    const start = () => Game.start(new SequenceClient(localTransport()), { seats: [{}, {}] });
    console.log((await start()).record.seed !== (await start()).record.seed);`;
  const without = "--import=data:text/javascript,delete globalThis.crypto";
  assert.equal(
    await run(ROOT, process.execPath, without, "--input-type=module", "--eval", script),
    "true",
  );
});

test("calls keep their order, a refused one changes nothing, and undo goes back a round", async () => {
  const game = await Game.start(local, { seats: SEATS, seed: 1 });
  const start = game.save();
  assert.equal(await game.undo(), false);
  const { move } = await game.hint();
  await assert.rejects(game.play(move, { seat: 1 }), { field: "seat" });
  await assert.rejects(game.play(), { field: "move" });
  const [played, again, seen] = await Promise.allSettled([
    game.play(move),
    game.play(move),
    game.view(),
  ]);
  assert.deepEqual(
    [played.value.length, again.reason.field, seen.value.history.length],
    [2, "move", 2],
  );
  assert.deepEqual(seen.value.position.hand, []);
  assert.equal(await game.undo(), true);
  assert.equal(game.save(), start);
});

test("a slip in a game's setup or in its save is named", async () => {
  await assert.rejects(Game.start(local, { seats: SEATS, level: "hard" }), { field: "game.level" });
  await assert.rejects(Game.start(local, { seats: ["Ann", "Bob"] }), { field: "game.seats[0]" });
  await assert.rejects(Game.load(local, "{"), /^ServiceError: game: is no JSON/);
  await assert.rejects(local.play({ game: { seats: SEATS, seed: 1 }, level: 4 }), {
    field: "level",
  });
});

test("the example of a whole game in the manual runs", async () => {
  const [, script] = /```js\n(.*?)```/s.exec(await readFile(`${ROOT}docs/games.md`, "utf8"));
  assert.match(
    await run(ROOT, process.execPath, "--input-type=module", "--eval", script),
    /^Team \d wins/,
  );
});

test("the backend plays two people and a computer, and sends nobody the record", async (t) => {
  const backend = spawn(process.execPath, [`${ROOT}clients/typescript/examples/backend.mjs`, "0"]);
  t.after(() => backend.kill());
  const [address] = await once(createInterface(backend.stdout), "line");
  async function ask(path, body) {
    const response = await fetch(
      address + path,
      body === undefined ? {} : { method: "POST", body },
    );
    const text = await response.text();
    assert.doesNotMatch(text, /seed|"deck"/);
    return { status: response.status, ...JSON.parse(text) };
  }
  const { seats } = await ask("/games", "");
  const first = await ask(seats[0]);
  assert.match((await ask(seats[1], JSON.stringify(first.moves[0]))).error, /turn of seat 0/);
  const refused = [
    ask(seats[0], "{"),
    ask(seats[0], "null"),
    ask(seats[0], " ".repeat(4096)),
    ask("/seats/0"),
  ];
  assert.deepEqual(
    (await Promise.all(refused)).map(({ status }) => status),
    [400, 400, 413, 404],
  );

  let view = first;
  while (view.seatToMove !== undefined) {
    const path = seats[view.seatToMove];
    view = await ask(path, JSON.stringify((await ask(path)).moves[0]));
    assert.equal(view.position.hand.length, 6);
  }
  assert.ok(view.history.some(({ seat }) => seat === 2));
  assert.ok(view.outcome.drawn || view.outcome.winner >= 0);
});
