import { type CallOptions, Channel, type ClientOptions, type Target } from "./channel.js";
import {
  type AnalyzeResponse,
  type ChooseMoveResponse,
  type Player,
  TicTacToeService,
} from "./gen/tictactoe/v1/tictactoe_pb.js";
import type { Grid } from "./request.js";

/** Nine cells, or three rows of three. An empty cell is `null`, `undefined` or `""`. */
export type TicTacToeBoard = Grid;

/** The tic-tac-toe player. Every call fails with a `ServiceError`. */
export class TicTacToeClient {
  readonly #channel: Channel;

  constructor(target: Target, options: ClientOptions = {}) {
    this.#channel = new Channel(target, options);
  }

  /** Whether the game is over, who won, and each side's ways to win. */
  analyze(request: { board: TicTacToeBoard }, options?: CallOptions): Promise<AnalyzeResponse> {
    return this.#channel.call(TicTacToeService.method.analyze, withCells(request), options);
  }

  chooseMove(
    request: { board: TicTacToeBoard; symbol: string; player?: Player | string | null },
    options?: CallOptions,
  ): Promise<ChooseMoveResponse> {
    return this.#channel.call(TicTacToeService.method.chooseMove, withCells(request), options);
  }
}

/** A board may also be one string of nine marks. */
const withCells = <Request extends { board: Grid }>(request: Request): Request =>
  typeof request?.board === "string" ? { ...request, board: [...request.board] } : request;
