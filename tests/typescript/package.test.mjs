import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { installPackage, run } from "./folder.mjs";
import { ROOT, Server } from "./server.mjs";

const GAME = `
const game = {
  rows: Array.from({ length: 10 }, () =>
    Array.from({ length: 10 }, () => ({ card: null, chip: null, inSequence: false }))),
  computerHand: ["ten of spades"],
  exchange: (dead: string) => dead,
  play: (card: string, row?: number, column?: number) => console.log(card, row, column),
};
`;

test("the packed library, installed in an empty folder", async (t) => {
  const server = await Server.during(t);
  const folder = await installPackage(t);
  const installed = join(folder, "node_modules/sequence-opponent");

  await t.test("plays a whole game through each port", async () => {
    for (const args of [[server.http], ["--grpc", server.grpc]]) {
      const told = await run(
        folder,
        process.execPath,
        join(installed, "examples/play.mjs"),
        ...args,
      );
      assert.match(told, /^(blue|green) wins$|^the game is drawn$/m);
      assert.ok(told.split("\n").length > 14, told);
    }
  });

  await t.test("compiles and runs the first example of its README", async () => {
    const readme = await readFile(join(installed, "README.md"), "utf8");
    const example = /```ts\n(.*?)```/s
      .exec(readme)[1]
      .replace("http://localhost:8080", server.http);
    await writeFile(join(folder, "turn.ts"), GAME + example);
    const options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"];
    await run(folder, join(ROOT, "node_modules/.bin/tsc"), ...options, "turn.ts");
    assert.match(await run(folder, process.execPath, "turn.js"), /^ten of spades (1 9|5 1)$/);
  });
});
