// What must stay in sight on small screens.

import assert from "node:assert/strict";
import {
  button,
  fitsWidth,
  inSight,
  PHONE,
  SHORT_PHONE,
  SIDEWAYS,
  SMALL_SIDEWAYS,
  shown,
  suite,
} from "./browser.mjs";
import { oneMoveLeft, saveOf } from "./prepared.mjs";
import { deal, myTurn, playOn } from "./table.mjs";

const SMALL_PHONE = { width: 320, height: 568 };

suite("on a small screen", {
  async "the board fits beside the hand, and is in sight again for a new game"({ server, visit }) {
    const [game, winning] = await oneMoveLeft(server, 0);
    const page = await visit({ saves: saveOf(game) });
    await myTurn(page);
    for (const viewport of [SIDEWAYS, SMALL_SIDEWAYS, SHORT_PHONE, PHONE]) {
      await page.setViewportSize(viewport);
      await inSight(page, ".board", ".teams", ".prompt", ".hand", ".side > .actions");
    }
    await page.setViewportSize(SMALL_PHONE);
    await playOn(page, winning);
    await shown(page, ".result");
    await button(page, "Play again").evaluate((again) => again.scrollIntoView());
    assert.ok(await page.evaluate(() => scrollY > 200));
    await button(page, "Play again").click();
    await inSight(page, ".board", ".hand");
  },

  async "no screen is wider than the window"({ server, visit }) {
    const rival = { strength: 88, matched: false };
    const [game, winning] = await oneMoveLeft(server, 0, { teams: 4, players: 4, rival });
    const page = await visit({ saves: saveOf(game) });
    async function fits(name, selector) {
      await shown(page, selector);
      for (const viewport of [PHONE, SMALL_SIDEWAYS, SMALL_PHONE]) {
        await page.setViewportSize(viewport);
        await fitsWidth(page, name);
      }
    }
    await myTurn(page);
    await button(page, "Hint").click();
    await fits("the table", ".hint");
    await playOn(page, winning);
    await fits("the result", ".result");
    await button(page, "Review the game").click();
    await fits("the review", ".stepper");
    await page.getByRole("link", { name: "Tic-tac-toe" }).click();
    await fits("tic-tac-toe", ".squares");
    await page.getByRole("link", { name: "Sequence" }).click();
    await deal(page, { Game: "Watch", Teams: "2" });
    await fits("a watched game", ".owner");
  },

  async "house rules open in sight, and Deal covers no control"({ visit }) {
    const page = await visit();
    await myTurn(page);
    for (const viewport of [PHONE, SMALL_SIDEWAYS]) {
      await page.setViewportSize(viewport);
      await button(page, "New game").click();
      await inSight(page, ".setup .seating", ".strength");
      await page.getByText("House rules").click();
      await inSight(page, ".house-rules select", ".dialog-foot button");
      if (viewport === PHONE) await inSight(page, ".house-rules .select:last-child");
      await button(page, "Close").focus();
      let stops = 0;
      while ((await page.locator(".dialog-foot :focus").count()) === 0) {
        await page.keyboard.press("Tab");
        await inSight(page, ":focus");
        stops++;
      }
      assert.ok(stops > 12);
      await page.keyboard.press("Escape");
    }
  },

  async "tic-tac-toe fits with text twice as large"({ visit }) {
    const page = await visit({ path: "#tic-tac-toe" });
    await shown(page, ".status", "Your turn");
    await page.$$eval("#app *", (all) => {
      const sizes = all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize));
      for (const [at, each] of all.entries()) each.style.fontSize = `${2 * sizes[at]}px`;
    });
    await fitsWidth(page, "large text");
  },

  async "tic-tac-toe's board is in sight after New game"({ visit }) {
    const page = await visit({ path: "#tic-tac-toe" });
    for (const viewport of [PHONE, SMALL_SIDEWAYS]) {
      await page.setViewportSize(viewport);
      await button(page, "New game").scrollIntoViewIfNeeded();
      assert.ok(await page.evaluate(() => scrollY > 100));
      await button(page, "New game").click();
      await inSight(page, ".status", ".square", ".square:last-child");
    }
  },
});
