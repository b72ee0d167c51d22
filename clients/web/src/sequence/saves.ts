// The saved games, and how a new one is dealt into them.

import { Corners, type Level } from "sequence-opponent";
import { Store } from "../common/store";
import { randomSeed } from "./deck";
import type { Game } from "./game";
import type { HouseRules, Settings } from "./settings";
import { withMatchedRival } from "./tally";

export type GameStore = Store<Game | null>;

const GAME = { initial: null, migrations: [fromVersion1] };

/** Every tab shows this one game. */
export const playedGame = new Store<Game | null>("sequence.game", {
  ...GAME,
  name: "Your saved game",
});

/** While a tab has one, it is shown in place of the game being played. */
export const watchedGame = new Store<Game | null>("sequence.watched", {
  ...GAME,
  name: "The game being watched",
  area: "sessionStorage",
});

/** A finished game, played on from one of its moves. */
export const retriedGame = new Store<Game | null>("sequence.retry", {
  ...GAME,
  name: "Your second try",
  area: "sessionStorage",
});

export function deal(settings: Settings, layout: string[]): void {
  const game = {
    settings: withMatchedRival(settings),
    layout,
    seed: randomSeed(),
    steps: [],
    endings: 0,
  };
  if (!settings.watching) playedGame.save(game);
  watchedGame.save(settings.watching ? game : null);
}

interface GameVersion1 extends Pick<Game, "layout" | "seed" | "steps"> {
  settings: Pick<Settings, "watching" | "ownLevel" | "colour" | "starter" | "teams"> & {
    rivalLevel: Level;
    partners: number;
    rules: Omit<HouseRules, "corners">;
  };
  counted: boolean;
}

function fromVersion1({ settings, counted, ...game }: GameVersion1): Game {
  const { rivalLevel, partners, rules, ...kept } = settings;
  return {
    ...game,
    endings: Number(counted),
    settings: {
      ...kept,
      rival: { level: rivalLevel },
      players: kept.teams * (partners + 1),
      seat: 0,
      rules: { ...rules, corners: Corners.FREE },
    },
  };
}
