import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { tictactoe } from "sequence-opponent";
import { classes, Failure } from "../common/controls";
import { useObservable } from "../common/observable";
import { Mark } from "./mark";
import { OPPONENTS, rivalSymbol, Session } from "./session";
import { SETUP_FORM, SetupForm } from "./setup-form";

const CELLS = [..."ABC"].flatMap((row) => [1, 2, 3].map((column) => row + column));

/** Begun when the tab is first shown, and kept while the other one is. */
let started: Session | undefined;

export function TicTacToeTab(): JSX.Element {
  started ??= new Session();
  const session = started;
  const { game, analysis, waiting, failure } = useObservable(session);
  const over = analysis?.over ?? false;
  useEffect(() => {
    if (over) scrollTo(0, 0);
  }, [over]);

  function status(): string {
    if (!over) return waiting ? "The computer is thinking…" : "Your turn.";
    if (analysis?.winner === undefined) return "A draw.";
    return analysis.winner === game.symbol ? "You win!" : "The computer wins.";
  }

  return (
    <div class="tictactoe">
      <section aria-label="Board">
        <div class="status">
          <div>
            <h2 aria-live="polite">{status()}</h2>
            <p class="note">Against {OPPONENTS.get(game.opponent)}</p>
          </div>
          {over && (
            <button type="submit" form={SETUP_FORM} class="button primary">
              Play again
            </button>
          )}
        </div>
        <div class="squares">
          {CELLS.map((name, index) => {
            const mark = game.board[index] ?? "";
            return (
              <button
                key={name}
                type="button"
                class={classes(
                  "square",
                  mark === game.symbol ? "blue" : "red",
                  analysis?.winningCells.includes(name) && "winning",
                )}
                aria-disabled={waiting || over || mark !== ""}
                onClick={() => session.play(index)}
              >
                <small>{name}</small>
                {mark ? <Mark text={mark} /> : <span class="spoken">empty</span>}
              </button>
            );
          })}
        </div>
      </section>
      <div class="side">
        {failure && <Failure message={failure} onRetry={() => session.resume()} />}
        {!over && (
          <div class="all-ways panel" aria-live="polite">
            <Ways who="You" colour="blue" symbol={game.symbol} analysis={analysis} />
            <Ways
              who="Computer"
              colour="red"
              symbol={rivalSymbol(game.symbol)}
              analysis={analysis}
            />
          </div>
        )}
        <SetupForm game={game} over={over} onStart={(setup) => session.newGame(setup)} />
      </div>
    </div>
  );
}

interface WaysProps {
  who: string;
  colour: string;
  symbol: string;
  analysis?: tictactoe.AnalyzeResponse;
}

/** The lines that one side has begun and can still finish, each as the cells it lacks. */
function Ways({ who, colour, symbol, analysis }: WaysProps): JSX.Element {
  const ways = analysis?.sides.find((side) => side.symbol === symbol)?.ways ?? [];
  return (
    <section class={`ways ${colour}`} aria-label={`${who}: ways to win`}>
      <h3>
        {who} (<bdi>{symbol}</bdi>): ways to win
      </h3>
      {ways.length === 0 && <p class="note">No open line begun.</p>}
      <ul>
        {ways.map(({ cells }) => (
          <li key={cells.join()}>
            <span class="mini" aria-hidden="true">
              {CELLS.map((name) => (
                <i key={name} class={classes(cells.includes(name) && "needed")} />
              ))}
            </span>
            {cells.join(" + ")}
          </li>
        ))}
      </ul>
    </section>
  );
}
