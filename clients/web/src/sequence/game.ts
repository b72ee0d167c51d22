// A game as the page saves it: the service's record, and what the page adds to that.

import type { GameRecord, Input, Move } from "sequence-opponent";
import { CHILDRENS_BOARD } from "./boards";
import { isHuman, ownTeam, type Settings, takesStyle, teamOf } from "./settings";
import type { NamedMove } from "./words";

/** As JSON. The service deals and referees, so the page only ever cuts its moves. */
export type SavedRecord = Input<GameRecord>;

export interface Game {
  settings: Settings;
  record: SavedRecord;
  /** How often it has ended. Only the first result is tallied, so an undo cannot earn a second. */
  endings: number;
  /** The human has moved, and it is not over. */
  atStake?: boolean;
  /** It came from a file, which had these seats, and is not tallied. */
  opened?: Pick<SavedRecord, "seats">;
  /** Only a watched game is ever paused. */
  paused?: boolean;
  /** Only in a second try. */
  retry?: Retry;
}

export interface Retry {
  /** The step that is played again, and its number in the review. */
  step: number;
  number: number;
  /** The first try. */
  move: NamedMove & Input<Move>;
}

export function newGame(settings: Settings): Game {
  const { teams, players, starter, board } = settings;
  const sequencesToWin = settings.rules.sequencesToWin || 1;
  const rules = board ? { ...settings.rules, ...CHILDRENS_BOARD, sequencesToWin } : settings.rules;
  const [seed = 0n, draw = 0n] = crypto.getRandomValues(new BigInt64Array(2));
  const anyone = Number(BigInt.asUintN(32, draw)) % players;
  const first = { us: settings.seat, them: (ownTeam(settings) + 1) % teams, anyone }[starter];
  const record = { rules, seats: seatsOf(settings), teams, first, seed: `${seed}` as const };
  return { settings, record, endings: 0 };
}

/** Tells one deal from another. A record may spell its seed as a number or a string. */
export const dealOf = (game?: Game | null): number | undefined =>
  game ? Number(game.record.seed) : undefined;

export const isTallied = ({ settings, opened, retry }: Game): boolean =>
  !(settings.watching || opened || retry);

export function seatsOf(settings: Settings): SavedRecord["seats"] {
  return Array.from({ length: settings.players }, (_, seat) => {
    if (isHuman(settings, seat)) return {};
    const { rival, style, ownLevel } = settings;
    if (teamOf(settings, seat) === ownTeam(settings)) return { computer: { level: ownLevel } };
    const computer = "level" in rival ? { level: rival.level } : { strength: rival.strength };
    return { computer: style && takesStyle(rival) ? { ...computer, style } : computer };
  });
}

/** The record as it stood after that many moves. */
export const cutAt = (record: SavedRecord, moves: number): SavedRecord => ({
  ...record,
  moves: record.moves?.slice(0, moves),
});
