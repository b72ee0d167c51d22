import assert from "node:assert/strict";
import { copyFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import openapiTS, { astToString } from "openapi-typescript";
import { typeChecked } from "./compiler.mjs";
import { emptyFolder } from "./folder.mjs";
import { ROOT, Server } from "./server.mjs";

test("a client generated from /openapi.json plays a turn and reads a field error", async (t) => {
  const server = await Server.during(t);
  const folder = await emptyFolder(t);
  const description = await (await fetch(`${server.http}/openapi.json`)).json();
  await writeFile(join(folder, "sequence.ts"), astToString(await openapiTS(description)));
  await writeFile(join(folder, "package.json"), '{"type": "module"}');
  await symlink(join(ROOT, "node_modules"), join(folder, "node_modules"));
  await copyFile(join(ROOT, "tests/typescript/openapi-turn.ts"), join(folder, "turn.ts"));
  typeChecked(join(folder, "turn.ts")).emit();
  const { playTurn } = await import(join(folder, "turn.js"));

  const { cell, chips, hand } = await playTurn(server.http, ["TS", "TS"]);
  assert.ok([19, 51].includes(cell), `the ten of spades is not on ${cell}`);
  assert.deepEqual([chips, hand], [[cell], ["TS"]]);
  assert.deepEqual(await playTurn(server.http, ["TS", "1X"]), { field: "position.hand[1]" });
});
