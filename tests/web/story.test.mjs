// The words that tell luck from skill.

import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.mjs";

const { DEFAULT_SETTINGS, storyOf } = source;

/** The winner, each side's accuracy, loss, luck and jacks, and what is said. */
const STORIES = [
  [
    1,
    [90, 0.2, -0.3, 1],
    [80, 0.4, 0.4, 4],
    "Luck decided it. Red had the better cards, and more jacks: 4 to 1. You played better.",
  ],
  [
    1,
    [40, 1.2, 0.3, 3],
    [95, 0.1, 0, 1],
    "Skill decided it. You had the better cards, and more jacks: 3 to 1. Red played better.",
  ],
  [
    0,
    [90, 0.1, 0.3, 2],
    [70, 0.5, -0.1, 2],
    "It took both luck and skill. You had the better cards, but no more jacks: 2 each. You played better.",
  ],
  [
    1,
    [90, 0.2, 0, 3],
    [91, 0.2, 0.5, 1],
    "Luck decided it. Red had the better cards, but fewer jacks: 1 to 3. Both sides played about as well.",
  ],
  [
    0,
    [90, 0.2, 0.2, 1],
    [91, 0.2, 0.25, 1],
    "It could have gone either way. Each side had 1 jack. In all, the luck was even. Both sides played about as well.",
  ],
  [
    "draw",
    [90, 0.2, 0, 5],
    [70, 0.6, 0, 3],
    "Nobody could finish. You had more jacks: 5 to 3. In all, the luck was even. You played better.",
  ],
  [
    1,
    [90, 0.2, undefined, 2],
    [70, 0.6, undefined, 2],
    "You played better. There was no time to measure the luck. Each side had 2 jacks.",
  ],
];

test("a game's story is true to its figures", () => {
  for (const [result, us, them, expected] of STORIES) {
    const sides = [us, them].map(([accuracy, loss, luck, jacks], team) => ({
      team,
      accuracy,
      loss,
      luck,
      jacks,
    }));
    const { headline, text } = storyOf(DEFAULT_SETTINGS, sides, result);
    assert.equal(`${headline} ${text}`, expected);
  }
});
