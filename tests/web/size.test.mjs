import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { ROOT, Server } from "../typescript/server.mjs";

test("the server sends the whole page in under 100 KB", async (t) => {
  const server = await Server.during(t);
  const names = await readdir(`${ROOT}clients/web/dist`);
  assert.ok(names.includes("app.js"));
  let bytes = 0;
  for (const name of names) {
    const response = await fetch(`${server.http}/${name}`, {
      headers: { "Accept-Encoding": "gzip" },
    });
    assert.equal(response.status, 200, name);
    const sent = Number(response.headers.get("Content-Length"));
    assert.ok(sent > 0, name);
    if (name === "app.js") assert.equal(response.headers.get("Content-Encoding"), "gzip");
    bytes += sent;
    await response.body.cancel();
  }
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 100_000, `${bytes} bytes`);
});
