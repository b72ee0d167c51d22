// A second try at a move: the game goes on from there with the same deck, and is not tallied.

import type { JSX } from "preact";
import { HASHES, route } from "../../common/route";
import { useReply } from "../../service/use-reply";
import { reviewStep } from "../calls";
import { cutAt, type Game } from "../game";
import type { ReviewedMove } from "../review";
import { retriedGame } from "../saves";
import type { Table } from "../table";
import { moveName } from "../words";
import { GradeTag } from "./grade-tag";

export function tryAgain(game: Game, { step, number, verdict }: ReviewedMove): void {
  if (!verdict.played?.move) return;
  const { kind, card, cell } = verdict.played.move;
  const retry = { step, number, move: { kind, card, cell } };
  retriedGame.save({ ...game, record: cutAt(game.record, step), retry });
  route.enter(HASHES.retry);
}

export function RetryNote(props: {
  game: Game;
  table: Table;
  retry: NonNullable<Game["retry"]>;
}): JSX.Element {
  const { game, table, retry } = props;
  const index = table.steps.findIndex(({ endsTurn }, at) => at >= retry.step && endsTurn);
  const tried = table.steps[index];
  const { reply } = useReply(
    tried && JSON.stringify([index, tried.move]),
    async (_, signal) => tried && reviewStep(game, index, tried.move, signal),
  );
  return (
    <p class="retry" role="status">
      <b>Move {retry.number} again</b>
      {tried && reply ? (
        <span>
          {moveName(tried.move)} <GradeTag grade={reply.grade} />
        </span>
      ) : (
        <span>First try: {moveName(retry.move)}</span>
      )}
    </p>
  );
}
