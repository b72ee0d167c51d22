import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../typescript/server.mjs";

test("the page is under 200 KB compressed", async (t) => {
  const dist = join(ROOT, "clients/web/dist");
  const names = await readdir(dist);
  assert.ok(names.includes("app.js"));
  let bytes = 0;
  for (const name of names) bytes += gzipSync(await readFile(join(dist, name))).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 200_000, `${bytes} bytes`);
});
