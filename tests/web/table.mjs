// Plays both games on the page as a person does.

import { button, choose, shown } from "./browser.mjs";
import { stored } from "./prepared.mjs";

/** A save that spares the wait for the computer to think. */
export const INSTANT = { "sequence.pace": stored("instant") };

export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);

export const card = (page, name) => page.locator(".hand button", { hasText: name }).first();

export const labels = (page, selector) => page.locator(`${selector} .spoken`).allTextContents();

export const prompt = (page, text) => shown(page, ".prompt p", text);

export const tally = (page) => page.locator(".tally dl div").allTextContents();

/** Waits for the human's turn, which gives true, or for the end of the game. */
export async function myTurn(page) {
  const state = await page.waitForFunction(
    () =>
      (document.querySelector(".result") && "over") ||
      document.querySelector(".prompt.yours p")?.textContent.startsWith("Your turn"),
  );
  return (await state.jsonValue()) !== "over";
}

/** Deals a game with the given choices, by the names of their groups. */
export async function deal(page, choices) {
  await button(page, "New game").click();
  for (const [group, name] of Object.entries(choices)) await choose(page, group, name);
  await button(page, "Deal").click();
}

/** Finds the card from its cell, and plays it there. */
export async function playOn(page, index) {
  await cell(page, index).click();
  await page.locator(`.lit[data-cell="${index}"]`).click();
}

/** Plays the first plain card, and does not wait for the server to confirm it. */
export async function tapAMove(page) {
  await tap(page, ".cell.held");
  await tap(page, ".cell.lit");
}

/** Clicks the middle of the first match. In Firefox a locator's click is slow, and may scroll. */
async function tap(page, selector) {
  const found = await page.waitForFunction((selector) => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    return box && JSON.stringify([box.x + box.width / 2, box.y + box.height / 2]);
  }, selector);
  await page.mouse.click(...JSON.parse(await found.jsonValue()));
}

/** Plays the hinted move, or with `careless` the first cell that a plain card allows. */
export async function move(page, { careless = false } = {}) {
  const before = (await savedMoves(page)).length;
  if (careless && (await page.locator(".cell.held").count())) {
    await tap(page, ".cell.held");
  } else {
    await tap(page, ".actions [aria-pressed]");
    await tap(page, ".hint button");
  }
  await tap(page, ".cell.lit:has(.best), .prompt button, .board:not(:has(.badge)) .lit");
  const outcome = await page.waitForFunction(
    (steps) =>
      (document.querySelector(".lock-choice") && "choice") ||
      JSON.parse(localStorage.getItem("sequence.game")).value.record?.moves?.length > steps,
    before,
  );
  if ((await outcome.jsonValue()) === "choice") await button(page, "Lock these").click();
}

export const savedGame = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("sequence.game")).value);

/** None for a save of an earlier version. */
export const savedMoves = async (page) => (await savedGame(page)).record?.moves ?? [];

export const freeSquare = (page) => page.locator('.square[aria-disabled="false"]').first();

/** Takes the first free square of tic-tac-toe until the game ends. */
export async function fillSquares(page) {
  const free = freeSquare(page);
  const again = button(page, "Play again");
  for (;;) {
    await free.or(again).waitFor();
    if (await again.count()) return;
    await free.click();
  }
}

/** Resolves to the next call of `method` whose request `wanted` accepts. */
export async function nextCall(page, method, wanted = () => true) {
  const response = await page.waitForResponse(
    (reply) => reply.url().endsWith(`/${method}`) && wanted(reply.request().postDataJSON()),
  );
  return { request: response.request().postDataJSON(), reply: await response.json() };
}

/** Opens that mistake of a review. */
export async function goTo(page, number) {
  await page.locator(".mistakes").getByText(`Move ${number}`, { exact: true }).click();
  await shown(page, `.move[aria-label="Move ${number}"]`);
}
