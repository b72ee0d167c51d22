// Turns taps on cards and cells into one of the moves that the service listed.

import type { Move } from "sequence-opponent";
import { ownTeam, removingJacksOf, type Settings } from "./settings";
import { CORNERS, isJack, type Table } from "./table";
import { cellName } from "./words";

export interface Pick {
  /** The card's place in the hand. */
  slot: number;
  /** The cell that led to the card, if one did. */
  cell?: number;
}

/** The moves that one more tap on their cell would make. */
export function litMoves(moves: Move[], hand: string[], pick: Pick | undefined): Move[] {
  if (!pick) return [];
  const card = hand[pick.slot] ?? "";
  // A jack found from a cell lights that cell alone, so that a stray tap cannot spend it.
  const only = isJack(card) ? pick.cell : undefined;
  return moves.filter(
    (move) => move.card === card && move.cell !== undefined && move.cell === (only ?? move.cell),
  );
}

/** The card that plays on `cell`: a plain one if possible, or else a jack. */
export function pickForCell(moves: Move[], hand: string[], cell: number): Pick | undefined {
  const cards = moves.filter((move) => move.cell === cell).map((move) => move.card);
  const card = cards.find((candidate) => !isJack(candidate)) ?? cards[0];
  return card === undefined ? undefined : { slot: hand.indexOf(card), cell };
}

/** The cells that need no jack. */
export function plainCells(moves: Move[]): number[] {
  return moves.flatMap(({ card, cell }) => (cell === undefined || isJack(card) ? [] : [cell]));
}

/** Why a tap on `cell` plays nothing, where `card` is the one picked. */
export function whyNot(settings: Settings, table: Table, cell: number, card?: string): string {
  const name = cellName(cell);
  if (CORNERS.includes(cell)) return `${name} is a corner, which takes no chip.`;
  const owner = table.position.teams.findIndex(({ chips }) => chips.includes(cell));
  const removes = removingJacksOf(settings.rules).includes(card ?? "");
  if (owner < 0)
    return removes ? `${name} has no chip to remove.` : `No card of yours plays on ${name}.`;
  if (!removes) return `${name} is taken.`;
  return owner === ownTeam(settings)
    ? `${name} has your own chip.`
    : `${name} is locked in a sequence.`;
}
