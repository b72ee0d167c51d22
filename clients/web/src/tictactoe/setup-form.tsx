import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { binder, Segments } from "../common/controls";
import { LatestTask } from "../common/tasks";
import { failureText } from "../service/failure";
import { type Game, isSymbol, OPPONENTS, type Setup } from "./session";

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
  const [setup, setSetup] = useState<Setup>(game);
  const [problem, setProblem] = useState("");
  const [task] = useState(() => new LatestTask((error) => setProblem(failureText(error))));
  const begun = game.board.includes(game.symbol);
  const differs =
    setup.symbol.trim() !== game.symbol ||
    setup.opponent !== game.opponent ||
    setup.humanStarts !== game.humanStarts;

  const bind = binder(setup, (chosen) => {
    setSetup(chosen);
    // With no move to lose, a choice holds at once. A typed symbol has yet to be checked.
    const symbol = SUGGESTIONS.includes(chosen.symbol) ? chosen.symbol : game.symbol;
    if (!begun) onStart({ ...chosen, symbol });
  });

  function submit(event: Event): void {
    event.preventDefault();
    const symbol = setup.symbol.trim();
    task.start(async (signal) => {
      const usable = await isSymbol(symbol, signal);
      setProblem(usable ? "" : `“${symbol}” stands for an empty cell. Pick another symbol.`);
      if (!usable) return document.getElementById(SETUP_FORM)?.scrollIntoView({ block: "nearest" });
      onStart({ ...setup, symbol });
      scrollTo(0, 0);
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
            onInput={(event) => setSetup({ ...setup, symbol: event.currentTarget.value })}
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
