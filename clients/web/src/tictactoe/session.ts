import { tictactoe } from "sequence-opponent";
import { Observable } from "../common/observable";
import { Store } from "../common/store";
import { LatestTask, sleep } from "../common/tasks";
import { connection } from "../service/connection";
import { failureText } from "../service/failure";

const THINKING_MS = 350;

export interface Setup {
  symbol: string;
  opponent: tictactoe.Player;
  humanStarts: boolean;
}

export interface Game extends Setup {
  board: string[];
}

interface State {
  game: Game;
  /** Of the board as it stands, or as it stood a move ago while `waiting`. */
  analysis?: tictactoe.AnalyzeResponse;
  waiting: boolean;
  failure?: string;
}

const emptyBoard = (): string[] => Array(9).fill("");

const savedGame = new Store<Game>("tictactoe.game", {
  name: "Your saved tic-tac-toe game",
  initial: {
    symbol: "X",
    opponent: tictactoe.Player.RULES,
    humanStarts: true,
    board: emptyBoard(),
  },
});

export const OPPONENTS = new Map([
  [tictactoe.Player.RULES, "Rules of thumb"],
  [tictactoe.Player.PERFECT, "Perfect"],
]);

/** O, unless the human's symbol could be taken for one. */
export const rivalSymbol = (symbol: string): string => (/^[o0]$/i.test(symbol) ? "X" : "O");

export class Session extends Observable<State> {
  readonly #task = new LatestTask((error) => this.update({ failure: failureText(error) }));

  constructor() {
    super({ game: savedGame.load(), waiting: true });
    // Every tab shows this one game.
    savedGame.watch(({ value, fromStorage }) => {
      if (!fromStorage) return;
      this.update({ game: value, analysis: undefined });
      this.resume();
    });
    this.resume();
  }

  newGame(setup: Setup): void {
    this.update({ analysis: undefined });
    this.#show({ ...setup, board: emptyBoard() });
    this.resume();
  }

  play(index: number): void {
    const { game, analysis, waiting } = this.state;
    if (waiting || analysis?.over || game.board[index]) return;
    this.#mark(index, game.symbol);
    this.resume();
  }

  /** Carries on until the human is to move or the game is over. */
  resume(): void {
    this.update({ waiting: true, failure: undefined });
    this.#task.start(async (signal) => {
      for (;;) {
        const { board, symbol, opponent, humanStarts } = this.state.game;
        const analysis = await analyze(board, signal);
        const humanToMove = (board.filter(Boolean).length % 2 === 0) === humanStarts;
        this.update({ analysis, waiting: !analysis.over && !humanToMove });
        if (!this.state.waiting) return;

        const request = { board, symbol: rivalSymbol(symbol), player: opponent };
        const [{ index }] = await Promise.all([
          connection.call(signal, ({ ticTacToe }, options) =>
            ticTacToe.chooseMove(request, options),
          ),
          sleep(THINKING_MS, signal),
        ]);
        this.#mark(index, request.symbol);
        signal.throwIfAborted();
      }
    });
  }

  #mark(index: number, symbol: string): void {
    const { game } = this.state;
    // If another tab has moved first, this one follows it instead.
    if (savedGame.load() === game) this.#show({ ...game, board: game.board.with(index, symbol) });
  }

  #show(game: Game): void {
    savedGame.save(game);
    this.update({ game });
  }
}

/** Why `text` cannot be a player's mark, if it cannot. */
export async function faultOf(text: string, signal: AbortSignal): Promise<string | undefined> {
  if (!/[^\s\p{Cc}\p{Cf}\p{M}\p{DI}\u2800]/u.test(text)) return "That symbol cannot be seen.";
  const { sides } = await analyze(emptyBoard().with(0, text), signal);
  return sides.length > 0 ? undefined : `“${text}” stands for an empty cell.`;
}

function analyze(board: string[], signal: AbortSignal): Promise<tictactoe.AnalyzeResponse> {
  return connection.call(signal, ({ ticTacToe }, options) => ticTacToe.analyze({ board }, options));
}
