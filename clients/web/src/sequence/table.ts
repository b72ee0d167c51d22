// What one seat sees of a game. It all comes from the service's `View`.

import {
  DeadCards,
  type Move,
  MoveKind,
  type Position,
  type Rules,
  type Seat,
  type ViewResponse,
} from "sequence-opponent";

export interface Step {
  seat: number;
  move: Move;
  endsTurn: boolean;
}

export interface Table {
  /** These two go as they are into any other call. */
  rules: Rules;
  position: Position;
  seats: Seat[];
  steps: Step[];
  turns: number;
  deckSize: number;
  /** The legal ones, if this seat is to move. */
  moves: Move[];
  deadCards: string[];
  /** Who is to move, until the game is over. */
  seat?: number;
  /** The winning team, from then on. */
  result?: number | "draw";
}

export function tableOf(view: ViewResponse): Table {
  const { rules, position, outcome, seats, deckSize, moves, deadCards } =
    view as Required<ViewResponse>;
  const keepsTurn = ({ kind }: Move) =>
    kind === MoveKind.EXCHANGE && rules.deadCards !== DeadCards.ENDS_TURN;
  return {
    rules,
    position,
    seats,
    steps: view.history.flatMap(({ seat, move }) =>
      move ? { seat, move, endsTurn: !keepsTurn(move) } : [],
    ),
    turns: view.turnsTaken,
    deckSize,
    moves,
    deadCards,
    seat: view.seatToMove,
    result: outcome.drawn ? "draw" : outcome.winner,
  };
}

/** What has happened since the player to move last finished a turn. */
export function lastRound({ steps, position, seat = position.toMove }: Table): Step[] {
  const turns = steps.filter(({ endsTurn }) => endsTurn);
  return turns.slice(turns.slice(0, -1).findLastIndex((step) => step.seat === seat) + 1);
}
