// The dealer's side of a game: the deck, the hands and the order of play. What a move does to the
// board comes from the service, and is only recorded here.

import { create } from "@bufbuild/protobuf";
import {
  type ApplyMoveResponse,
  MAX_TURNS,
  MoveKind,
  PositionSchema,
  RulesSchema,
  type View,
} from "sequence-opponent";
import { CARDS, handSize, scramble, shuffled } from "./deck";
import { playersOf, type Settings, teamOf } from "./settings";

/** All that is saved. Everything else follows from it, which makes undo and review simple. */
export interface Game {
  settings: Settings;
  layout: string[];
  seed: number;
  steps: Step[];
  /** The result is in the tally, and an undo cannot earn a second one. */
  counted: boolean;
}

export interface TeamChips {
  chips: number[];
  sequences: { cells: number[] }[];
  locked: number[];
}

/** A move, and the service's word on what came of it. */
export interface Step {
  seat: number;
  /** Where the card was in the hand. */
  slot: number;
  move: { kind: MoveKind; card: string; cell?: number; sequences: { cells: number[] }[] };
  teams: TeamChips[];
  endsTurn: boolean;
  winner?: number;
}

export interface Table {
  teams: TeamChips[];
  hands: string[][];
  deck: string[];
  discards: string[];
  reshuffled: boolean;
  exchanged: boolean;
  /** Who is to move. */
  seat: number;
  turns: number;
  passesInARow: number;
  /** The winning team, once the game is over. */
  result?: number | "draw";
}

/** The table after the first `steps` steps. */
export function tableOf(game: Game, steps: number = game.steps.length): Table {
  const table = deal(game);
  for (const step of game.steps.slice(0, steps)) takeStep(table, step, game.seed);
  return table;
}

/** What the player to move can see, and so all that the service is told. */
export function viewAt({ settings }: Game, table: Table): View {
  return {
    rules: create(RulesSchema, settings.rules),
    position: create(PositionSchema, {
      teams: table.teams,
      toMove: teamOf(settings, table.seat),
      players: playersOf(settings),
      hand: table.hands[table.seat],
      discards: table.discards,
      reshuffled: table.reshuffled,
      exchanged: table.exchanged,
    }),
  };
}

/** What has happened since the player to move last finished a turn, up to `steps`. */
export function lastRound(game: Game, steps: number = game.steps.length): Step[] {
  const turns = game.steps
    .slice(0, steps)
    .filter((step) => step.endsTurn || step.winner !== undefined);
  return turns.slice(1 - playersOf(game.settings));
}

export function stepFrom(game: Game, table: Table, slot: number, reply: ApplyMoveResponse): Step {
  const { move, position } = reply;
  if (!reply.legal || !move || !position) throw new Error(reply.violation?.message);
  const plain = (lines: { cells: number[] }[]) => lines.map(({ cells }) => ({ cells }));
  return {
    seat: table.seat,
    slot,
    move: { kind: move.kind, card: move.card, cell: move.cell, sequences: plain(move.sequences) },
    teams: position.teams.map(({ chips, sequences, locked }) => ({
      chips,
      sequences: plain(sequences),
      locked,
    })),
    endsTurn: position.toMove !== teamOf(game.settings, table.seat),
    winner: reply.outcome?.winner,
  };
}

function deal({ settings, seed }: Game): Table {
  const players = playersOf(settings);
  const deck = shuffled(CARDS, seed);
  return {
    teams: Array.from({ length: settings.teams }, () => ({ chips: [], sequences: [], locked: [] })),
    hands: Array.from({ length: players }, () => deck.splice(0, handSize(players))),
    deck,
    discards: [],
    reshuffled: false,
    exchanged: false,
    seat: { us: 0, them: 1, anyone: scramble(~seed) % players }[settings.starter],
    turns: 0,
    passesInARow: 0,
  };
}

function takeStep(table: Table, step: Step, seed: number): void {
  const passed = step.move.kind === MoveKind.PASS;
  if (!passed) {
    table.discards.push(step.move.card);
    if (table.deck.length === 0) {
      table.deck = shuffled(table.discards.splice(0), seed + table.turns);
      table.reshuffled = true;
    }
    // The new card takes the old one's place, so that a hand does not shift under a finger.
    table.hands[step.seat]?.splice(step.slot, 1, ...table.deck.splice(0, 1));
  }
  table.teams = step.teams;
  table.passesInARow = passed ? table.passesInARow + 1 : 0;
  table.exchanged = !step.endsTurn;
  if (step.endsTurn) {
    table.seat = (step.seat + 1) % table.hands.length;
    table.turns++;
  }
  // A full round of passes changes nothing, so it would only repeat until the limit.
  const stalled = table.turns >= MAX_TURNS || table.passesInARow >= table.hands.length;
  table.result = step.winner ?? (stalled ? "draw" : undefined);
}
