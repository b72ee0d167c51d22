// Opens the page that the real server serves, in Chromium or Firefox.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import playwright, { chromium } from "playwright-core";
import { Server } from "../typescript/server.mjs";

export const PHONE = { width: 360, height: 740 };
/** With its browser's bars showing. */
export const SHORT_PHONE = { width: 390, height: 664 };
export const SIDEWAYS = { width: 844, height: 390 };
export const SMALL_SIDEWAYS = { width: 667, height: 375 };
export const DESKTOP = { width: 1280, height: 800 };

const TIMEOUT_MS = 90_000;

function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `install ${names[0]}, or give its path in ${variable}`);
  return path;
}

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];

export const chromiumOptions = (names = CHROMIUMS) => ({
  executablePath: findProgram("CHROMIUM", ...names),
  args: ["--disable-gpu", "--disable-quic"],
});

/** The headless shell has no windows to build, and so opens a page in a third of the time. */
export const launch = () =>
  chromium.launch(chromiumOptions(["chromium-headless-shell", ...CHROMIUMS]));

/** Over WebDriver BiDi, since Playwright's usual protocol needs a patched Firefox. */
export const launchFirefox = () =>
  playwright._bidiFirefox.launch({
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
  });

/** Runs each check as a test with one server and one browser. It gets `{ t, server, visit }`. */
export function suite(name, checks, launchBrowser = launch) {
  test(name, async (t) => {
    const server = await Server.during(t);
    const browser = await launchBrowser();
    t.after(() => browser.close());
    for (const [title, check] of Object.entries(checks)) {
      await t.test(title, (t) => {
        const visit = (options) => open(t, browser, options?.server ?? server, options);
        return check({ t, server, visit });
      });
    }
  });
}

/**
 * A page whose local storage holds `saves`. The test `t` fails on any console error that `expected`
 * does not match, and on any request to another origin. `prepare` runs before the page loads.
 */
export async function open(t, browser, server, options = {}) {
  const { viewport = PHONE, path = "", saves = {}, expected, prepare } = options;
  const context = await browser.newContext({
    viewport,
    reducedMotion: "reduce",
    hasTouch: viewport !== DESKTOP,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const errors = [];
  function note(error) {
    // In Firefox, taking a screenshot adds a style, which the policy refuses.
    if (!(process.env.SEQUENCE_SCREENSHOTS && error.includes("style-src-elem"))) errors.push(error);
  }
  context.on("weberror", (error) => note(`${error.error().stack}`));
  context.on("console", (message) => {
    if (message.type() === "error" && !expected?.test(message.text())) note(message.text());
  });
  context.on("request", (request) => {
    const isOwn = [`${server.http}/`, `blob:${new URL(server.http).origin}/`].some((start) =>
      request.url().startsWith(start),
    );
    if (!isOwn) errors.push(`loaded ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await context.addInitScript((saves) => {
    // The same deals on every run.
    let state = 20_251;
    const next = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state;
    };
    Math.random = () => next() / 2_147_483_647;
    crypto.getRandomValues = (numbers) => {
      new Uint32Array(numbers.buffer).set(Array.from({ length: numbers.byteLength >> 2 }, next));
      return numbers;
    };
    if (location.protocol === "http:" && localStorage.length === 0) {
      for (const [key, text] of Object.entries(saves)) localStorage.setItem(key, text);
    }
  }, saves);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(`${server.http}/${path}`);
  assert.ok(await page.locator("#app").count(), "build the server with SEQUENCE_PAGE_DIR");
  return page;
}

async function saveScreenshots(page, folder, name) {
  const original = page.viewportSize();
  for (const viewport of [SHORT_PHONE, SIDEWAYS, SMALL_SIDEWAYS, DESKTOP]) {
    await page.setViewportSize(viewport);
    // Hiding the caret takes an inline style, which the page's policy forbids.
    await page.screenshot({
      path: join(folder, `${name}-${viewport.width}.png`),
      caret: "initial",
    });
  }
  await page.setViewportSize(original);
}

/** The page does not scroll sideways, no row of buttons sticks out, and no level is cut short. */
export async function fitsWidth(page, name) {
  const tooWide = await page.$$eval("html, .actions, .team small", (elements) =>
    elements
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map(({ tagName, textContent }) => `${tagName} ${textContent.slice(0, 40)}`),
  );
  assert.deepEqual(tooWide, [], `${name} at a width of ${page.viewportSize().width}`);
}

/** Checks what is on screen, and saves it at each size if SEQUENCE_SCREENSHOTS names a folder. */
export async function inspect(page, name) {
  const folder = process.env.SEQUENCE_SCREENSHOTS;
  if (folder) await saveScreenshots(page, folder, name);

  await fitsWidth(page, name);
  // Evaluated through the debugger, so the page's own policy stays in force.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(findings, [], `axe on ${name}`);
}

/** Waits until the first match of each selector is wholly in the window, with nothing over it. */
export async function inSight(page, ...selectors) {
  const hidden = (selectors) =>
    selectors.filter((selector) => {
      const element = document.querySelector(selector);
      if (!element) return true;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5;
      const uncovered = [top + 2, bottom - 2].every((y) =>
        element.contains(document.elementFromPoint((left + right) / 2, y)),
      );
      return !inside || !uncovered;
    });
  const allSeen = `(${hidden})(${JSON.stringify(selectors)})`;
  const deadline = Date.now() + TIMEOUT_MS;
  let missing = await page.evaluate(allSeen);
  while (missing.length > 0 && Date.now() < deadline) {
    await page.waitForTimeout(50);
    missing = await page.evaluate(allSeen);
  }
  assert.deepEqual(missing, [], `out of sight at ${JSON.stringify(page.viewportSize())}`);
}

export const button = (page, name) => page.locator(`button:text-is("${name}")`);

export const option = (page, group, name) =>
  page.locator(`fieldset:has(legend:text-is("${group}"))`).getByLabel(name, { exact: true });

export const choose = (page, group, name) => option(page, group, name).check();

export const text = (page, selector) => page.locator(selector).innerText();

export const shown = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();
