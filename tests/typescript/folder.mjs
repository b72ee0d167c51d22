import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder outside the checkout, removed when the test `t` ends. */
export async function emptyFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "sequence-"));
  t.after(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export const KEY = "a-key-made-up-for-this-test";

/** The flag that makes a server ask for KEY. */
export async function keysFlag(t) {
  const path = join(await emptyFolder(t), "keys");
  await writeFile(path, `${KEY}\n`);
  return `--keys_file=${path}`;
}
