// Opens the page that the real server serves, in Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

const TIMEOUT_MS = 90_000;

export const launch = () => chromium.launch(chromiumOptions());

export function chromiumOptions() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install chromium, or give its path in CHROMIUM");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

/**
 * A page with empty storage. The test `t` fails on any console error that `expected` does not
 * match, and on any request to another origin.
 */
export async function open(t, browser, server, { viewport = DESKTOP, path = "", expected } = {}) {
  const context = await browser.newContext({
    viewport,
    reducedMotion: "reduce",
    hasTouch: viewport === PHONE,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => {
    if (message.type() === "error" && !expected?.test(message.text())) errors.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(`${server.http}/`)) errors.push(`loaded ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  // The same deals on every run.
  await page.addInitScript(() => {
    let state = 20_251;
    Math.random = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
  });
  await page.goto(`${server.http}/${path}`);
  assert.ok(await page.locator("#app").count(), "build the server with SEQUENCE_PAGE_DIR");
  return page;
}

/** Checks what is on screen, and saves a picture of it if SEQUENCE_SCREENSHOTS names a folder. */
export async function inspect(page, name) {
  const { width } = page.viewportSize();
  const folder = process.env.SEQUENCE_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`), fullPage: true });

  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    width,
    `${name} fits`,
  );
  // Evaluated through the debugger, so the page's own policy stays in force.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const findings = violations.map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0].html}`);
  assert.deepEqual(findings, [], `axe on ${name}`);
}

export const button = (page, name) => page.locator(`button:text-is("${name}")`);

export const choose = (page, group, name) =>
  page
    .locator(`fieldset:has(legend:text-is("${group}"))`)
    .getByLabel(name, { exact: true })
    .check();
