import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { installFromGit, installPackage, run } from "./folder.mjs";
import { example, serversGame } from "./hosts.mjs";
import { ROOT, Server } from "./server.mjs";

const EVERY_ENTRY = `
import * as library from "sequence-opponent";
import { localTransport } from "sequence-opponent/local";
import { grpcTransport } from "sequence-opponent/node";
import { workerTransport } from "sequence-opponent/worker";
export const transports = [localTransport(), workerTransport()];`;
const TYPED = `${EVERY_ENTRY}
const client = new library.SequenceClient(grpcTransport("localhost:50051"));
export const cell = client.chooseMove({ level: library.Level.HARD }).then(({ move }) => move?.cell);
// @ts-expect-error
client.chooseMove({ level: "hard", strength: [] });`;

async function checkInstallation(t, folder, inside) {
  const installed = join(folder, "node_modules/sequence-opponent", inside);
  const tsc = (...options) =>
    run(folder, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--target", "es2022", ...options);

  await t.test("plays the server's game by itself", async (t) => {
    const game = await serversGame(t, folder);
    const script = `${EVERY_ENTRY} import { play } from "./game.js";
      for (const transport of transports) console.log(await play(library, transport));`;
    assert.equal(
      await run(folder, process.execPath, "--input-type=module", "--eval", script),
      `${game}\n${game}`,
    );
  });

  await t.test("has a game for the terminal, with a server or without", async (t) => {
    const server = await Server.during(t);
    for (const address of [server.http, ""]) {
      const typed = "{ echo 1X 5; yes ''; }";
      const told = await run(
        folder,
        "sh",
        "-c",
        `${typed} | node ${installed}/examples/play.mjs ${address}`,
      );
      assert.match(told, /^move\.card: "1X"/m);
      assert.match(told, /\n(You win|The computer wins|A draw)$/);
    }
  });

  await t.test("compiles and runs the first example of its README", async () => {
    await writeFile(join(folder, "turn.ts"), await example(join(installed, "README.md"), "ts"));
    await tsc("--skipLibCheck", "--module", "nodenext", "turn.ts");
    assert.match(
      await run(folder, process.execPath, "turn.js"),
      /^exchanges 2S\nplays (5D|7H|QS) on \d+$/,
    );
  });

  await t.test("has its types under TypeScript's older module resolution", async () => {
    await writeFile(join(folder, "typed.ts"), TYPED);
    const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
    const older = ["--module", "commonjs", "--moduleResolution", "node10"];
    assert.equal(await tsc("--noEmit", ...types, ...older, "typed.ts"), "");
  });

  await t.test("holds the notices", async () => {
    const read = (path) => readFile(join(path, "THIRD_PARTY_NOTICES.txt"), "utf8");
    assert.equal(await read(join(folder, "node_modules/sequence-opponent")), await read(ROOT));
  });
}

test("the packed library, installed in an empty folder", async (t) => {
  await checkInstallation(t, await installPackage(t), ".");
});

test("the library installed from a git URL, with only Node and git", async (t) => {
  await checkInstallation(t, await installFromGit(t), "clients/typescript");
});

test("the manifest that git installs agrees with the package's own", async () => {
  const read = async (path) => JSON.parse(await readFile(join(ROOT, path, "package.json"), "utf8"));
  const [root, own] = [await read("."), await read("clients/typescript")];
  for (const key of ["name", "dependencies", "engines"]) assert.deepEqual(root[key], own[key]);
  assert.deepEqual(Object.keys(root.exports), Object.keys(own.exports));
});
