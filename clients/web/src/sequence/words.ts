// How the page names players and moves.

import {
  type Computer,
  Level,
  type Move,
  MoveKind,
  type Rules,
  Style,
  type Threat,
} from "sequence-opponent";
import { cellName, lineName, placeName } from "./boards";
import { shortCard } from "./cards";
import { colourOf, isHuman, isHumans, type Settings, teamOf, teamSize } from "./settings";

export const capitalised = (word: string): string =>
  word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();

export const levelName = (level: Level): string => capitalised(Level[level]);

export const styleName = (style: Style): string => capitalised(Style[style]);

/** "Medium", "Strength 40", "Easy blocker" or "Blocker 40". */
export function computerName({ level, strength, style }: Computer): string {
  if (strength !== undefined) return `${style ? styleName(style) : "Strength"} ${strength}`;
  return capitalised(`${Level[level || Level.MEDIUM]}${style ? ` ${Style[style]}` : ""}`);
}

export const lengthName = ({ lineLength }: Rules): string => (lineLength === 4 ? "four" : "five");

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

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

export type NamedMove = Pick<Move, "kind" | "card" | "row" | "column">;

/** A move that could be made: "7♠ on C4". */
export function moveName({ kind, card, row = 0, column = 0 }: NamedMove): string {
  if (kind === MoveKind.PASS) return "Pass";
  if (kind === MoveKind.EXCHANGE) return `Exchange ${shortCard(card)}`;
  return `${shortCard(card)} ${kind === MoveKind.REMOVE ? "to clear" : "on"} ${placeName(row, column)}`;
}

/** A move that was made, to follow the player's name: "played 7♠ on C4". */
export function moveTold(rules: Rules, move: Move): string {
  if (move.kind === MoveKind.PASS) return "passed";
  if (move.kind === MoveKind.EXCHANGE) return `exchanged a dead ${shortCard(move.card)}`;
  const locked = move.sequences.map((line) => lineName(rules, line)).join(" and ");
  return `played ${moveName(move)}${locked && ` and locked ${locked}`}`;
}

/** The gravest of the rivals' threats: "Red could win on C4 or C9." */
export function threatLine(settings: Settings, rules: Rules, threats: Threat[]): string {
  const gravest = threats.find(({ wins }) => wins) ?? threats[0];
  if (!gravest) return "";
  const { team, wins } = gravest;
  const cells = threats.filter((other) => other.team === team && other.wins === wins);
  const where =
    cells.length > 2
      ? `${cells.length} cells`
      : cells.map(({ cell }) => cellName(rules, cell)).join(" or ");
  return `${teamName(settings, team)} could ${wins ? "win" : "make a sequence"} on ${where}.`;
}
