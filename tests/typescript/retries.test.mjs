import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Code, Level, SequenceClient } from "sequence-opponent";
import { grpcTransport } from "sequence-opponent/node";
import { playGame } from "./remote-game.mjs";
import { Server } from "./server.mjs";

const PATIENT = { timeoutMs: 60_000 };

const TARGETS = {
  HTTP: (...servers) => servers.map((server) => server.http),
  gRPC: (...servers) => grpcTransport(servers.map((server) => server.grpc)),
};

for (const [name, targetOf] of Object.entries(TARGETS)) {
  test(`over ${name}, a game goes on after the server restarts`, async (t) => {
    const server = await Server.during(t);
    let restart;
    // The server stays down until the client has met its absence.
    const onRetry = () => {
      restart ??= server.start();
    };
    const client = new SequenceClient(targetOf(server), { ...PATIENT, onRetry });
    const turns = await playGame(client, (turn) => turn === 6 && server.stop());
    assert.ok(restart && turns > 6);
    await restart;
  });

  test(`over ${name}, calls are shared between replicas and avoid a lost one`, async (t) => {
    const [first, second] = [await Server.during(t), await Server.during(t)];
    const client = new SequenceClient(targetOf(first, second), PATIENT);
    for (let call = 0; call < 6; call++) await client.getInfo();
    await settles(() => first.answered("GetInfo"), 3);
    await settles(() => second.answered("GetInfo"), 3);
    await first.stop();
    for (let call = 0; call < 4; call++) await client.getInfo();
    await settles(() => second.answered("GetInfo"), 7);
  });

  test(`over ${name}, a retry waits as long as a busy server asks`, async (t) => {
    const server = await Server.during(t, "--slow_workers=1", "--slow_queue=1");
    const delays = [];
    const giveUp = new AbortController();
    const client = new SequenceClient(targetOf(server), {
      ...PATIENT,
      onRetry: (error, delayMs) => {
        delays.push([error.retryAfterMs, delayMs]);
        giveUp.abort();
      },
    });
    setMaxListeners(0, giveUp.signal);
    const position = { hand: ["2S", "5H", "9C", "JD", "3D", "KH", "7S"] };
    const request = { position, level: Level.EXPERT, search: { depth: 8 }, alternatives: 16 };
    const calls = Array.from({ length: 64 }, () =>
      client.chooseMove(request, { signal: giveUp.signal }),
    );
    const failures = (await Promise.allSettled(calls)).flatMap(({ reason }) => reason?.code ?? []);
    assert.deepEqual(new Set(failures), new Set([Code.Canceled]));
    assert.equal(delays[0][0], 250);
    assert.ok(delays[0][1] >= 250);
  });

  test(`over ${name}, retries end at the deadline`, async (t) => {
    const server = await Server.during(t);
    await server.stop();
    const client = new SequenceClient(targetOf(server), { timeoutMs: 500 });
    const { code } = await client.getInfo().catch((error) => error);
    // On a loaded machine the deadline can pass within an attempt.
    assert.ok([Code.Unavailable, Code.DeadlineExceeded].includes(code), Code[code]);
  });
}

test("over HTTP, calls leave a frozen replica until it thaws", { timeout: 120_000 }, async (t) => {
  const [frozen, healthy] = [await Server.during(t), await Server.during(t)];
  const client = new SequenceClient(TARGETS.HTTP(frozen, healthy), PATIENT);
  await frozen.whileFrozen(() => playGame(client, () => {}));
  const before = await frozen.answered("ApplyMove");
  while ((await frozen.answered("ApplyMove")) <= before + 1) await playGame(client, () => {});
});

/** A server may count a call just after it has replied. */
async function settles(read, expected) {
  for (let tries = 0; tries < 100 && (await read()) < expected; tries++) await sleep(50);
  assert.equal(await read(), expected);
}
