// The saved games, and how a new one is dealt into them.

import { Store } from "../common/store";
import { type Game, newGame } from "./game";
import { fromVersion1, fromVersion2 } from "./migrations";
import type { Settings } from "./settings";
import { withMatchedRival } from "./tally";

export type GameStore = Store<Game | null>;

const GAME = { initial: null, migrations: [fromVersion1, fromVersion2] };

/** Every tab shows this one game. */
export const playedGame = new Store<Game | null>("sequence.game", {
  ...GAME,
  name: "Your saved game",
});

/** Watched, or opened from a file. While a tab has one, it is shown in place of the game being played. */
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

export function deal(settings: Settings): void {
  const game = newGame(withMatchedRival(settings));
  if (!settings.watching) playedGame.save(game);
  watchedGame.save(settings.watching ? game : null);
}
