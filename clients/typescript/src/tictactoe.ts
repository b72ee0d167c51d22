import { type CallOptions, Channel, type ClientOptions, type Target } from "./channel.js";
import {
  type AnalyzeResponse,
  type ChooseMoveResponse,
  type Player,
  TicTacToeService,
} from "./gen/tictactoe/v1/tictactoe_pb.js";

type Mark = string | null | undefined;

/** Nine cells, or three rows of three. An empty cell is `null`, `undefined` or `""`. */
export type TicTacToeBoard = readonly Mark[] | readonly (readonly Mark[])[];

/** The tic-tac-toe player. Every call fails with a `ServiceError`. */
export class TicTacToeClient {
  readonly #channel: Channel;

  constructor(target: Target, options: ClientOptions = {}) {
    this.#channel = new Channel(target, options);
  }

  /** Whether the game is over, who won, and each side's ways to win. */
  analyze(request: { board: TicTacToeBoard }, options?: CallOptions): Promise<AnalyzeResponse> {
    const board = cellsOf(request.board);
    return this.#channel.call(TicTacToeService.method.analyze, { board }, options);
  }

  chooseMove(
    request: { board: TicTacToeBoard; symbol: string; player?: Player },
    options?: CallOptions,
  ): Promise<ChooseMoveResponse> {
    const board = cellsOf(request.board);
    return this.#channel.call(TicTacToeService.method.chooseMove, { ...request, board }, options);
  }
}

/** Spreading keeps the holes of `new Array(9)`, which `flat` would drop. */
function cellsOf(board: TicTacToeBoard): string[] {
  return [...board]
    .flatMap((entry) => (typeof entry === "string" || !entry ? [entry] : [...entry]))
    .map((mark) => mark ?? "");
}
