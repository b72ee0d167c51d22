// The words that tell luck from skill, and one grade from another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DecidedBy, Grade } from "sequence-opponent";
import { source } from "./source.mjs";

const { DEFAULT_SETTINGS, luckName, mistakeName, storyOf } = source;
const { LUCK, PLAY, BOTH, UNSPECIFIED } = DecidedBy;
const PLAYED = "You played like 64 of 100.";

/** What decided it, each side's luck, each side's jacks, and what is said before and after PLAYED. */
const STORIES = [
  [
    LUCK,
    [-0.3, 0.4],
    [1, 4],
    "Luck decided it.",
    "Red had the better cards, and more jacks: 4 to 1.",
  ],
  [
    PLAY,
    [0.3, 0],
    [2, 2],
    "Skill decided it.",
    "You had the better cards, but no more jacks: 2 to 2.",
  ],
  [
    BOTH,
    [0, 0.5, 0.2],
    [3, 1, 2],
    "It took both luck and skill.",
    "Red had the best cards, but fewer jacks: 1 to 3.",
  ],
  [PLAY, [0.2, 0.25], [2, 1], "Skill decided it.", "The luck was even, and the jacks fell 2 to 1."],
  [
    "draw",
    [0, 0, 0.05],
    [5, 3, 2],
    "Nobody could finish.",
    "The luck was even, and the jacks fell 5 to 3 to 2.",
  ],
  [UNSPECIFIED, [undefined, undefined], [2, 2], "", "There was no time to measure the luck."],
];

test("a game's story is true to its figures", () => {
  for (const [decidedBy, lucks, jacks, headline, cards] of STORIES) {
    const sides = lucks.map((luck, team) => ({
      team,
      luck,
      jacks: jacks[team],
      strength: 64 + team,
    }));
    const settings = { ...DEFAULT_SETTINGS, teams: sides.length, players: sides.length };
    assert.deepEqual(
      storyOf(settings, { sides, decidedBy, jackWord: "jack" }, decidedBy === "draw"),
      { headline, text: `${PLAYED} ${cards}` },
    );
  }
});

test("luck has a name, and no two grades show the same points", () => {
  assert.deepEqual([1.28, 0.3, -0.05, -0.3, -0.6].map(luckName), [
    "Very good",
    "Good",
    "Average",
    "Poor",
    "Very poor",
  ]);
  assert.equal(mistakeName({ grade: Grade.INACCURACY, loss: 0.0799 }), "Inaccuracy −7");
  assert.equal(mistakeName({ grade: Grade.MISTAKE, loss: 0.08 }), "Mistake −8");
});
