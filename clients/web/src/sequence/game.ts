// A game as the page saves it: the service's record, and what the page adds to that.

import type { GameRecord, Input, Move } from "sequence-opponent";
import { isHuman, opponentOf, ownTeam, type Settings, teamOf } from "./settings";

/** As JSON. The service deals and referees, so the page only ever cuts its moves. */
export type SavedRecord = Input<GameRecord>;

export interface Game {
  settings: Settings;
  record: SavedRecord;
  /** How often it has ended. Only the first result is tallied, so an undo cannot earn a second. */
  endings: number;
  /** The human has moved, and it is not over. */
  atStake?: boolean;
  /** It came from a file, and is not tallied. */
  opened?: boolean;
  /** Only a watched game is ever paused. */
  paused?: boolean;
  /** In a second try: the step that is played again, its number in the review, and its first move. */
  retry?: { step: number; number: number; move: Pick<Move, "kind" | "card" | "cell"> };
}

export function newGame(settings: Settings): Game {
  const { rules, teams, players, starter } = settings;
  const [seed = 0n, draw = 0n] = crypto.getRandomValues(new BigInt64Array(2));
  const anyone = Number(BigInt.asUintN(32, draw)) % players;
  const first = { us: settings.seat, them: (ownTeam(settings) + 1) % teams, anyone }[starter];
  const record = { rules, seats: seatsOf(settings), teams, first, seed: `${seed}` as const };
  return { settings, record, endings: 0 };
}

export function seatsOf(settings: Settings): SavedRecord["seats"] {
  return Array.from({ length: settings.players }, (_, seat) => {
    if (isHuman(settings, seat)) return {};
    const player = opponentOf(settings, teamOf(settings, seat));
    return {
      computer: "level" in player ? { level: player.level } : { strength: player.strength },
    };
  });
}

/** The record as it stood after that many moves. */
export const cutAt = (record: SavedRecord, moves: number): SavedRecord => ({
  ...record,
  moves: record.moves?.slice(0, moves),
});
