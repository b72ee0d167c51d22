// The packed library with no server: in Node, and bundled by Vite in two browsers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { launch } from "../web/browser.mjs";
import { staticHost } from "../web/static-host.mjs";
import { installPackage, run } from "./folder.mjs";
import { ROOT } from "./server.mjs";

const FILES = {
  "node.js": `import { play } from "./game.js"; console.log(await play());`,
  "worker.js": `import { play } from "./game.js"; play().catch(String).then(postMessage);`,
  "main.js": `
    import { play } from "./game.js";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const told = new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
    Promise.all([play().catch(String), told]).then((games) =>
      fetch("report", { method: "POST", body: JSON.stringify(games) }));`,
};

function page(scriptSources) {
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="script-src ${scriptSources}">
    <script type="module" src="/main.js"></script>`;
}

async function inChromium(t, url) {
  const browser = await launch();
  t.after(() => browser.close());
  await (await browser.newPage()).goto(url);
}

async function inFirefox(t, url, folder) {
  const profile = join(folder, "profile");
  await mkdir(profile);
  const firefox = spawn("firefox-esr", ["--headless", "--profile", profile, url], {
    stdio: "ignore",
  });
  t.after(() => firefox.kill() && once(firefox, "exit"));
}

test("with no server", { timeout: 600_000 }, async (t) => {
  const folder = await installPackage(t);
  await cp(join(ROOT, "tests/typescript/local-game.mjs"), join(folder, "game.js"));
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(folder, name), text);
  const game = await run(folder, process.execPath, "node.js");
  assert.match(game, /^team [01] wins by (\d*,){15,}\d+; position\.hand\[0\]; A3$/);

  async function gamesIn(t, visit, scriptSources) {
    await writeFile(join(folder, "index.html"), page(scriptSources));
    await run(folder, join(ROOT, "node_modules/.bin/vite"), "build");
    const host = await staticHost(t, join(folder, "dist"));
    await visit(t, `${host.http}/`, folder);
    return JSON.parse(await host.posted);
  }

  for (const visit of [inChromium, inFirefox]) {
    await t.test(`a page and its worker play Node's game, ${visit.name}`, async (t) => {
      assert.deepEqual(await gamesIn(t, visit, "'self' 'wasm-unsafe-eval'"), [game, game]);
    });
  }

  await t.test("a policy that forbids WebAssembly is named in the error", async (t) => {
    assert.match((await gamesIn(t, inChromium, "'self'"))[0], /must allow 'wasm-unsafe-eval'/);
  });

  await t.test("the example in the docs makes a move", async () => {
    const docs = await readFile(join(ROOT, "docs/without-a-server.md"), "utf8");
    await writeFile(join(folder, "example.js"), /```js\n(.*?)```/s.exec(docs)[1]);
    assert.match(await run(folder, process.execPath, "example.js"), /^(7H|QS) \d+$/);
  });

  await t.test("a program that calls a server bundles none of the engine", async () => {
    const bundles = async (entry) => {
      const stdin = { contents: `export * from "${entry}"`, resolveDir: folder };
      const { metafile } = await build({ stdin, bundle: true, write: false, metafile: true });
      return Object.keys(metafile.inputs).some((file) => file.endsWith("/wasm.js"));
    };
    assert.equal(await bundles("sequence-opponent"), false);
    assert.equal(await bundles("sequence-opponent/local"), true);
  });
});
