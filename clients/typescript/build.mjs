// Writes the package's JavaScript into dist/; tsc then adds its types. The libraries that it uses are bundled
// in, as their 150 modules took longer to load than the engine.

import { cp, readFile, rm } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MODULE = "engine/sequence.wasm";
const ENTRIES = [
  ...["index", "index-node", "local", "node", "worker"],
  ...["instance", "module-file", "module-text", "thread-node", "thread-web"].map(
    (name) => `engine/${name}`,
  ),
];
const options = { bundle: true, target: "es2022", logLevel: "warning" };

const threadScript = await build({
  ...options,
  entryPoints: ["src/engine/thread-script.ts"],
  minify: true,
  write: false,
});
const gzipped = gzipSync(await readFile(MODULE), { level: 9, memLevel: 7 });

await rm("dist", { recursive: true, force: true });
await build({
  ...options,
  entryPoints: ENTRIES.map((name) => `src/${name}.ts`),
  outdir: "dist",
  format: "esm",
  platform: "node",
  splitting: true,
  // The user's runtime or bundler picks the first two, by package.json's "imports".
  external: ["#module", "#thread", "./sequence.wasm"],
  define: {
    GZIPPED_BASE64: JSON.stringify(gzipped.toString("base64")),
    THREAD_SCRIPT: JSON.stringify(threadScript.outputFiles[0].text),
  },
});
await cp(MODULE, "dist/engine/sequence.wasm");
await cp("../../THIRD_PARTY_NOTICES.txt", "THIRD_PARTY_NOTICES.txt");
