import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Failure } from "../../common/controls";
import { type Game, lastRound, type Table } from "../game";
import { plainCells } from "../picking";
import type { Session, SessionState } from "../session";
import { isHuman } from "../settings";
import { seatName } from "../words";
import { Board } from "./board";
import { Hand } from "./hand";
import { Hint, hintBadges } from "./hint";
import { History } from "./history";
import { LockChoice } from "./lock-choice";
import { Preferences } from "./preferences";
import { Result } from "./result";
import { Teams } from "./teams";
import { useKeyboard } from "./use-keyboard";
import { useTurn } from "./use-turn";

export type Screen = "play" | "review" | "rules" | "setup";

interface Props {
  session: Session;
  state: SessionState;
  game: Game;
  table: Table;
  onScreen: (screen: Screen) => void;
}

/** The table during a game, and at its end. */
export function Play({ session, state, game, table, onScreen }: Props): JSX.Element {
  const { settings } = game;
  const { legal, advice, locking, paused, failure } = state;
  const { result } = table;
  const turn = useTurn(session, state);
  const [option, setOption] = useState(0);
  useLayoutEffect(() => setOption(0), [locking]);
  const hint = turn.hinting ? advice : undefined;

  const { pickCard, ...keyboard } = useKeyboard(turn, legal && table.hands[0]);

  function prompt(): string {
    if (legal) return turn.prompt;
    if (locking) return "You have a choice: which five will you lock?";
    if (paused) return "Paused.";
    return isHuman(settings, table.seat) ? "…" : `${seatName(settings, table.seat)} is thinking…`;
  }

  // While the human chooses what to lock, their chip already lies on the board.
  const pending = locking?.move.cell ?? [];
  const teams = table.teams.map((team, index) =>
    index === 0 ? { ...team, chips: team.chips.concat(pending) } : team,
  );

  return (
    <div class="table" {...keyboard}>
      <Teams settings={settings} table={table} chance={state.chance} />
      <Board
        game={game}
        teams={teams}
        recent={lastRound(game)}
        lit={turn.lit}
        held={legal && !turn.pick ? plainCells(legal.moves) : []}
        badges={hint && hintBadges(hint)}
        offered={locking?.move.sequenceChoices[option]?.sequences}
        winner={result === "draw" ? undefined : result}
        onCell={turn.pickCell}
      />
      <div class="side">
        {failure && <Failure message={failure} onRetry={() => session.resume()} />}
        {result === undefined ? (
          <section class="turn" aria-label="This turn">
            <div class={legal || locking ? "prompt yours" : "prompt"}>
              <p role="status">{prompt()}</p>
              {turn.offer && (
                <Button primary onClick={turn.offer.take}>
                  {turn.offer.label}
                </Button>
              )}
            </div>
            {locking ? (
              <LockChoice
                choices={locking.move.sequenceChoices}
                option={option}
                onOption={setOption}
                onLock={(choice) => session.lock(choice)}
              />
            ) : (
              <Hand
                settings={settings}
                cards={table.hands[0] ?? []}
                dead={legal?.deadCards}
                picked={turn.pick?.slot}
                onPick={legal && pickCard}
              />
            )}
          </section>
        ) : (
          <Result
            settings={settings}
            result={result}
            turns={table.turns}
            tally={state.tally}
            onReview={() => onScreen("review")}
            onAgain={() => session.newGame(settings)}
          />
        )}
        <div class="actions">
          {settings.watching ? (
            <Button idle={result !== undefined} onClick={() => session.setPaused(!paused)}>
              {paused ? "Resume" : "Pause"}
            </Button>
          ) : (
            <>
              <Button idle={!legal} pressed={turn.hinting} onClick={turn.toggleHint}>
                Hint
              </Button>
              <Button idle={!session.canUndo} onClick={() => session.undo()}>
                Undo
              </Button>
            </>
          )}
          <Button onClick={() => onScreen("rules")}>Rules</Button>
          <Button onClick={() => onScreen("setup")}>New game</Button>
        </div>
        {hint && <Hint advice={hint} onPick={turn.pickMove} />}
        <History game={game} table={table} />
        <Preferences session={session} state={state} />
      </div>
    </div>
  );
}
