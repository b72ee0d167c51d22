// What the page asks about a game, beside the moves themselves.

import type {
  AssessPositionResponse,
  ReviewGameResponse,
  ReviewMoveResponse,
} from "sequence-opponent";
import { connection } from "../service/connection";
import { type Game, recordOf, type Table, tableOf, viewAt } from "./game";

/** A long game takes a while where the engine runs on a slow phone. */
const REVIEW_TIMEOUT_MS = 60_000;

/** The chances and the threats, from what the whole table sees. */
export function assess(
  game: Game,
  table: Table,
  signal: AbortSignal,
): Promise<AssessPositionResponse> {
  const { rules, position } = viewAt(game, table);
  return connection.call(signal, ({ sequence }, options) =>
    sequence.assessPosition({ rules, position: { ...position, hand: [] } }, options),
  );
}

/** Grades every move of every seat, each from what that seat could see. */
export function reviewGame(game: Game, signal: AbortSignal): Promise<ReviewGameResponse> {
  return connection.call(signal, ({ sequence }, options) =>
    sequence.reviewGame(recordOf(game), { ...options, timeoutMs: REVIEW_TIMEOUT_MS }),
  );
}

export function reviewStep(
  game: Game,
  step: number,
  signal: AbortSignal,
): Promise<ReviewMoveResponse> {
  const request = { ...viewAt(game, tableOf(game, step)), move: game.steps[step]?.move };
  return connection.call(signal, ({ sequence }, options) => sequence.reviewMove(request, options));
}
