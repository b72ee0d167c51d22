// Picks out of a game's review what the page shows.

import {
  type DecidedBy,
  Grade,
  type ReviewGameResponse,
  type ReviewMoveResponse,
} from "sequence-opponent";
import { jackWord, jobOf } from "./cards";
import { type Settings, teamOf, teamsInOrder } from "./settings";
import type { Table } from "./table";

export interface Review {
  /** Those of the followed seat, without the exchanges that cost it nothing. */
  moves: ReviewedMove[];
  /** The followed team comes first. */
  sides: Side[];
  decidedBy: DecidedBy;
  /** What this game calls a jack. */
  jackWord: string;
}

export interface ReviewedMove {
  /** Its index in the game's steps. */
  step: number;
  /** Among the followed seat's moves, from 1. */
  number: number;
  verdict: ReviewMoveResponse;
}

export interface Side {
  team: number;
  accuracy: number;
  /** The point on the dial that it played like, if it made enough moves to tell. */
  strength?: number;
  /** The win probability that its cards brought, unless the review ran out of time. */
  luck?: number;
  /** How many it was dealt or drew. */
  jacks: number;
}

/** From fewer moves, as in most games on the children's board, a strength is little but chance. */
const TELLING_MOVES = 8;

export const isMistake = ({ grade }: ReviewMoveResponse): boolean => grade >= Grade.INACCURACY;

/** The service calls this a mistake even where the game was as good as won, and so the loss is 0. */
export const missesWin = (verdict: ReviewMoveResponse): boolean =>
  isMistake(verdict) && verdict.best?.score === 1;

/** `seats` are what each seat saw at the end. */
export function reviewOf(
  settings: Settings,
  table: Table,
  reply: ReviewGameResponse,
  seats: Table[],
): Review {
  const moves = reply.moves
    .flatMap(({ step, seat, review }) => {
      if (!review || seat !== settings.seat) return [];
      return table.steps[step]?.endsTurn || isMistake(review) ? [{ step, verdict: review }] : [];
    })
    .map((move, index) => ({ ...move, number: index + 1 }));
  const sides = teamsInOrder(settings).map((team) => {
    const { accuracy = 0, strength, luck } = reply.teams[team] ?? {};
    const cards = seats.flatMap((seen, seat) =>
      teamOf(settings, seat) === team ? cardsOf(seat, seen) : [],
    );
    const played = table.steps.filter(
      ({ seat, endsTurn }) => endsTurn && teamOf(settings, seat) === team,
    );
    return {
      team,
      accuracy,
      strength: played.length < TELLING_MOVES ? undefined : strength,
      luck,
      jacks: cards.filter((card) => jobOf(table.rules, card)).length,
    };
  });
  return { moves, sides, decidedBy: reply.decidedBy, jackWord: jackWord(table.rules) };
}

/** All that it has played or holds. */
const cardsOf = (seat: number, { steps, position }: Table): string[] => [
  ...steps.filter((step) => step.seat === seat).map(({ move }) => move.card),
  ...position.hand,
];

/** Worst first. */
export function mistakesOf(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter(({ verdict }) => isMistake(verdict))
    .sort((a, b) => b.verdict.grade - a.verdict.grade || b.verdict.loss - a.verdict.loss);
}
