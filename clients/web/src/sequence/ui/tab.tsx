import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../../common/controls";
import { useObservable } from "../../common/observable";
import { HASHES, route } from "../../common/route";
import { useStored } from "../../common/store";
import { useReply } from "../../service/use-reply";
import { reviewGame } from "../calls";
import { dealOf } from "../game";
import { deal, type GameStore, playedGame, retriedGame, watchedGame } from "../saves";
import { Session } from "../session";
import { DEFAULT_SETTINGS } from "../settings";
import { Art } from "./art";
import { type DialogName, Play } from "./play";
import { ReviewScreen } from "./review-screen";
import { RulesDialog } from "./rules-dialog";
import { SetupDialog } from "./setup-dialog";

export function SequenceTab(): JSX.Element {
  const { hash } = useObservable(route);
  const watched = useStored(watchedGame);
  const retried = useStored(retriedGame);
  const played = useStored(playedGame);
  // The browser's Forward can lead to the second try of a game that is gone.
  const retrying = hash === HASHES.retry && dealOf(retried) === dealOf(watched ?? played);
  useEffect(() => {
    if (hash === HASHES.retry && !retrying) route.replace(HASHES.sequence);
  }, [hash, retrying]);
  const store = retrying && retried ? retriedGame : watched ? watchedGame : playedGame;
  return (
    <>
      <Art />
      <Screens key={store.key} store={store} reviewing={hash === HASHES.review} />
    </>
  );
}

/** The game in `store`, which runs for as long as it is shown. */
function Screens({ store, reviewing }: { store: GameStore; reviewing: boolean }): JSX.Element {
  const [session] = useState(() => Session.of(store));
  useLayoutEffect(() => session.start(), [session]);
  const state = useObservable(session);
  const { game, table, failure } = state;
  const [dialog, setDialog] = useState<DialogName>();
  const close = () => setDialog(undefined);

  const over = table?.result !== undefined;
  const review = useReply(
    over && !game?.retry ? game : undefined,
    async (ended, signal) => table && reviewGame(ended, table, signal),
  );
  useEffect(() => {
    if (reviewing && table && !over) route.replace(HASHES.sequence);
  }, [reviewing, table, over]);
  useLayoutEffect(() => scrollTo(0, 0), [dealOf(game)]);

  if (!game || !table) {
    if (failure) return <Failure message={failure} onRetry={() => session.resume()} />;
    return <p class="loading">Shuffling…</p>;
  }
  if (reviewing && over) return <ReviewScreen game={game} table={table} review={review} />;
  return (
    <>
      <Play
        session={session}
        state={state}
        game={game}
        table={table}
        review={review.reply}
        onDialog={setDialog}
      />
      {dialog === "rules" && <RulesDialog rules={table.rules} onClose={close} />}
      {dialog === "setup" && (
        <SetupDialog
          initial={(game.opened ? playedGame.state.value : game)?.settings ?? DEFAULT_SETTINGS}
          levels={state.levels}
          onClose={close}
          onStart={(settings) => {
            deal(settings);
            close();
          }}
        />
      )}
    </>
  );
}
