// The HTTP transport on other kinds of fetch than Node's, and before other kinds of server.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Code, SequenceClient } from "sequence-opponent";
import { emptyFolder, KEY, run } from "./folder.mjs";
import { serversGame } from "./hosts.mjs";
import { ROOT, Server } from "./server.mjs";

async function serving(t, handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

test("React Native's fetch keeps the suits, and its deadline is no cancellation", async (t) => {
  const game = await serversGame(t, await emptyFolder(t));
  const servers = [(await Server.during(t)).http, await serving(t, () => {})];
  const printed = await run(
    ROOT,
    process.execPath,
    "tests/typescript/react-native.mjs",
    ...servers,
  );
  assert.deepEqual(JSON.parse(printed), [game, Code.DeadlineExceeded]);
});

test("a redirect is not followed", async (t) => {
  const paths = new Set();
  const address = await serving(t, (request, response) => {
    paths.add(request.url);
    response.writeHead(307, { Location: "/elsewhere" }).end();
  });
  const client = new SequenceClient(address, {
    apiKey: KEY,
    timeoutMs: 5000,
    onRetry: assert.ifError,
  });
  await assert.rejects(client.getInfo(), /cannot reach/);
  assert.deepEqual([...paths], ["/sequence.v1.OpponentService/GetInfo"]);
});
