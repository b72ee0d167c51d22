import {
  create,
  type DescMessage,
  type DescMethodUnary,
  type MessageShape,
} from "@bufbuild/protobuf";
import { type CallOptions, Channel, type ClientOptions, type Target } from "./channel.js";
import { quote } from "./errors.js";
import {
  DeadCards,
  type Move,
  MoveKind,
  MoveSchema,
  PositionSchema,
  RulesSchema,
} from "./gen/sequence/v1/game_pb.js";
import {
  type AssessPositionRequest,
  type AssessPositionResponse,
  type ChooseMoveRequest,
  ChooseMoveRequestSchema,
  type ChooseMoveResponse,
  type GetInfoResponse,
  OpponentService,
  type ReviewGameRequest,
  type ReviewGameResponse,
  type ReviewMoveRequest,
  type ReviewMoveResponse,
} from "./gen/sequence/v1/opponent_pb.js";
import {
  GameService,
  type PlayRequest,
  type PlayResponse,
  type ViewRequest,
  type ViewResponse,
} from "./gen/sequence/v1/play_pb.js";
import {
  type ApplyMoveRequest,
  type ApplyMoveResponse,
  type ListMovesRequest,
  type ListMovesResponse,
  RulesService,
  type ValidatePositionRequest,
  type ValidatePositionResponse,
} from "./gen/sequence/v1/rules_pb.js";
import { type Input, readMessage } from "./request.js";
import type { View } from "./view.js";

/** The printed rules have no draw, yet a game can stall: end it as drawn after this many turns. */
export const MAX_TURNS = 300;

/** Discards a dead card in your game and returns the card drawn for it, if there is one. */
export type Draw = (deadCard: string) => string | undefined | Promise<string | undefined>;

export interface Exchange {
  discarded: string;
  drawn: string | undefined;
}

export interface Turn {
  /** What ends the turn, which is yours to make. Draw a card after it, unless it is a pass. */
  move: Move;
  /** The dead cards that went through `draw`, in order. */
  exchanges: Exchange[];
  /** What the player holds after `move`, before drawing for a card that it played. */
  hand: string[];
  /** The view after the exchanges, from which `move` was chosen: `applyMove` takes the two. */
  view: View;
  /** The reply that chose `move`, with its reason, win probability and warnings. */
  reply: ChooseMoveResponse;
}

/** The computer player and the rules of Sequence. Every call fails with a `ServiceError`. */
export class SequenceClient {
  readonly #channel: Channel;

  constructor(target: Target, options: ClientOptions = {}) {
    this.#channel = new Channel(target, options);
  }

  /** Any call by its descriptor, such as `RulesService.method.listMoves`. */
  call<I extends DescMessage, O extends DescMessage>(
    method: DescMethodUnary<I, O>,
    request: Input<MessageShape<I>>,
    options?: CallOptions,
  ): Promise<MessageShape<O>> {
    return this.#channel.call(method, request, options);
  }

  /** Plays a whole turn, asking again after each dead card that it exchanges through `draw`. */
  async playTurn(
    request: Input<ChooseMoveRequest>,
    draw: Draw,
    options?: CallOptions,
  ): Promise<Turn> {
    if (draw && typeof draw !== "function") {
      throw new TypeError(`draw is ${quote(draw)}; pass a function that returns the card drawn`);
    }
    const asked = readMessage(ChooseMoveRequestSchema, request);
    const position = asked.position ?? create(PositionSchema);
    const view = { rules: asked.rules ?? create(RulesSchema), position };
    const exchanges: Exchange[] = [];
    for (;;) {
      const reply = await this.chooseMove({ ...asked, position }, options);
      const move = reply.move ?? create(MoveSchema);
      const hand = position.hand.filter((_, index) => index !== move.handIndex);
      if (move.kind !== MoveKind.EXCHANGE || view.rules.deadCards === DeadCards.ENDS_TURN) {
        return { move, exchanges, hand, view, reply };
      }
      const drawn = await draw(move.card);
      exchanges.push({ discarded: move.card, drawn });
      position.hand = drawn ? [...hand, drawn] : hand;
      position.discards.push(move.card);
      position.exchanged = true;
      // The last card was dead and the deck had no other.
      if (position.hand.length === 0) {
        return { move: create(MoveSchema, { kind: MoveKind.PASS }), exchanges, hand, view, reply };
      }
    }
  }

  /** One move, which may be the exchange of a dead card; `playTurn` deals with those. */
  chooseMove(
    request: Input<ChooseMoveRequest>,
    options?: CallOptions,
  ): Promise<ChooseMoveResponse> {
    return this.#channel.call(OpponentService.method.chooseMove, request, options);
  }

  /** Grades a move against the best one. */
  reviewMove(
    request: Input<ReviewMoveRequest>,
    options?: CallOptions,
  ): Promise<ReviewMoveResponse> {
    return this.#channel.call(OpponentService.method.reviewMove, request, options);
  }

  /** Grades a `game`, or every step that has a hand, and tells each team's luck from its skill. */
  reviewGame(
    request: Input<ReviewGameRequest>,
    options?: CallOptions,
  ): Promise<ReviewGameResponse> {
    return this.#channel.call(OpponentService.method.reviewGame, request, options);
  }

  /** Each team's chance of winning, and the threats. It ignores the hand, so anyone may see it. */
  assessPosition(
    request: Input<AssessPositionRequest>,
    options?: CallOptions,
  ): Promise<AssessPositionResponse> {
    return this.#channel.call(OpponentService.method.assessPosition, request, options);
  }

  /** The server's version, levels and limits, and the printed layout. */
  getInfo(options?: CallOptions): Promise<GetInfoResponse> {
    return this.#channel.call(OpponentService.method.getInfo, {}, options);
  }

  /** Everything wrong with a position, and how the service reads it. A bad one does not throw. */
  validatePosition(
    request: Input<ValidatePositionRequest>,
    options?: CallOptions,
  ): Promise<ValidatePositionResponse> {
    return this.#channel.call(RulesService.method.validatePosition, request, options);
  }

  /** The legal moves, and the dead cards in the hand. */
  listMoves(request: Input<ListMovesRequest>, options?: CallOptions): Promise<ListMovesResponse> {
    return this.#channel.call(RulesService.method.listMoves, request, options);
  }

  /** The position after a move. An illegal move does not throw: `legal` is false. */
  applyMove(request: Input<ApplyMoveRequest>, options?: CallOptions): Promise<ApplyMoveResponse> {
    return this.#channel.call(RulesService.method.applyMove, request, options);
  }

  /** Carries a game's record on by a person's move and the computer's. `Game` keeps it for you. */
  play(request: Input<PlayRequest>, options?: CallOptions): Promise<PlayResponse> {
    return this.#channel.call(GameService.method.play, request, options);
  }

  /** What one seat or a spectator sees of a game's record. */
  view(request: Input<ViewRequest>, options?: CallOptions): Promise<ViewResponse> {
    return this.#channel.call(GameService.method.view, request, options);
  }
}
