// Turns taps on cards and cells into one of the moves that the service listed.

import type { Move } from "sequence-opponent";
import { cellName, isCorner } from "./boards";
import { jobOf } from "./cards";
import { ownTeam, type Settings } from "./settings";
import type { Table } from "./table";

export interface Pick {
  /** The card's place in the hand. */
  slot: number;
  /** The cell that led to the card, if one did. */
  cell?: number;
}

/** The moves that one more tap on their cell would make. */
export function litMoves(
  { rules, position: { hand } }: Table,
  moves: Move[],
  pick: Pick | undefined,
): Move[] {
  if (!pick) return [];
  const card = hand[pick.slot] ?? "";
  // A jack found from a cell lights that cell alone, so that a stray tap cannot spend it.
  const only = jobOf(rules, card) ? pick.cell : undefined;
  return moves.filter(
    (move) => move.card === card && move.cell !== undefined && move.cell === (only ?? move.cell),
  );
}

/** The card that plays on `cell`: a plain one if possible, or else a jack. */
export function pickForCell(
  { rules, position: { hand } }: Table,
  moves: Move[],
  cell: number,
): Pick | undefined {
  const cards = moves.filter((move) => move.cell === cell).map((move) => move.card);
  const card = cards.find((candidate) => !jobOf(rules, candidate)) ?? cards[0];
  return card === undefined ? undefined : { slot: hand.indexOf(card), cell };
}

/** The cells that need no jack. */
export function plainCells({ rules }: Table, moves: Move[]): number[] {
  return moves.flatMap(({ card, cell }) =>
    cell === undefined || jobOf(rules, card) ? [] : [cell],
  );
}

/** Why a tap on `cell` plays nothing, where `card` is the one picked. */
export function whyNot(settings: Settings, table: Table, cell: number, card?: string): string {
  const name = cellName(table.rules, cell);
  if (isCorner(table.rules, cell)) return `${name} is a corner, which takes no chip.`;
  const owner = table.position.teams.findIndex(({ chips }) => chips.includes(cell));
  const removes = jobOf(table.rules, card) === "remove";
  if (owner < 0)
    return removes ? `${name} has no chip to remove.` : `No card of yours plays on ${name}.`;
  if (!removes) return `${name} is taken.`;
  return owner === ownTeam(settings)
    ? `${name} has your own chip.`
    : `${name} is locked in a sequence.`;
}
