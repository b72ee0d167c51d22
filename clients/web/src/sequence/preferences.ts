import { Store } from "../common/store";

/** How long the computer seems to think, so that its moves can be followed. */
export const PACES_MS = { relaxed: 1600, brisk: 800, instant: 0 };
export type Pace = keyof typeof PACES_MS;

export const pace = new Store<Pace>("sequence.pace", {
  name: "Your choice of pace",
  initial: "brisk",
});

export const warnOfFours = new Store("sequence.warn", {
  name: "Your choice of warnings",
  initial: false,
});
