// Picks out of a game's review what the page shows.

import { Grade, type ReviewGameResponse, type ReviewMoveResponse } from "sequence-opponent";
import { isJack } from "./deck";
import { finishesTurn, type Game, tableOf } from "./game";
import { teamOf, teamsInOrder } from "./settings";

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
  /** The win probability that its moves gave away. */
  loss: number;
  /** The win probability that its cards brought, unless the review ran out of time. */
  luck?: number;
  /** How many it was dealt or drew. */
  jacks: number;
}

export const isMistake = ({ grade }: ReviewMoveResponse): boolean => grade >= Grade.INACCURACY;

/** The service calls this a mistake even where the game was as good as won, and so the loss is 0. */
export const missesWin = (verdict: ReviewMoveResponse): boolean =>
  isMistake(verdict) && verdict.best?.score === 1;

/** The moves of the followed seat, without the exchanges that cost it nothing. */
export function ownMoves(game: Game, { moves }: ReviewGameResponse): ReviewedMove[] {
  return moves
    .flatMap(({ step, review }) => {
      const made = game.steps[step];
      if (!review || made?.seat !== game.settings.seat) return [];
      return finishesTurn(made) || isMistake(review) ? [{ step, verdict: review }] : [];
    })
    .map((move, index) => ({ ...move, number: index + 1 }));
}

/** Worst first. */
export function mistakesOf(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter(({ verdict }) => isMistake(verdict))
    .sort((a, b) => b.verdict.grade - a.verdict.grade || b.verdict.loss - a.verdict.loss);
}

/** The followed team comes first. */
export function sidesOf(game: Game, { teams }: ReviewGameResponse): Side[] {
  const { settings, steps } = game;
  const { hands } = tableOf(game);
  // The card drawn after the winning move could never be played.
  const last = steps.at(-1);
  if (last?.winner !== undefined) hands[last.seat]?.splice(last.slot, 1);
  const cards = [
    ...steps.map(({ seat, move }) => ({ seat, card: move.card })),
    ...hands.flatMap((hand, seat) => hand.map((card) => ({ seat, card }))),
  ];
  return teamsInOrder(settings).map((team) => {
    const { accuracy = 0, loss = 0, luck } = teams[team] ?? {};
    const jacks = cards.filter(({ seat, card }) => teamOf(settings, seat) === team && isJack(card));
    return { team, accuracy, loss, luck, jacks: jacks.length };
  });
}
