// A second try at a move: the game goes on from there with the same deck, and is not tallied.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Grade } from "sequence-opponent";
import { Button, Failure } from "../../common/controls";
import { HASHES, route } from "../../common/route";
import { useReply } from "../../service/use-reply";
import { reviewStep } from "../calls";
import { cutAt, type Game, type Retry } from "../game";
import type { ReviewedMove } from "../review";
import { retriedGame } from "../saves";
import type { Table } from "../table";
import { bestText, compare } from "../verdicts";
import { moveName } from "../words";
import { GradeTag } from "./grade-tag";

export function tryAgain(game: Game, { step, number, verdict }: ReviewedMove): void {
  if (!verdict.played?.move) return;
  const { kind, card, cell, row, column, sequences } = verdict.played.move;
  const retry = { step, number, move: { kind, card, cell, row, column, sequences } };
  retriedGame.save({ ...game, record: cutAt(game.record, step), retry });
  route.enter(HASHES.retry);
}

export function RetryNote({
  game,
  table,
  retry,
}: {
  game: Game;
  table: Table;
  retry: Retry;
}): JSX.Element {
  const index = table.steps.findIndex(({ endsTurn }, at) => at >= retry.step && endsTurn);
  const tried = table.steps[index]?.move;
  const subject = tried && JSON.stringify([index, tried]);
  const {
    reply,
    failure,
    retry: askAgain,
  } = useReply(subject, async (_, signal) => {
    const [first, second] = await Promise.all([
      reviewStep(game, retry.step, retry.move, signal),
      reviewStep(game, index, tried, signal),
    ]);
    return { first, second, exchanged: index > retry.step };
  });
  const [bestOf, showBestOf] = useState<string>();
  const showsBest = subject !== undefined && bestOf === subject;

  // The button that led here is gone.
  const heading = useRef<HTMLHeadingElement>(null);
  const takeFocus = () => heading.current?.focus({ preventScroll: true });
  useEffect(takeFocus, []);

  function outcome(): JSX.Element | string {
    if (!tried) return `Your first try was ${moveName(retry.move)}. Can you find a better move?`;
    if (!reply) return `Grading ${moveName(tried)}…`;
    if (showsBest) return bestText(reply);
    const { verdict, text } = compare(reply);
    return (
      <>
        <GradeTag verdict={verdict} /> {text}
      </>
    );
  }

  return (
    <section class="retry" aria-label="Second try">
      <h2 ref={heading} tabIndex={-1}>
        Move {retry.number} again
      </h2>
      {failure ? (
        <Failure
          message="Your move could not be graded."
          onRetry={() => {
            askAgain();
            takeFocus();
          }}
        />
      ) : (
        <p role="status">{outcome()}</p>
      )}
      {reply && reply.second.grade !== Grade.BEST && (
        <Button pressed={showsBest} onClick={() => showBestOf(showsBest ? undefined : subject)}>
          Best move
        </Button>
      )}
    </section>
  );
}
