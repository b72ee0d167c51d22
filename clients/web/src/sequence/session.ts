import {
  type ApplyMoveResponse,
  type ChooseMoveResponse,
  Level,
  type LevelInfo,
  type ListMovesResponse,
  type Move,
  type SequenceChoice,
} from "sequence-opponent";
import { Observable } from "../common/observable";
import { LatestTask, sleep } from "../common/tasks";
import { connection } from "../service/connection";
import { failureText } from "../service/failure";
import { assess } from "./coach";
import { randomSeed } from "./deck";
import { type Game, stepFrom, type Table, tableOf, viewAt } from "./game";
import { PACES_MS, pace } from "./preferences";
import { deal, type GameStore } from "./saves";
import { DEFAULT_SETTINGS, isHuman, opponentOf, teamOf } from "./settings";
import { addToTally } from "./tally";

const HINT_LEVEL = Level.HARD;
const HINT_ALTERNATIVES = 3;

/** The computer's turns are left to the tab that last moved, unless it is silent for this long. */
const TAKE_OVER_MS = 3000;

export interface SessionState {
  game?: Game;
  table?: Table;
  levels: LevelInfo[];
  /** What the human may do: set exactly while the game waits for them. */
  legal?: ListMovesResponse;
  /** The best moves from the human's view, for the hint. */
  advice?: ChooseMoveResponse;
  /** The human's move, until the service has confirmed it and they have said what it locks. */
  pending?: { slot: number; move: Move; choices?: SequenceChoice[] };
  /** That the followed team wins: as the human saw it on their last turn, or as an onlooker does. */
  chance?: number;
  failure?: string;
}

/** Runs the game in one store: plays the computer's turns, and waits for the human's. */
export class Session extends Observable<SessionState> {
  readonly #store: GameStore;
  readonly #task = new LatestTask((error) =>
    this.update({ failure: failureText(error), legal: undefined, pending: undefined }),
  );

  constructor(store: GameStore) {
    const game = store.load();
    super(game ? { levels: [], game, table: tableOf(game) } : { levels: [] });
    this.#store = store;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.resume();
    const unwatch = this.#store.watch(({ value, fromStorage }) => {
      if (!value || value === this.state.game) return;
      const table = this.#show(value);
      const othersTurn = fromStorage && !isHuman(value.settings, table.seat);
      this.#run((signal) => sleep(othersTurn ? TAKE_OVER_MS : 0, signal));
    });
    return () => {
      unwatch();
      this.#task.cancel();
    };
  }

  /** Carries on from wherever the game stands. */
  resume(): void {
    this.#run(async () => {});
  }

  /** Makes the human's move, with the card in `slot` of their hand. */
  play(move: Move, slot: number): void {
    if (!this.state.legal) return;
    const unlocked = { ...move, sequences: [], sequenceChoices: [] };
    this.#run(
      async (signal) => {
        const reply = await this.#apply(unlocked, signal);
        const choices = reply.move?.sequenceChoices ?? [];
        if (choices.length > 1) this.update({ pending: { slot, move: unlocked, choices } });
        else this.#record(slot, reply);
      },
      { slot, move: unlocked },
    );
  }

  /** Finishes the pending placement. */
  lock({ sequences }: SequenceChoice): void {
    if (!this.state.pending) return;
    const { slot, move } = this.state.pending;
    this.#run(
      async (signal) => this.#record(slot, await this.#apply({ ...move, sequences }, signal)),
      { slot, move },
    );
  }

  get canUndo(): boolean {
    const { game, pending } = this.state;
    return pending !== undefined || this.#lastHumanStep() >= (game?.retry?.step ?? 0);
  }

  /** Takes back the human's last move, and the computer's since. */
  undo(): void {
    const { game, pending } = this.state;
    if (!game || !this.canUndo) return;
    if (pending || this.#save({ steps: game.steps.slice(0, this.#lastHumanStep()) })) this.resume();
  }

  setPaused(paused: boolean): void {
    if (this.#save({ paused })) this.resume();
  }

  /** Drops whatever was going on, does `first`, then plays until the human is needed. */
  #run(first: (signal: AbortSignal) => Promise<void>, pending?: SessionState["pending"]): void {
    this.update({ legal: undefined, advice: undefined, failure: undefined, pending });
    this.#task.start(async (signal) => {
      if (this.state.levels.length === 0) await this.#getInfo(signal);
      signal.throwIfAborted();
      await first(signal);
      for (;;) {
        signal.throwIfAborted();
        const { game, table } = this.#current();
        if (table.result !== undefined || this.state.pending) return;
        if (isHuman(game.settings, table.seat)) return this.#prepareHuman(game, table, signal);
        if (game.settings.watching) {
          const { winProbabilities } = await assess(game, table, signal);
          this.update({ chance: winProbabilities[game.settings.seat] });
        }
        if (game.paused) return;
        await this.#playComputer(game, table, signal);
      }
    });
  }

  async #getInfo(signal: AbortSignal): Promise<void> {
    const { levels, layout } = await connection.call(signal, ({ sequence }, options) =>
      sequence.getInfo(options),
    );
    this.update({ levels });
    if (!this.state.game) deal(DEFAULT_SETTINGS, layout);
  }

  async #prepareHuman(game: Game, table: Table, signal: AbortSignal): Promise<void> {
    const view = viewAt(game, table);
    const legal = await connection.call(signal, ({ sequence }, options) =>
      sequence.listMoves(view, options),
    );
    this.update({ legal });
    const advice = await connection.call(signal, ({ sequence }, options) =>
      sequence.chooseMove({ ...view, level: HINT_LEVEL, alternatives: HINT_ALTERNATIVES }, options),
    );
    this.update({ advice, chance: advice.winProbability });
  }

  /** The reply's estimate and explanation are never shown, as they would give away the computer's hand. */
  async #playComputer(game: Game, table: Table, signal: AbortSignal): Promise<void> {
    const player = opponentOf(game.settings, teamOf(game.settings, table.seat));
    const request = {
      ...viewAt(game, table),
      ...("level" in player ? { level: player.level } : { strength: player.strength }),
      // Not the deal's seed, from which the deck could be worked out.
      seed: BigInt(randomSeed()),
    };
    const [{ move }] = await Promise.all([
      connection.call(signal, ({ sequence }, options) => sequence.chooseMove(request, options)),
      sleep(PACES_MS[pace.load()], signal),
    ]);
    this.#record(move?.handIndex ?? 0, await this.#apply(move, signal));
  }

  #apply(move: Move | undefined, signal: AbortSignal): Promise<ApplyMoveResponse> {
    const { game, table } = this.#current();
    return connection.call(signal, ({ sequence }, options) =>
      sequence.applyMove({ ...viewAt(game, table), move }, options),
    );
  }

  #record(slot: number, reply: ApplyMoveResponse): void {
    const { game, table } = this.#current();
    const steps = [...game.steps, stepFrom(game, table, slot, reply)];
    const { result } = tableOf({ ...game, steps });
    const endings = game.endings + Number(result !== undefined);
    if (!this.#save({ steps, endings })) return;
    if (result !== undefined && game.endings === 0 && !game.settings.watching) {
      addToTally(game.settings, result);
    }
  }

  /** Refuses if another tab has changed the game first. This one then follows that tab. */
  #save(change: Partial<Game>): boolean {
    const { game } = this.#current();
    if ((this.#store.load() ?? game) !== game) return false;
    const changed = { ...game, ...change };
    this.#show(changed);
    this.#store.save(changed);
    return true;
  }

  #show(game: Game): Table {
    const table = tableOf(game);
    const chance = game.seed === this.state.game?.seed ? this.state.chance : undefined;
    this.update({ game, table, chance, pending: undefined });
    return table;
  }

  #current(): { game: Game; table: Table } {
    const { game, table } = this.state;
    if (!game || !table) throw new Error("no game has been dealt");
    return { game, table };
  }

  #lastHumanStep(): number {
    const { game } = this.state;
    return game?.steps.findLastIndex(({ seat }) => isHuman(game.settings, seat)) ?? -1;
  }
}
