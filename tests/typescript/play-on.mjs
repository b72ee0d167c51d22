// For tests/deploy/test_rollout.py: plays EASY games over gRPC until SIGINT, and fails if one does.
//
//   node play-on.mjs NAME_SERVER NAME:PORT TIMEOUT_MS

import dns from "node:dns/promises";
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { Level, SequenceClient } from "sequence-opponent";
import { grpcTransport } from "sequence-opponent/node";
import { playGame } from "./remote-game.mjs";

const [nameServer, target, timeoutMs] = process.argv.slice(2);

// The system's resolver cannot be pointed at another server.
const resolver = new dns.Resolver();
resolver.setServers([nameServer]);
dns.lookup = async (name) => (await resolver.resolve4(name)).map((address) => ({ address }));
syncBuiltinESMExports();

let enough = false;
process.once("SIGINT", () => {
  enough = true;
});
const client = new SequenceClient(grpcTransport(target), { timeoutMs: Number(timeoutMs) });
// With only a turn's two calls, round robin would send every search to one replica.
const beforeTurn = () => Promise.all([client.getInfo(), sleep(2)]);
while (!enough) await playGame(client, beforeTurn, Level.EASY);
process.exit(0);
