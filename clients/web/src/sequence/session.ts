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
import { Store } from "../common/store";
import { LatestTask, sleep } from "../common/tasks";
import { connection } from "../service/connection";
import { randomSeed } from "./deck";
import { type Game, stepFrom, type Table, tableOf, viewAt } from "./game";
import { DEFAULT_SETTINGS, isHuman, levelOf, type Settings, teamOf } from "./settings";
import { addToTally, loadTally, type Tally } from "./tally";

/** How long the computer seems to think, so that its moves can be followed. */
export const PACES_MS = { relaxed: 1600, brisk: 800, instant: 0 };
export type Pace = keyof typeof PACES_MS;

const HINT_LEVEL = Level.HARD;
const HINT_ALTERNATIVES = 3;

const savedGame = new Store<Game>(
  "sequence.game",
  1,
  "Your saved game could not be read, so a new one has been dealt.",
);
const savedPace = new Store<Pace>("sequence.pace", 1, "Your choice of pace could not be read.");

export interface SessionState {
  game?: Game;
  table?: Table;
  levels: LevelInfo[];
  /** What the human may do: set exactly while the game waits for them. */
  legal?: ListMovesResponse;
  /** The best moves from the human's view, for the hint. */
  advice?: ChooseMoveResponse;
  /** A placement that waits for the human to say which five it locks. */
  locking?: { slot: number; move: Move };
  /** The chance that team 0 wins, as seat 0 saw it on its last turn. */
  chance?: number;
  paused: boolean;
  pace: Pace;
  tally: Tally;
  failure?: string;
}

/** Runs the game: plays the computer's turns, and waits for the human's. */
export class Session extends Observable<SessionState> {
  readonly #task = new LatestTask((failure) => this.update({ failure, legal: undefined }));

  constructor() {
    super({ levels: [], paused: false, pace: savedPace.load() ?? "brisk", tally: loadTally() });
    const game = savedGame.load();
    if (game) this.#show(game);
    this.resume();
  }

  /** Carries on from wherever the game stands. */
  resume(): void {
    this.#run(async () => {});
  }

  newGame(settings: Settings): void {
    const { game } = this.state;
    if (game) this.#deal(settings, game.layout);
    this.resume();
  }

  /** Makes the human's move, with the card in `slot` of their hand. */
  play(move: Move, slot: number): void {
    if (!this.state.legal) return;
    this.#run(async (signal) => {
      const reply = await this.#apply({ ...move, sequences: [], sequenceChoices: [] }, signal);
      if (reply.move && reply.move.sequenceChoices.length > 1) {
        this.update({ locking: { slot, move: reply.move } });
      } else {
        this.#record(slot, reply);
      }
    });
  }

  /** Finishes the placement in `locking`. */
  lock({ sequences }: SequenceChoice): void {
    const { locking } = this.state;
    if (!locking) return;
    this.#run(async (signal) => {
      const move = { ...locking.move, sequences, sequenceChoices: [] };
      this.#record(locking.slot, await this.#apply(move, signal));
    });
  }

  get canUndo(): boolean {
    return this.#lastHumanStep() >= 0 || this.state.locking !== undefined;
  }

  /** Takes back the human's last move, and the computer's since. */
  undo(): void {
    const { game, locking } = this.state;
    if (!game || !this.canUndo) return;
    if (!locking) this.#show({ ...game, steps: game.steps.slice(0, this.#lastHumanStep()) });
    this.resume();
  }

  setPaused(paused: boolean): void {
    this.update({ paused });
    this.resume();
  }

  setPace(pace: Pace): void {
    savedPace.save(pace);
    this.update({ pace });
  }

  /** Drops whatever was going on, does `first`, then plays until the human is needed. */
  #run(first: (signal: AbortSignal) => Promise<void>): void {
    this.update({ legal: undefined, advice: undefined, locking: undefined, failure: undefined });
    this.#task.start(async (signal) => {
      if (this.state.levels.length === 0) await this.#meetServer(signal);
      await first(signal);
      for (;;) {
        signal.throwIfAborted();
        const { game, table, paused, locking } = this.state;
        if (!game || !table || table.result !== undefined || paused || locking) return;
        if (isHuman(game.settings, table.seat)) return this.#prepareHuman(game, table, signal);
        await this.#playComputer(game, table, signal);
      }
    });
  }

  async #meetServer(signal: AbortSignal): Promise<void> {
    const { levels, layout } = await connection.call(signal, ({ sequence }, options) =>
      sequence.getInfo(options),
    );
    this.update({ levels });
    if (!this.state.game) this.#deal(DEFAULT_SETTINGS, layout);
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

  async #playComputer(game: Game, table: Table, signal: AbortSignal): Promise<void> {
    const level = levelOf(game.settings, teamOf(game.settings, table.seat));
    // Not the deal's seed, from which the deck could be worked out.
    const request = { ...viewAt(game, table), level, seed: BigInt(randomSeed()) };
    const [{ move, winProbability }] = await Promise.all([
      connection.call(signal, ({ sequence }, options) => sequence.chooseMove(request, options)),
      sleep(PACES_MS[this.state.pace], signal),
    ]);
    const reply = await this.#apply(move, signal);
    // Any other seat's estimate would give away its hand.
    if (table.seat === 0) this.update({ chance: winProbability });
    this.#record(move?.handIndex ?? 0, reply);
  }

  #apply(move: Move | undefined, signal: AbortSignal): Promise<ApplyMoveResponse> {
    const { game, table } = this.#current();
    return connection.call(signal, ({ sequence }, options) =>
      sequence.applyMove({ ...viewAt(game, table), move }, options),
    );
  }

  #record(slot: number, reply: ApplyMoveResponse): void {
    const { game, table } = this.#current();
    const next = { ...game, steps: [...game.steps, stepFrom(game, table, slot, reply)] };
    const { result } = tableOf(next);
    if (result !== undefined && !game.counted && !game.settings.watching) {
      next.counted = true;
      this.update({ tally: addToTally(game.settings.rivalLevel, result) });
    }
    this.#show(next);
  }

  #deal(settings: Settings, layout: string[]): void {
    this.update({ chance: undefined, paused: false });
    this.#show({ settings, layout, seed: randomSeed(), steps: [], counted: false });
  }

  #show(game: Game): void {
    savedGame.save(game);
    this.update({ game, table: tableOf(game) });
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
