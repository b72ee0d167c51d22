// The page's calls about a game. Each waits for as long as the service is away.

import { toJson } from "@bufbuild/protobuf";
import {
  type AssessPositionResponse,
  type ChooseMoveResponse,
  GameSchema,
  type Input,
  Level,
  type Move,
  type PlayedMove,
  type ReviewMoveResponse,
} from "sequence-opponent";
import { connection } from "../service/connection";
import type { Game, SavedRecord } from "./game";
import { type Review, reviewOf } from "./review";
import { type Table, tableOf } from "./table";

const HINT_ALTERNATIVES = 3;

/** A long game takes a while where the engine runs on a slow phone. */
const REVIEW_TIMEOUT_MS = 60_000;

export async function view(
  game: SavedRecord,
  seat: number | undefined,
  signal: AbortSignal,
  afterMoves?: number,
): Promise<Table> {
  return tableOf(
    await connection.call(signal, ({ sequence }, options) =>
      sequence.view({ game, seat, afterMoves }, options),
    ),
  );
}

export interface Played {
  record: SavedRecord;
  turn?: PlayedMove;
}

/** One more move: the human's, or without it the computer's. */
export async function play(
  game: SavedRecord,
  move: Input<Move> | undefined,
  signal: AbortSignal,
): Promise<Played> {
  const reply = await connection.call(signal, ({ sequence }, options) =>
    sequence.play({ game, move, maxMoves: 1 }, options),
  );
  if (!reply.game) throw new Error("the reply has no record");
  return { record: toJson(GameSchema, reply.game) as SavedRecord, turn: reply.turns[0] };
}

/** The best moves of the seat that is to move. A review calls the first of them best. */
export function advise(
  { rules, position }: Table,
  signal: AbortSignal,
): Promise<ChooseMoveResponse> {
  const request = { rules, position, level: Level.HARD, alternatives: HINT_ALTERNATIVES };
  return connection.call(signal, ({ sequence }, options) => sequence.chooseMove(request, options));
}

/** The chances and the threats, from what the whole table sees. */
export function assess(
  { rules, position }: Table,
  signal: AbortSignal,
): Promise<AssessPositionResponse> {
  return connection.call(signal, ({ sequence }, options) =>
    sequence.assessPosition({ rules, position: { ...position, hand: [] } }, options),
  );
}

/** Grades every move of every seat, each from what that seat could see. */
export async function reviewGame(game: Game, table: Table, signal: AbortSignal): Promise<Review> {
  // The card drawn after the winning move could never be played.
  const end = table.steps.length - Number(table.result !== "draw");
  const [reply, ...seats] = await Promise.all([
    connection.call(signal, ({ sequence }, options) =>
      sequence.reviewGame({ game: game.record }, { ...options, timeoutMs: REVIEW_TIMEOUT_MS }),
    ),
    ...table.seats.map((_, seat) => view(game.record, seat, signal, end)),
  ]);
  return reviewOf(game.settings, table, reply, seats);
}

/** Grades one of the human's moves. */
export async function reviewStep(
  game: Game,
  step: number,
  move: Input<Move> | undefined,
  signal: AbortSignal,
): Promise<ReviewMoveResponse> {
  const { rules, position } = await view(game.record, game.settings.seat, signal, step);
  return connection.call(signal, ({ sequence }, options) =>
    sequence.reviewMove({ rules, position, move }, options),
  );
}
