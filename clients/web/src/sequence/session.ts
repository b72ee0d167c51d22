import type { ChooseMoveResponse, LevelInfo, Move, SequenceChoice } from "sequence-opponent";
import { Observable } from "../common/observable";
import { LatestTask, sleep } from "../common/tasks";
import { connection } from "../service/connection";
import { failureText } from "../service/failure";
import { advise, assess, type Played, play, view } from "./calls";
import { cutAt, dealOf, type Game, isTallied } from "./game";
import { PACES_MS, pace } from "./preferences";
import { type Remark, remarkOn } from "./remarks";
import { deal, type GameStore } from "./saves";
import { DEFAULT_SETTINGS, isHuman, ownTeam } from "./settings";
import type { Table } from "./table";
import { addToTally } from "./tally";

/** The computer's turns are left to the tab that last moved, unless it is silent for this long. */
const TAKE_OVER_MS = 3000;

export interface SessionState {
  /** These two change together. */
  game?: Game;
  table?: Table;
  levels: LevelInfo[];
  /** What the human may do: set exactly while the game waits for them. */
  legal?: Move[];
  /** The best moves from the human's view, for the hint. */
  advice?: ChooseMoveResponse;
  /** The human's move, until they have said what it locks and the service has confirmed it. */
  pending?: { slot: number; move: Move; choices?: SequenceChoice[] };
  /** That the followed team wins: as the human saw it on their last turn, or as an onlooker does. */
  chance?: number;
  /** On the last move that drew one, until the human moves again. */
  remark?: Remark;
  failure?: string;
}

/** Runs the game in one store: plays the computer's turns, and waits for the human's. */
export class Session extends Observable<SessionState> {
  readonly #store: GameStore;
  readonly #task = new LatestTask((error) =>
    this.update({ failure: failureText(error), legal: undefined, pending: undefined }),
  );

  static readonly #last = new Map<GameStore, Session>();

  /** The one that was last shown if its game still stands, so that a move that waits is not lost. */
  static of(store: GameStore): Session {
    let session = Session.#last.get(store);
    if (!session || session.state.game !== store.load()) session = new Session(store);
    Session.#last.set(store, session);
    return session;
  }

  private constructor(store: GameStore) {
    super({ levels: [] });
    this.#store = store;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const unwatch = this.#store.watch(({ value, fromStorage }) => {
      if (value && value !== this.state.game) this.#run({ othersTurn: fromStorage });
    });
    this.#run({ pending: this.state.pending });
    return () => {
      unwatch();
      this.#task.cancel();
    };
  }

  /** Carries on from wherever the game stands. */
  resume(): void {
    this.#run({});
  }

  /** Makes the human's move, with the card in `slot` of their hand. */
  play(move: Move, slot: number): void {
    if (!this.state.legal) return;
    const { game, table } = this.#current();
    const made = table.position.teams[ownTeam(game.settings)]?.sequences.length ?? 0;
    const wins = made + move.sequences.length >= table.rules.sequencesToWin;
    const choices = move.sequenceChoices.length > 1 && !wins ? move.sequenceChoices : undefined;
    this.#run({ pending: { slot, move, choices } });
  }

  /** Finishes the pending placement. */
  lock({ sequences }: SequenceChoice): void {
    if (!this.state.pending) return;
    const { slot, move } = this.state.pending;
    this.#run({ pending: { slot, move: { ...move, sequences } } });
  }

  get canUndo(): boolean {
    const { game, pending } = this.state;
    return pending !== undefined || (this.#humanSteps().at(-1) ?? -1) >= (game?.retry?.step ?? 0);
  }

  /** Takes back the human's last move, and the computer's since. */
  undo(): void {
    const { game, pending } = this.state;
    if (!game || !this.canUndo) return;
    const own = this.#humanSteps();
    if (pending) this.resume();
    else this.#change({ record: cutAt(game.record, own.at(-1) ?? 0), atStake: own.length > 1 });
  }

  setPaused(paused: boolean): void {
    this.#change({ paused });
  }

  /** Drops whatever was going on, makes the pending move, then plays until the human is needed. */
  #run({ pending, othersTurn }: Pick<SessionState, "pending"> & { othersTurn?: boolean }): void {
    this.update({
      legal: undefined,
      advice: undefined,
      failure: undefined,
      remark: undefined,
      pending,
    });
    this.#task.start(async (signal) => {
      if (pending?.choices) return;
      if (this.state.levels.length === 0) await this.#getLevels(signal);
      if (pending) {
        const { card, cell, sequences } = pending.move;
        const move = { card, cell, sequences, handIndex: pending.slot };
        await this.#advance(play(this.#current().game.record, move, signal), signal);
      } else {
        await this.#showSaved(signal);
      }
      for (let wait = othersTurn; ; wait = false) {
        signal.throwIfAborted();
        const { game, table } = this.#current();
        if (table.seat === undefined) return;
        if (isHuman(game.settings, table.seat)) return this.#prepareHuman(table, signal);
        if (wait) await sleep(TAKE_OVER_MS, signal);
        if (game.settings.watching) {
          const { winProbabilities } = await assess(table, signal);
          this.update({ chance: winProbabilities[ownTeam(game.settings)] });
        }
        if (game.paused) return;
        const thought = sleep(PACES_MS[pace.load()], signal);
        await this.#advance(play(game.record, undefined, signal), signal, thought);
      }
    });
  }

  async #getLevels(signal: AbortSignal): Promise<void> {
    const { levels } = await connection.call(signal, ({ sequence }, options) =>
      sequence.getInfo(options),
    );
    this.update({ levels });
  }

  async #showSaved(signal: AbortSignal): Promise<void> {
    const game = this.#store.load();
    if (!game) deal(DEFAULT_SETTINGS);
    signal.throwIfAborted();
    if (!game || game === this.state.game) return;
    const before = this.state;
    const same = game.record === before.game?.record;
    const table = same ? before.table : await view(game.record, game.settings.seat, signal);
    const chance = dealOf(game) === dealOf(before.game) ? before.chance : undefined;
    this.update({ game, table, chance });
  }

  async #prepareHuman(table: Table, signal: AbortSignal): Promise<void> {
    // A list of its own, so that a card picked before is put back.
    this.update({ legal: [...table.moves] });
    const advice = await advise(table, signal);
    this.update({ advice, chance: advice.winProbability });
  }

  /** Shows and saves a move, once `pause` is over too. */
  async #advance(
    played: Promise<Played>,
    signal: AbortSignal,
    pause?: Promise<void>,
  ): Promise<void> {
    const { game } = this.#current();
    const { settings } = game;
    const seen = played.then(async (move) => ({
      ...move,
      table: await view(move.record, settings.seat, signal),
    }));
    const [{ record, turn, table }] = await Promise.all([seen, pause]);
    signal.throwIfAborted();
    if (!this.#isSaved(game)) return;
    const { result, steps } = table;
    const endings = game.endings + Number(result !== undefined);
    const atStake = result === undefined && steps.some(({ seat }) => isHuman(settings, seat));
    const changed = { ...game, record, endings, atStake };
    const remark =
      remarkOn(settings, table, turn) ?? (settings.watching ? undefined : this.state.remark);
    this.update({ game: changed, table, remark, pending: undefined });
    this.#store.save(changed);
    if (result !== undefined && endings === 1 && isTallied(game)) {
      addToTally(settings, result);
    }
  }

  /** The store's watcher then shows it. */
  #change(change: Partial<Game>): void {
    const { game } = this.#current();
    if (this.#isSaved(game)) this.#store.save({ ...game, ...change });
  }

  /** False if another tab has changed the game first. This one then follows that tab. */
  #isSaved(game: Game): boolean {
    return (this.#store.load() ?? game) === game;
  }

  #current(): { game: Game; table: Table } {
    const { game, table } = this.state;
    if (!game || !table) throw new Error("no game has been dealt");
    return { game, table };
  }

  #humanSteps(): number[] {
    const { game, table } = this.state;
    if (!game || !table) return [];
    return table.steps.flatMap(({ seat }, step) => (isHuman(game.settings, seat) ? step : []));
  }
}
