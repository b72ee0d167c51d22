// What outlasts a game: the results so far, and where "match me" has put the dial.

import type { Level } from "sequence-opponent";
import { Store } from "../common/store";
import { isMatched, type Opponent, type Settings } from "./settings";

export interface Score {
  won: number;
  lost: number;
  drawn: number;
}

export type Column = Level | "dial" | "matched";
export type Tally = Partial<Record<Column, Score>>;

export const NO_SCORE: Score = { won: 0, lost: 0, drawn: 0 };

export const MAX_STRENGTH = 100;

/** How far the dial moves after each of the first games. Later ones keep the last step. */
const FIRST_STEPS = [16, 12, 10, 8, 6];
const LAST_STEP = 5;

export const tally = new Store<Tally>("sequence.tally", { name: "Your tally", initial: {} });

export const matchedStrength = new Store("sequence.matched", {
  name: "The strength that matches you",
  initial: 50,
});

export const gamesIn = ({ won, lost, drawn }: Score): number => won + lost + drawn;

export function columnOf(rival: Opponent): Column {
  if ("level" in rival) return rival.level;
  return rival.matched ? "matched" : "dial";
}

/** The settings for the next game, with the dial where "match me" now has it. */
export function withMatchedRival(settings: Settings): Settings {
  if (!isMatched(settings.rival)) return settings;
  return { ...settings, rival: { strength: matchedStrength.load(), matched: true } };
}

/** Until it has played a game, "match me" starts from what the player last played like. */
export function noteStrength(strength: number): void {
  if (!tally.load().matched) matchedStrength.save(strength);
}

export function addToTally({ rival, seat, teams }: Settings, result: number | "draw"): void {
  const column = columnOf(rival);
  const before = tally.load();
  const score = before[column] ?? NO_SCORE;
  const outcome = result === "draw" ? "drawn" : result === seat ? "won" : "lost";
  tally.save({ ...before, [column]: { ...score, [outcome]: score[outcome] + 1 } });

  if ("level" in rival || !rival.matched) return;
  // The dial comes to rest where the player wins one game in `teams`.
  const steps = { won: teams - 1, lost: -1, drawn: 0 }[outcome];
  const strength = rival.strength + steps * (FIRST_STEPS[gamesIn(score)] ?? LAST_STEP);
  matchedStrength.save(Math.min(MAX_STRENGTH, Math.max(1, strength)));
}
