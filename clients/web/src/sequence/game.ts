// The dealer's side of a game: the deck, the hands and the order of play. What a move does to the
// board comes from the service, and is only recorded here.

import { create } from "@bufbuild/protobuf";
import {
  type ApplyMoveResponse,
  type Input,
  MAX_TURNS,
  MoveKind,
  PositionSchema,
  type ReviewGameRequest,
  RulesSchema,
  type View,
} from "sequence-opponent";
import { CARDS, handSize, scramble, shuffled } from "./deck";
import { type Settings, teamOf, teamSize } from "./settings";

export const CORNERS = [0, 9, 90, 99];

/** The most that a review takes. */
const MAX_STEPS = 600;

/** All that is saved. Everything else follows from it, which makes undo and review simple. */
export interface Game {
  settings: Settings;
  layout: string[];
  seed: number;
  steps: Step[];
  /** How often it has ended. Only the first result is tallied, so an undo cannot earn a second. */
  endings: number;
  /** Only a watched game is ever paused. */
  paused?: boolean;
  /** In a second try: the step that is played again, its number in the review, and its first move. */
  retry?: { step: number; number: number; move: Step["move"] };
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
  for (const step of game.steps.slice(0, steps)) takeStep(game, table, step);
  return table;
}

/** What the player to move can see, and so all that the service is told. */
export function viewAt({ settings }: Game, table: Table): View {
  return {
    rules: create(RulesSchema, settings.rules),
    position: create(PositionSchema, {
      teams: table.teams,
      toMove: teamOf(settings, table.seat),
      players: settings.players,
      hand: table.hands[table.seat],
      discards: table.discards,
      reshuffled: table.reshuffled,
      exchanged: table.exchanged,
    }),
  };
}

/** What has happened since the player to move last finished a turn, up to `steps`. */
export function lastRound(game: Game, steps: number = game.steps.length): Step[] {
  const { seat } = tableOf(game, steps);
  const turns = game.steps.slice(0, steps).filter(finishesTurn);
  return turns.slice(turns.slice(0, -1).findLastIndex((step) => step.seat === seat) + 1);
}

export const finishesTurn = (step: Step): boolean => step.endsTurn || step.winner !== undefined;

/** The game with every hand shown, for a review. */
export function recordOf(game: Game): Input<ReviewGameRequest> {
  const { rules, position } = viewAt(game, deal(game));
  const table = deal(game);
  const steps = game.steps.slice(0, MAX_STEPS).map((step) => {
    // The kind follows from the rest, and a long game must fit in a request.
    const { kind: _, ...move } = step.move;
    const hand = [...(table.hands[step.seat] ?? [])];
    const reshuffled = table.reshuffled && table.discards.length === 0;
    takeStep(game, table, step);
    return { move, hand, player: step.seat, reshuffled };
  });
  return { rules, position: { ...position, hand: [] }, steps };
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

/** The teams take turns, and the players of each go round within it. */
function seatAfter({ settings, seed }: Game, turns: number): number {
  const { seat, teams, players, starter } = settings;
  const first = { us: seat, them: (seat + 1) % teams, anyone: scramble(~seed) % players }[starter];
  const team = (first + turns) % teams;
  return team + teams * (Math.floor((first + turns) / teams) % teamSize(settings, team));
}

function deal(game: Game): Table {
  const { settings, seed } = game;
  const { players } = settings;
  const deck = shuffled(CARDS, seed);
  return {
    teams: Array.from({ length: settings.teams }, () => ({ chips: [], sequences: [], locked: [] })),
    hands: Array.from({ length: players }, () => deck.splice(0, handSize(players))),
    deck,
    discards: [],
    reshuffled: false,
    exchanged: false,
    seat: seatAfter(game, 0),
    turns: 0,
    passesInARow: 0,
  };
}

function takeStep(game: Game, table: Table, step: Step): void {
  const passed = step.move.kind === MoveKind.PASS;
  if (!passed) {
    table.discards.push(step.move.card);
    if (table.deck.length === 0) {
      table.deck = shuffled(table.discards.splice(0), game.seed + table.turns);
      table.reshuffled = true;
    }
    // The new card takes the old one's place, so that a hand does not shift under a finger.
    table.hands[step.seat]?.splice(step.slot, 1, ...table.deck.splice(0, 1));
  }
  table.teams = step.teams;
  table.passesInARow = passed ? table.passesInARow + 1 : 0;
  table.exchanged = !step.endsTurn;
  if (step.endsTurn) table.seat = seatAfter(game, ++table.turns);
  // A full round of passes changes nothing, so it would only repeat until the limit.
  const round = game.settings.teams * teamSize(game.settings, 0);
  const stalled = table.turns >= MAX_TURNS || table.passesInARow >= round;
  table.result = step.winner ?? (stalled ? "draw" : undefined);
}
