import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { build } from "esbuild";
import { SequenceClient } from "sequence-opponent";
import { launch } from "../web/browser.mjs";
import { ROOT, Server } from "./server.mjs";

/** The version that the server gives, or the message of the first failure. It runs in a page too. */
async function firstAnswer(address, Client = globalThis.library.SequenceClient) {
  const giveUp = new AbortController();
  const onRetry = (error) => giveUp.abort(error.message);
  const call = new Client(address, { onRetry, timeoutMs: 60_000 }).getInfo({
    signal: giveUp.signal,
  });
  return call.then(
    ({ version }) => version,
    () => giveUp.signal.reason,
  );
}

test("the error names --allowed_origins only where that can be the cause", async (t) => {
  const site = createServer((_, response) => response.end("A front end")).listen(0, "127.0.0.1");
  await once(site, "listening");
  const origin = `http://127.0.0.1:${site.address().port}`;
  const browser = await launch();
  t.after(() => browser.close());
  t.after(() => site.close());
  const page = await browser.newPage();
  await page.goto(origin);
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "sequence-opponent"', resolveDir: ROOT },
    bundle: true,
    globalName: "library",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });

  const closed = await Server.during(t);
  const refusal = await page.evaluate(firstAnswer, closed.http);
  assert.ok(refusal.endsWith(`--allowed_origins probably lacks ${origin}`), refusal);
  const open = await Server.during(t, `--allowed_origins=${origin}`);
  assert.match(await page.evaluate(firstAnswer, open.http), /^\d+\.\d+/);

  site.close();
  site.closeAllConnections();
  assert.match(await page.evaluate(firstAnswer, "/"), /^cannot reach \S+$/);
  await closed.stop();
  assert.match(await firstAnswer(closed.http, SequenceClient), /^cannot reach \S+$/);
});
