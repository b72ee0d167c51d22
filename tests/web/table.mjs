// Plays Sequence on the page as a person does.

import { button, choose } from "./browser.mjs";

export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);

export const labels = (page, selector) => page.locator(`${selector} .spoken`).allTextContents();

export const prompt = (page, text) => page.locator(".prompt p", { hasText: text }).waitFor();

/** Waits for the human's turn, which gives true, or for the end of the game. */
export async function myTurn(page) {
  await page.locator('.prompt.yours p:text-matches("^Your turn"), .result').waitFor();
  return (await page.locator(".result").count()) === 0;
}

/** Deals a game with the given choices, by the names of their groups. */
export async function deal(page, choices) {
  await page.getByLabel("Computer's pace").selectOption("Instant");
  await button(page, "New game").click();
  for (const [group, name] of Object.entries(choices)) await choose(page, group, name);
  await button(page, "Deal").click();
}

/** Plays the hinted move, or with `careless` the first cell that a plain card allows. */
export async function move(page, { careless = false } = {}) {
  const before = (await savedGame(page)).steps.length;
  if (careless && (await page.locator(".cell.held").count())) {
    await page.locator(".cell.held").first().click();
  } else {
    await button(page, "Hint").click();
    await page.locator(".hint button").first().click();
  }
  await page
    .locator(".cell.lit:has(.best), .prompt button")
    .or(page.locator(".board:not(:has(.badge)) .lit"))
    .first()
    .click();
  const outcome = await page.waitForFunction(
    (steps) =>
      (document.querySelector(".lock-choice") && "choice") ||
      JSON.parse(localStorage.getItem("sequence.game")).value.steps.length > steps,
    before,
  );
  if ((await outcome.jsonValue()) === "choice") await button(page, "Lock these").click();
}

export const savedGame = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("sequence.game")).value);

/**
 * Reloads the page with these chips on the board, and the human to move with the hand they have.
 * It writes version 1 of the save by hand, and so also guards that format.
 */
export async function setBoard(page, own, rival) {
  const game = await savedGame(page);
  const teams = [own, rival].map((chips) => ({ chips, sequences: [], locked: [] }));
  const pass = { kind: 4, card: "", sequences: [] };
  const value = { ...game, steps: [{ seat: 1, slot: 0, move: pass, teams, endsTurn: true }] };
  const hash = [...JSON.stringify(value)].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  const save = JSON.stringify({ version: 1, checksum: hash >>> 0, value });
  await page.evaluate((text) => localStorage.setItem("sequence.game", text), save);
  await page.reload();
  await myTurn(page);
}
