import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, classes, Failure } from "../../common/controls";
import { HASHES, route } from "../../common/route";
import { useStored } from "../../common/store";
import type { Game } from "../game";
import { plainCells } from "../picking";
import { tableTalk } from "../preferences";
import type { Review } from "../review";
import { playedGame, watchedGame } from "../saves";
import type { Session, SessionState } from "../session";
import type { Table } from "../table";
import { lengthName, moveName, seatName } from "../words";
import { Board } from "./board";
import { FileButtons } from "./file-buttons";
import { Hand } from "./hand";
import { Hints, hintBadges } from "./hint";
import { History } from "./history";
import { LockChoice } from "./lock-choice";
import { Preferences } from "./preferences";
import { Result } from "./result";
import { RetryNote } from "./retry";
import { Teams } from "./teams";
import { useKeyboard } from "./use-keyboard";
import { type Turn, useTurn } from "./use-turn";

export type DialogName = "rules" | "setup";

interface Props {
  session: Session;
  state: SessionState;
  game: Game;
  table: Table;
  review?: Review;
  onDialog: (dialog: DialogName) => void;
}

/** The table during a game, and at its end. */
export function Play(props: Props): JSX.Element {
  const { session, state, game, table } = props;
  const { settings } = game;
  const { legal, pending, failure } = state;
  const { result } = table;
  const { hand } = table.position;
  const turn = useTurn(session, state, game, table);
  const keyboard = useKeyboard(turn, legal && hand);
  const choices = pending?.choices;
  const remark = useStored(tableTalk) && turn.untouched && !game.retry ? state.remark : undefined;
  const [option, setOption] = useState(0);
  useLayoutEffect(() => setOption(0), [choices]);

  function prompt(): string {
    if (legal) return turn.prompt;
    if (choices) return `You have a choice: which ${lengthName(table.rules)} will you lock?`;
    if (pending) return `${moveName(pending.move)}…`;
    if (failure) return "Stopped.";
    if (game.paused) return "Paused.";
    const mover = seatName(settings, table.seat ?? settings.seat);
    return mover === "You" ? "…" : `${mover} is thinking…`;
  }

  return (
    <div class={classes("table", game.retry && "retrying")} ref={keyboard.root}>
      <Teams settings={settings} table={table} chance={state.chance} />
      <Board
        settings={settings}
        table={table}
        pending={pending?.move}
        lit={turn.lit}
        held={legal && !turn.pick ? plainCells(table, legal) : []}
        badges={hintBadges(turn.hints)}
        threats={turn.threats}
        explanation={turn.hint?.explanation}
        offered={choices?.[option]?.sequences}
        winner={result === "draw" ? undefined : result}
        onCell={turn.pickCell}
      />
      <div class="side">
        {failure && <Failure message={failure} onRetry={() => session.resume()} />}
        {game.retry && <RetryNote game={game} table={table} retry={game.retry} />}
        {result === undefined ? (
          <section class="turn" aria-label="This turn">
            <div class={legal || choices ? "prompt yours" : "prompt"}>
              <div role="status">
                {remark && (
                  <div class="remark">
                    <b>{seatName(settings, remark.seat)}:</b> “{remark.text}”
                  </div>
                )}
                <p>{prompt()}</p>
              </div>
              {turn.offer && (
                <Button primary onClick={turn.offer.take}>
                  {turn.offer.label}
                </Button>
              )}
            </div>
            {choices ? (
              <LockChoice
                rules={table.rules}
                choices={choices}
                option={option}
                onOption={setOption}
                onLock={(choice) => session.lock(choice)}
              />
            ) : (
              <Hand
                settings={settings}
                table={table}
                dead={legal && table.deadCards}
                picked={pending?.slot ?? turn.pick?.slot}
                onPick={legal && keyboard.withFocus(turn.pickCard)}
              />
            )}
          </section>
        ) : (
          <Result game={game} result={result} turns={table.turns} review={props.review} />
        )}
        <Actions {...props} turn={turn} />
        <Hints hints={turn.hints} shown={turn.hint} onPick={keyboard.withFocus(turn.pickMove)} />
        <History settings={settings} table={table} />
        <Preferences />
        <FileButtons game={game} />
      </div>
    </div>
  );
}

function Actions({
  session,
  state,
  game,
  table,
  turn,
  onDialog,
}: Props & { turn: Turn }): JSX.Element {
  const over = table.result !== undefined;
  return (
    <div class="actions">
      {game.settings.watching ? (
        <Button idle={over} onClick={() => session.setPaused(!game.paused)}>
          {game.paused ? "Resume" : "Pause"}
        </Button>
      ) : (
        <>
          <Button idle={!state.legal} pressed={turn.hinting} onClick={turn.toggleHint}>
            Hint
          </Button>
          <Button idle={!session.canUndo} onClick={() => session.undo()}>
            Undo
          </Button>
        </>
      )}
      <Button onClick={() => onDialog("rules")}>Rules</Button>
      {game.retry ? (
        <Button onClick={() => route.leave(HASHES.review)}>Back to review</Button>
      ) : (
        <Button onClick={() => onDialog("setup")}>New game</Button>
      )}
      {/* Last, so that a double tap does not land on that game's Undo. */}
      {(game.settings.watching || game.opened) &&
        !game.retry &&
        !playedGame.state.value?.settings.watching && (
          <Button onClick={() => watchedGame.save(null)}>My game</Button>
        )}
    </div>
  );
}
