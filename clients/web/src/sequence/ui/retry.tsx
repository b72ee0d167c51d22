// A second try at a move: the game goes on from there with the same deck, and is not tallied.

import type { JSX } from "preact";
import { HASHES, route } from "../../common/route";
import { useReply } from "../../service/use-reply";
import { reviewStep } from "../coach";
import { finishesTurn, type Game } from "../game";
import type { ReviewedMove } from "../review";
import { retriedGame } from "../saves";
import { moveName } from "../words";
import { GradeTag } from "./grade-tag";

export function tryAgain(game: Game, { step, number }: ReviewedMove): void {
  const move = game.steps[step]?.move;
  if (!move) return;
  retriedGame.save({ ...game, steps: game.steps.slice(0, step), retry: { step, number, move } });
  route.enter(HASHES.retry);
}

export function RetryNote(props: { game: Game; retry: NonNullable<Game["retry"]> }): JSX.Element {
  const { game, retry } = props;
  const index = game.steps.findIndex((step, at) => at >= retry.step && finishesTurn(step));
  const tried = game.steps[index];
  const { reply } = useReply(tried, (_, signal) => reviewStep(game, index, signal));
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
