import { Grade, MoveKind, type ReviewMoveResponse } from "sequence-opponent";
import { connection } from "../service/connection";
import { type Game, tableOf, viewAt } from "./game";

const MISTAKES_SHOWN = 3;

export interface ReviewedMove {
  /** Its index in the game's steps. */
  step: number;
  verdict: ReviewMoveResponse;
}

/** Grades each move of seat 0 that changed the board, from what that seat could see. */
export async function reviewGame(
  game: Game,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<ReviewedMove[]> {
  const own = [...game.steps.entries()].filter(
    ([, { seat, move }]) => seat === 0 && [MoveKind.PLACE, MoveKind.REMOVE].includes(move.kind),
  );
  const reviewed: ReviewedMove[] = [];
  for (const [step, { move }] of own) {
    onProgress(reviewed.length, own.length);
    const request = { ...viewAt(game, tableOf(game, step)), move };
    const verdict = await connection.call(signal, ({ sequence }, options) =>
      sequence.reviewMove(request, options),
    );
    reviewed.push({ step, verdict });
  }
  return reviewed;
}

export const isMistake = ({ verdict }: ReviewedMove): boolean => verdict.grade >= Grade.INACCURACY;

export function worstMistakes(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter(isMistake)
    .sort((a, b) => b.verdict.loss - a.verdict.loss)
    .slice(0, MISTAKES_SHOWN);
}
