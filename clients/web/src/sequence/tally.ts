import type { Level } from "sequence-opponent";
import { Store } from "../common/store";

export interface Score {
  won: number;
  lost: number;
  drawn: number;
}

export type Tally = Partial<Record<Level, Score>>;

export const NO_SCORE: Score = { won: 0, lost: 0, drawn: 0 };

const store = new Store<Tally>(
  "sequence.tally",
  1,
  "Your tally could not be read, so it starts again from zero.",
);

export const loadTally = (): Tally => store.load() ?? {};

export function addToTally(level: Level, result: number | "draw"): Tally {
  // Read afresh, as another window may have added to it.
  const tally = loadTally();
  const score = { ...(tally[level] ?? NO_SCORE) };
  score[result === "draw" ? "drawn" : result === 0 ? "won" : "lost"]++;
  tally[level] = score;
  store.save(tally);
  return tally;
}
