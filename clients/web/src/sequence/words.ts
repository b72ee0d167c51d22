// How the page names cards, cells, players and moves.

import { type Computer, Grade, Level, type Move, MoveKind, type Threat } from "sequence-opponent";
import { colourOf, isHuman, isHumans, type Settings, teamOf, teamSize } from "./settings";

const SUITS: Record<string, { name: string; symbol: string }> = {
  S: { name: "spades", symbol: "♠" },
  H: { name: "hearts", symbol: "♥" },
  D: { name: "diamonds", symbol: "♦" },
  C: { name: "clubs", symbol: "♣" },
};
const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** Keeps phones from drawing a suit as an emoji. */
const AS_TEXT = "\uFE0E";

export const ROW_NAMES = [..."ABCDEFGHIJ"];

export const capitalised = (word: string): string =>
  word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();

export const levelName = (level: Level): string => capitalised(Level[level]);

export const computerName = ({ level, strength }: Computer): string =>
  strength === undefined ? levelName(level || Level.MEDIUM) : `Strength ${strength}`;

export const gradeName = (grade: Grade): string => capitalised(Grade[grade]);

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const rankOf = (card: string): string => card.charAt(0).replace("T", "10");

/** "10♠" */
export const shortCard = (card: string): string =>
  rankOf(card) + SUITS[card.charAt(1)]?.symbol + AS_TEXT;

/** "queen of hearts" */
export const longCard = (card: string): string =>
  `${RANKS[card.charAt(0)] ?? card.charAt(0)} of ${SUITS[card.charAt(1)]?.name}`;

/** "C4": the letter is the row, as in tic-tac-toe. */
export const cellName = (cell: number): string =>
  `${ROW_NAMES[Math.floor(cell / 10)]}${(cell % 10) + 1}`;

export const lineName = ({ cells }: { cells: number[] }): string =>
  `${cellName(Math.min(...cells))}–${cellName(Math.max(...cells))}`;

export function teamName(settings: Settings, team: number): string {
  return isHumans(settings, team) ? "You" : capitalised(colourOf(settings, team));
}

export function seatName(settings: Settings, seat: number): string {
  if (isHuman(settings, seat)) return "You";
  const team = teamOf(settings, seat);
  const place = Math.floor(seat / settings.teams);
  const size = teamSize(settings, team);
  if (isHumans(settings, team))
    return size > 2 ? `Partner ${place + Number(seat < settings.seat)}` : "Partner";
  return teamName(settings, team) + (size > 1 ? ` ${place + 1}` : "");
}

/** "Your hand", "Blue's chance" */
export const whose = (name: string): string => (name === "You" ? "Your" : `${name}'s`);

export function resultLine(settings: Settings, result: number | "draw"): string {
  if (result === "draw") return "A draw";
  if (!isHumans(settings, result)) return `${teamName(settings, result)} wins`;
  return teamSize(settings, result) > 1 ? "Your team wins!" : "You win!";
}

/** A move that could be made: "7♠ on C4". */
export function moveName({ kind, card, cell = 0 }: Pick<Move, "kind" | "card" | "cell">): string {
  if (kind === MoveKind.PASS) return "Pass";
  if (kind === MoveKind.EXCHANGE) return `Exchange ${shortCard(card)}`;
  return `${shortCard(card)} ${kind === MoveKind.REMOVE ? "to clear" : "on"} ${cellName(cell)}`;
}

/** A move that was made, to follow the player's name: "played 7♠ on C4". */
export function moveTold(move: Move): string {
  if (move.kind === MoveKind.PASS) return "passed";
  if (move.kind === MoveKind.EXCHANGE) return `exchanged a dead ${shortCard(move.card)}`;
  const locked = move.sequences.map(lineName).join(" and ");
  return `played ${moveName(move)}${locked && ` and locked ${locked}`}`;
}

/** The gravest of the rivals' threats: "Red could win on C4 or C9." */
export function threatLine(settings: Settings, threats: Threat[]): string {
  const gravest = threats.find(({ wins }) => wins) ?? threats[0];
  if (!gravest) return "";
  const { team, wins } = gravest;
  const cells = threats.filter((other) => other.team === team && other.wins === wins);
  const where =
    cells.length > 2
      ? `${cells.length} cells`
      : cells.map(({ cell }) => cellName(cell)).join(" or ");
  return `${teamName(settings, team)} could ${wins ? "win" : "make a sequence"} on ${where}.`;
}
