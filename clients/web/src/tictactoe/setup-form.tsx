import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tictactoe } from "sequence-opponent";
import { Segments } from "../common/controls";
import { LatestTask } from "../common/tasks";
import { isSymbol, type Setup } from "./session";

const SUGGESTIONS = ["X", "O", "★", "♞"];
/** At three bytes each, this many UTF-16 units stay within the service's limit for a string. */
const MAX_SYMBOL_LENGTH = 40;

export function SetupForm(props: { initial: Setup; onStart: (setup: Setup) => void }): JSX.Element {
  const [setup, setSetup] = useState(props.initial);
  const [problem, setProblem] = useState("");
  const [task] = useState(() => new LatestTask(setProblem));

  function submit(event: Event): void {
    event.preventDefault();
    const symbol = setup.symbol.trim();
    task.start(async (signal) => {
      const usable = await isSymbol(symbol, signal);
      setProblem(usable ? "" : `“${symbol}” stands for an empty cell. Pick another symbol.`);
      if (usable) props.onStart({ ...setup, symbol });
    });
  }

  return (
    <form class="form panel" aria-label="New game" onSubmit={submit}>
      <div class="pair">
        <Segments
          label="Your symbol"
          options={SUGGESTIONS.map((symbol) => [symbol, symbol])}
          value={setup.symbol}
          onChange={(symbol) => setSetup({ ...setup, symbol })}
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
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Segments
        label="Opponent"
        options={[
          [tictactoe.Player.RULES, "Rules of thumb"],
          [tictactoe.Player.PERFECT, "Perfect"],
        ]}
        value={setup.opponent}
        onChange={(opponent) => setSetup({ ...setup, opponent })}
      />
      <Segments
        label="Who starts"
        options={[
          [true, "You"],
          [false, "Computer"],
        ]}
        value={setup.humanStarts}
        onChange={(humanStarts) => setSetup({ ...setup, humanStarts })}
      />
      <button type="submit" class="button primary">
        New game
      </button>
    </form>
  );
}
