// Builds the page as a static site that carries the engine. scripts/build-site runs it.

import { createHash } from "node:crypto";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { buildPage, OPTIONS } from "../bundle.mjs";

const FOLDER = "../../build/site";
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; base-uri 'none'";

await buildPage(FOLDER, { conditions: ["static-site"] });
await cp("site/public", FOLDER, { recursive: true });
const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <title>`;
const page = join(FOLDER, "index.html");
await writeFile(page, (await readFile(page, "utf8")).replace("<title>", head));

const files = (await readdir(FOLDER)).sort();
const hash = createHash("sha256");
for (const file of files) hash.update(await readFile(join(FOLDER, file)));
await build({
  entryPoints: ["site/service-worker.ts"],
  outdir: FOLDER,
  define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(hash.digest("hex")) },
  ...OPTIONS,
});
