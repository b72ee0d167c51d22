// The saved games of earlier pages, brought up to date.

import { Corners, type Level, MoveKind } from "sequence-opponent";
import { type Game, seatsOf } from "./game";
import type { HouseRules, Settings } from "./settings";

interface GameVersion2 extends Pick<Game, "settings" | "endings" | "paused" | "retry"> {
  /** Always the printed one. */
  layout: string[];
  seed: number;
  steps: {
    seat: number;
    /** Where the card was in the hand. */
    slot: number;
    move: { kind: MoveKind; card: string; cell?: number; sequences: { cells: number[] }[] };
    endsTurn: boolean;
  }[];
}

interface GameVersion1 extends Pick<GameVersion2, "layout" | "seed" | "steps"> {
  settings: Pick<Settings, "watching" | "ownLevel" | "colour" | "starter" | "teams"> & {
    rivalLevel: Level;
    partners: number;
    rules: Omit<HouseRules, "corners">;
  };
  counted: boolean;
}

export function fromVersion1(game: GameVersion1 | null): GameVersion2 | null {
  if (!game) return null;
  const { settings, counted, ...rest } = game;
  const { rivalLevel, partners, rules, ...kept } = settings;
  return {
    ...rest,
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

/** That page shuffled for itself, so the record lists the cards in the order that it gave them. */
export function fromVersion2(game: GameVersion2 | null): Game | null {
  if (!game) return null;
  const { layout: _, seed, steps, ...kept } = game;
  const { seat, teams, players, starter, rules, watching } = kept.settings;
  const moves = steps.map(({ slot, move: { kind, card, cell, sequences } }) =>
    kind === MoveKind.PASS ? { kind } : { card, cell, sequences, handIndex: slot },
  );
  const first = { us: seat, them: (seat + 1) % teams, anyone: scramble(~seed) % players }[starter];
  const seats = seatsOf(kept.settings);
  const cell = kept.retry?.move.cell;
  if (kept.retry && cell !== undefined) {
    kept.retry = {
      ...kept.retry,
      move: { ...kept.retry.move, row: Math.floor(cell / 10), column: cell % 10 },
    };
  }
  return {
    ...kept,
    record: { rules, seats, teams, first, seed, deck: deckOf(game), moves },
    atStake: !watching && kept.endings === 0 && steps.some((step) => step.seat === seat),
  };
}

/** Up to the end of the deck that is in use. */
function deckOf({ settings: { players }, seed, steps }: GameVersion2): string[] {
  const packs = [..."SHDCSHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const order = shuffled(packs, seed);
  const discards: string[] = [];
  let drawn =
    players * (players <= 2 ? 7 : players <= 4 ? 6 : players <= 6 ? 5 : players <= 9 ? 4 : 3);
  let turns = 0;
  for (const { move, endsTurn } of steps) {
    if (move.kind !== MoveKind.PASS) {
      discards.push(move.card);
      if (drawn++ === order.length) order.push(...shuffled(discards.splice(0), seed + turns));
    }
    if (endsTurn) turns++;
  }
  return order;
}

function shuffled(cards: readonly string[], seed: number): string[] {
  const left = [...cards];
  const order: string[] = [];
  for (let draw = 1; left.length > 0; draw++) {
    order.push(...left.splice(scramble(scramble(seed) + draw) % left.length, 1));
  }
  return order;
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
