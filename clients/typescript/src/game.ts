import { toJsonString } from "@bufbuild/protobuf";
import type { CallOptions } from "./channel.js";
import { badField } from "./errors.js";
import type { Move } from "./gen/sequence/v1/game_pb.js";
import {
  type ChooseMoveResponse,
  type Game as GameRecord,
  GameSchema,
  Level,
  type ReviewGameRequest,
  type ReviewGameResponse,
} from "./gen/sequence/v1/opponent_pb.js";
import type { PlayedMove, PlayRequest, ViewResponse } from "./gen/sequence/v1/play_pb.js";
import type { Outcome } from "./gen/sequence/v1/rules_pb.js";
import { type Input, readMessage } from "./request.js";
import type { SequenceClient } from "./sequence.js";

export type { GameRecord };

interface State {
  record: GameRecord;
  turns: PlayedMove[];
  seatToMove: number | undefined;
  outcome: Outcome;
}

/** A whole game. Its calls run in the order in which they are made, and one that fails changes nothing. */
export class Game {
  protected static crypto: Pick<Crypto, "getRandomValues"> | undefined = globalThis.crypto;

  readonly #client: SequenceClient;
  #state: State;
  #lastCall: Promise<unknown> = Promise.resolve();

  protected constructor(client: SequenceClient, state: State) {
    this.#client = client;
    this.#state = state;
  }

  /** Deals, with a secure seed unless `setup` has one, and plays until a person is to move. */
  static async start(
    client: SequenceClient,
    setup: Input<GameRecord>,
    options?: CallOptions,
  ): Promise<Game> {
    const game = readMessage(GameSchema, setup, "game");
    // biome-ignore lint/complexity/noThisInStatic: Node's entry has a subclass
    const { crypto } = this;
    // React Native has no secure source, and the engine then asks for a seed.
    game.seed ??= crypto?.getRandomValues(new BigInt64Array(1))[0];
    return new this(client, await playOn(client, { game }, options));
  }

  /** Carries on from what `save` gave. */
  static async load(client: SequenceClient, saved: string, options?: CallOptions): Promise<Game> {
    let game: Input<GameRecord>;
    try {
      game = JSON.parse(String(saved).trim());
    } catch (error) {
      throw badField("game", `is no JSON, as save() gives: ${(error as Error).message}`);
    }
    return new this(client, await playOn(client, { game }, options));
  }

  /** It gives away every hand, so keep it from the players. */
  get record(): GameRecord {
    return this.#state.record;
  }

  /** The moves that the last `start`, `load` or `play` made. Anyone may be shown them. */
  get turns(): PlayedMove[] {
    return this.#state.turns;
  }

  /** Always a person's. Undefined once the game is over. */
  get seatToMove(): number | undefined {
    return this.#state.seatToMove;
  }

  get outcome(): Outcome {
    return this.#state.outcome;
  }

  get over(): boolean {
    return this.seatToMove === undefined;
  }

  /** Makes a person's move and the computer's after it. With `seat`, a move out of turn is refused. */
  play(
    move: Input<Move>,
    { seat, ...options }: CallOptions & { seat?: number } = {},
  ): Promise<PlayedMove[]> {
    return this.#inOrder(async () => {
      if (!move) throw badField("move", 'is missing; send one like { card: "5H", cell: 44 }');
      this.#state = await playOn(this.#client, { game: this.record, move, seat }, options);
      return this.turns;
    });
  }

  /** What a seat sees, or a spectator. `afterMoves` looks back. */
  view(
    seat?: number,
    { afterMoves, ...options }: CallOptions & { afterMoves?: number } = {},
  ): Promise<ViewResponse> {
    return this.#inOrder(() => this.#client.view({ game: this.record, seat, afterMoves }, options));
  }

  /** For the person to move: the move that `review` will call best. */
  hint(options?: CallOptions): Promise<ChooseMoveResponse> {
    return this.#inOrder(async () => {
      if (this.over) throw badField("game", "is over, so there is no move to hint at");
      const view = await this.#client.view({ game: this.record, seat: this.seatToMove }, options);
      return this.#client.chooseMove({ ...view, level: Level.HARD }, options);
    });
  }

  /** Takes back the last move of a person, and the computer's since. False if there is none. */
  undo(options?: CallOptions): Promise<boolean> {
    return this.#inOrder(async () => {
      const { history, seats } = await this.#client.view({ game: this.record }, options);
      const kept = history.map(({ seat }) => !seats[seat]?.computer).lastIndexOf(true);
      if (kept < 0) return false;
      const game = { ...this.record, moves: this.record.moves.slice(0, kept) };
      this.#state = await playOn(this.#client, { game }, options);
      return true;
    });
  }

  /** The record as JSON. */
  save(): string {
    return toJsonString(GameSchema, this.record);
  }

  /** Grades every move so far. It shows what each seat held, so it is for when the game is over. */
  review({
    level = null,
    timeLimitMs,
    ...options
  }: CallOptions &
    Pick<Input<ReviewGameRequest>, "level" | "timeLimitMs"> = {}): Promise<ReviewGameResponse> {
    return this.#inOrder(() =>
      this.#client.reviewGame({ game: this.record, level, timeLimitMs }, options),
    );
  }

  #inOrder<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = this.#lastCall.then(call, call);
    this.#lastCall = result;
    return result;
  }
}

/** Calls again where a deadline came before the computer had made all its moves. */
async function playOn(
  client: SequenceClient,
  first: Input<PlayRequest>,
  options?: CallOptions,
): Promise<State> {
  const turns: PlayedMove[] = [];
  for (let request = first; ; ) {
    const reply = await client.play(request, options);
    const { game, seatToMove, outcome } = reply as Required<typeof reply>;
    turns.push(...reply.turns);
    if (!reply.stats?.cutShort) return { record: game, turns, seatToMove, outcome };
    request = { game };
  }
}
