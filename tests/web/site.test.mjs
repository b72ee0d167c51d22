// The static site, which scripts/build-site writes.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { ROOT } from "../typescript/server.mjs";
import { button, chromiumOptions, launch, open, shown } from "./browser.mjs";
import { staticHost } from "./static-host.mjs";
import { deal, fillSquares, INSTANT, move, myTurn } from "./table.mjs";

const SITE = `${ROOT}build/site`;

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function cutNetwork(page, host) {
  await kept(page);
  host.stop();
  await page.context().setOffline(true);
}

async function playsBothGamesOffline(t, browser) {
  const host = await staticHost(t, SITE, { path: "/games/five" });
  const page = await open(t, browser, host, { saves: INSTANT });
  await cutNetwork(page, host);
  await page.goto(`${host.http}/index.html?from=home`);
  await myTurn(page);
  assert.match(page.workers()[0].url(), /^blob:/);
  await page.getByText("For developers").click();
  assert.match(await page.getByLabel("Request").inputValue(), /^# .* needs a server.*\ncurl /);
  await page.getByText("For developers").click();
  await deal(page, { "Opponent's level": "Easy" });
  // Each of these moves is a hint's.
  while (await myTurn(page)) await move(page);
  assert.match(await page.locator(".result h2").innerText(), /win/);
  await button(page, "Review the game").click();
  await shown(page, ".summary .story", /jack/);
  await shown(page, ".judgement .grade");

  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await fillSquares(page);
  assert.equal(await page.locator(".square.winning").count(), 3);
}

async function opensOfflineFromAnyKindOfHost(t, browser) {
  for (const index of ["redirects", "missing"]) {
    const host = await staticHost(t, SITE, { path: "/a%20b/index.html.d", index });
    const page = await open(t, browser, host, { path: "index.html" });
    await cutNetwork(page, host);
    for (const path of ["#sequence", "index.html"]) {
      await page.goto("about:blank");
      await page.goto(`${host.http}/${path}`);
      assert.ok(await myTurn(page), `${path} where the index ${index}`);
    }
  }
}

async function takesANewVersionOnceItsTabsClose(t, browser) {
  const folder = await mkdtemp(join(tmpdir(), "sequence-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  const host = await staticHost(t, folder);
  const page = await open(t, browser, host);
  await kept(page);

  const edit = async (file, from, to) =>
    writeFile(join(folder, file), (await readFile(join(folder, file), "utf8")).replace(from, to));
  await edit("index.html", "<body>", '<body class="new">');
  await edit("service-worker.js", /[0-9a-f]{64}/, "new");
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  await page.reload();
  assert.equal(await page.locator("body.new").count(), 0);
  do {
    await page.goto("about:blank");
    await page.goto(`${host.http}/`);
  } while ((await page.locator("body.new").count()) === 0);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
}

test("the static site", { timeout: 300_000 }, async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  for (const check of [
    playsBothGamesOffline,
    opensOfflineFromAnyKindOfHost,
    takesANewVersionOnceItsTabsClose,
  ]) {
    await t.test(check.name, (t) => check(t, browser));
  }
});

test("Chromium would install the static site, and its icons are as declared", async (t) => {
  const host = await staticHost(t, SITE, { path: "/games/five" });
  // With a profile, since nothing is installed from a private window.
  const context = await chromium.launchPersistentContext("", chromiumOptions());
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(`${host.http}/`);
  const devtools = await context.newCDPSession(page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });
  const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.scope], [[], `${host.http}/`]);

  const { icons } = JSON.parse(data);
  assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
  const forApple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: forApple, sizes: "192x192" }]) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(size, sizes, src);
  }
});
