// The static site, which scripts/build-site writes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOT } from "../typescript/server.mjs";
import { button, launch, open } from "./browser.mjs";
import { staticHost } from "./static-host.mjs";
import { deal, move, myTurn } from "./table.mjs";

test("the static site plays both games under any path, with its host gone", async (t) => {
  const host = await staticHost(t, `${ROOT}build/site`, "/games/five");
  const browser = await launch();
  const page = await open(t, browser, host);
  t.after(() => browser.close());
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], `${host.http}/`]);

  host.stop();
  await page.context().setOffline(true);
  await page.goto(`${host.http}/index.html?from=home`);
  await myTurn(page);
  await deal(page, { "Opponent's level": "Easy" });
  while (await myTurn(page)) await move(page);
  assert.match(await page.locator(".result h2").innerText(), /win/);
  await button(page, "Review the game").click();
  await page.locator(".judgement", { hasText: /Move \d+:/ }).waitFor();

  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await page.locator('.square[aria-disabled="false"]').first().click();
  await page.locator(".square b").nth(1).waitFor();
});
