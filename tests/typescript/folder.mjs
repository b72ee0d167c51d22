import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "./server.mjs";

/** An empty folder outside the checkout, removed when the test `t` ends. */
export async function emptyFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "sequence-"));
  t.after(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

// Without npm's own variables, which would lead a nested npm back to the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|config_(local_)?prefix)/.test(name),
  ),
);

export async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

/** An empty project with the packed library installed. */
export async function installPackage(t) {
  const folder = await emptyFolder(t);
  const packed = await run(
    ROOT,
    "npm",
    "pack",
    "-w",
    "clients/typescript",
    "--pack-destination",
    folder,
  );
  await writeFile(join(folder, "package.json"), '{"type": "module"}');
  await run(folder, "npm", "install", "--prefer-offline", `./${packed.split("\n").at(-1)}`);
  return folder;
}

export const KEY = "a-key-made-up-for-this-test";

/** The flag that makes a server ask for KEY. */
export async function keysFlag(t) {
  const path = join(await emptyFolder(t), "keys");
  await writeFile(path, `${KEY}\n`);
  return `--keys_file=${path}`;
}
