import { Store } from "../common/store";
import type { Players } from "./settings";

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

export const tableTalk = new Store("sequence.talk", {
  name: "Your choice of table talk",
  initial: true,
});

/** As last chosen for playing and for watching, so that neither replaces the other. */
export const chosenPlayers = new Store<{ play?: Players; watch?: Players }>("sequence.players", {
  name: "Your choice of opponents",
  initial: {},
});
