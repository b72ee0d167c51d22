import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { binder, Segments } from "../common/controls";
import { LatestTask } from "../common/tasks";
import { failureText } from "../service/failure";
import { faultOf, type Game, OPPONENTS, type Setup } from "./session";

/** The form's id, so that "Play again" can submit it too. */
export const SETUP_FORM = "tic-tac-toe-setup";

const SUGGESTIONS = ["X", "O", "★", "♞"];
/** At three bytes each, this many UTF-16 units stay within the service's limit for a string. */
const MAX_SYMBOL_LENGTH = 40;

interface Props {
  game: Game;
  over: boolean;
  onStart: (setup: Setup) => void;
}

export function SetupForm({ game, over, onStart }: Props): JSX.Element {
  // Until something is chosen here, the form follows the game, which another tab may change.
  const [chosenHere, setSetup] = useState<Setup>();
  const setup = chosenHere ?? game;
  const [problem, setProblem] = useState("");
  const [task] = useState(() => new LatestTask((error) => setProblem(failureText(error))));
  const begun = game.board.includes(game.symbol);
  const differs =
    setup.symbol.trim() !== game.symbol ||
    setup.opponent !== game.opponent ||
    setup.humanStarts !== game.humanStarts;

  /** Starts a game as `chosen` says, unless its symbol is of no use. */
  function start(chosen: Setup, then?: (started: boolean) => void): void {
    const symbol = chosen.symbol.trim();
    task.start(async (signal) => {
      const fault = await faultOf(symbol, signal);
      setProblem(fault ? `${fault} Pick another symbol.` : "");
      if (!fault) onStart({ ...chosen, symbol });
      then?.(!fault);
    });
  }

  function change(chosen: Setup): void {
    setSetup(chosen);
    setProblem("");
    task.cancel();
    // With no move to lose, a choice holds at once.
    if (begun) return;
    if (SUGGESTIONS.includes(chosen.symbol)) onStart(chosen);
    else if (chosen.symbol) start(chosen);
  }
  const bind = binder(setup, change);
  // A check that is answered after the first move must not take that back.
  useLayoutEffect(() => task.cancel(), [begun]);

  function submit(event: Event): void {
    event.preventDefault();
    start(setup, (started) => {
      if (started) scrollTo(0, 0);
      else document.getElementById(SETUP_FORM)?.scrollIntoView({ block: "nearest" });
    });
  }

  return (
    <form id={SETUP_FORM} class="form panel" aria-label="New game" onSubmit={submit}>
      <div class="pair">
        <Segments
          {...bind(
            "symbol",
            "Your symbol",
            SUGGESTIONS.map((symbol) => [symbol, symbol]),
          )}
        />
        <label class="field">
          Or type any
          <input
            required
            maxLength={MAX_SYMBOL_LENGTH}
            autocomplete="off"
            value={setup.symbol}
            onInput={(event) => change({ ...setup, symbol: event.currentTarget.value })}
          />
        </label>
      </div>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      <Segments {...bind("opponent", "Opponent", [...OPPONENTS])} />
      <Segments
        {...bind("humanStarts", "Who starts", [
          [true, "You"],
          [false, "Computer"],
        ])}
      />
      <button type="submit" class="button primary">
        New game
      </button>
      {differs && !over && <p class="note">Your changes wait for a new game.</p>}
    </form>
  );
}
