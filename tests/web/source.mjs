// The parts of the page that need no browser, bundled for Node.

import { webcrypto } from "node:crypto";
import { build } from "esbuild";
import { ROOT } from "../typescript/server.mjs";

// Node 18 has no such global.
globalThis.crypto ??= webcrypto;

const MODULES = "boards cards game migrations review settings story table verdicts words".split(
  " ",
);

const { outputFiles } = await build({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}";`).join(""),
    resolveDir: `${ROOT}clients/web/src/sequence`,
  },
  bundle: true,
  format: "esm",
  write: false,
});

export const source = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);
