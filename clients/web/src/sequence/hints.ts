import { type ChooseMoveResponse, type Explanation, type Move, MoveKind } from "sequence-opponent";
import { placeName } from "./boards";
import { shortCard } from "./cards";
import { moveName } from "./words";

export interface Hint {
  move: Move;
  winProbability: number;
  explanation?: Explanation;
}

/** Best first. */
export function hintsOf(advice: ChooseMoveResponse): Hint[] {
  return [advice, ...advice.alternatives].flatMap(({ move, winProbability, explanation }) =>
    move ? [{ move, winProbability, explanation }] : [],
  );
}

/** `ready` says that one more tap on its cell makes the move. */
export function hintText({ move, explanation }: Hint, ready: boolean): string {
  if (move.kind === MoveKind.EXCHANGE)
    return `Hint: ${shortCard(move.card)} is dead, so trade it for a new card.`;
  if (move.kind === MoveKind.PASS) return "Hint: none of your cards can be played.";
  const { row = 0, column = 0, card } = move;
  const opening = ready
    ? `Pick ${placeName(row, column)} to play ${shortCard(card)}`
    : `Hint: ${moveName(move)}`;
  return `${opening}. ${explanation?.advice ?? ""}`;
}
