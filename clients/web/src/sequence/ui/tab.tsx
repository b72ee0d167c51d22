import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../../common/controls";
import { useObservable } from "../../common/observable";
import { Session } from "../session";
import { Art } from "./art";
import { Play, type Screen } from "./play";
import { ReviewScreen } from "./review-screen";
import { RulesDialog } from "./rules-dialog";
import { SetupDialog } from "./setup-dialog";

/** Begun when the tab is first shown, and kept while the other one is. */
let started: Session | undefined;

export function SequenceTab(): JSX.Element {
  started ??= new Session();
  const session = started;
  const state = useObservable(session);
  const [screen, setScreen] = useState<Screen>("play");
  const { game, table, failure } = state;
  const close = () => setScreen("play");

  if (!game || !table) {
    if (failure) return <Failure message={failure} onRetry={() => session.resume()} />;
    return <p class="loading">Shuffling…</p>;
  }
  return (
    <>
      <Art />
      {screen === "review" ? (
        <ReviewScreen game={game} onClose={close} />
      ) : (
        <Play session={session} state={state} game={game} table={table} onScreen={setScreen} />
      )}
      {screen === "rules" && <RulesDialog settings={game.settings} onClose={close} />}
      {screen === "setup" && (
        <SetupDialog
          initial={game.settings}
          levels={state.levels}
          onClose={close}
          onStart={(settings) => {
            session.newGame(settings);
            close();
          }}
        />
      )}
    </>
  );
}
