import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Grade, MoveKind } from "sequence-opponent";
import { Button, Failure } from "../../common/controls";
import { HASHES, route } from "../../common/route";
import { type Asked, useReply } from "../../service/use-reply";
import { view } from "../calls";
import type { Game } from "../game";
import { isMistake, mistakesOf, type Review, type ReviewedMove } from "../review";
import { verdictText } from "../review-words";
import { retriedGame } from "../saves";
import { ownTeam } from "../settings";
import type { Table } from "../table";
import { Board } from "./board";
import type { Badge } from "./cell";
import { Curve } from "./curve";
import { GradeTag } from "./grade-tag";
import { Hand, type Tags } from "./hand";
import { Mistakes } from "./mistakes";
import { tryAgain } from "./retry";
import { Summary } from "./summary";

interface Props {
  game: Game;
  /** At the end. */
  table: Table;
  review: Asked<Review | undefined>;
}

/** A finished game, move by move, with the board as it stood before each. */
export function ReviewScreen({ game, table: end, review }: Props): JSX.Element {
  const { settings } = game;
  const { reply } = review;
  const moves = reply?.moves ?? [];
  const mistakes = mistakesOf(moves);

  // It opens on the move that was last tried again, or else on the worst.
  const retried = retriedGame.state.value;
  const [chosen, choose] = useState(
    retried?.record.seed === game.record.seed ? retried?.retry?.number : undefined,
  );
  const wanted = moves.find(({ number }) => number === chosen) ?? mistakes[0] ?? moves[0];
  const moment = useReply(wanted, async (move, signal) => ({
    move,
    table: await view(game.record, settings.seat, signal, move.step),
  }));
  const { move, table = end } = moment.latest ?? {};
  const failed = [review, moment].find(({ failure }) => failure);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const { hand } = table.position;
  const { result = "draw" } = end;
  return (
    <div class="table review">
      <div class="review-head">
        <Button onClick={() => route.leave(HASHES.sequence)}>Back</Button>
        <h2 ref={heading} tabIndex={-1}>
          Review
        </h2>
        {move && wanted && <Stepper number={wanted.number} count={moves.length} onMove={choose} />}
      </div>
      <Board
        settings={settings}
        table={table}
        badges={move && badgesOf(move)}
        explanation={move && betterMove(move)?.explanation}
      />
      <div class="side">
        {failed?.failure && <Failure message={failed.failure} onRetry={failed.retry} />}
        {!reply && !failed && <progress aria-label="Reviewing the game" />}
        {move && (
          <section class="move" aria-label={`Move ${move.number}`}>
            <div class="judgement">
              <p role="status">
                <GradeTag grade={move.verdict.grade} /> {verdictText(move.verdict)}
              </p>
              {isMistake(move.verdict) && !settings.watching && (
                <Button primary onClick={() => tryAgain(game, move)}>
                  Try again
                </Button>
              )}
            </div>
            <Hand settings={settings} cards={hand} tags={tagsOf(move, hand)} />
            <Mistakes mistakes={mistakes} current={move} onMove={choose} />
          </section>
        )}
        {reply && <Summary game={game} result={result} review={reply} />}
        {move && (
          <Curve
            moves={moves}
            ending={result === "draw" ? undefined : Number(result === ownTeam(settings))}
            current={move.number - 1}
            onMove={(index) => choose(index + 1)}
          />
        )}
      </div>
    </div>
  );
}

/** The best move for the board, which may come after an exchange. */
const betterMove = ({ verdict }: ReviewedMove) =>
  verdict.grade === Grade.BEST ? verdict.played : (verdict.then ?? verdict.best);

function badgesOf(move: ReviewedMove): Badge[] {
  const played = move.verdict.played?.move?.cell;
  const best = betterMove(move)?.move?.cell;
  const badges: Badge[] = [];
  if (played !== undefined) {
    badges.push({ cell: played, text: "played", label: "played", best: played === best });
  }
  if (best !== undefined && best !== played) {
    badges.push({ cell: best, text: "best", label: "best move", best: true });
  }
  return badges;
}

function tagsOf(move: ReviewedMove, hand: string[]): Tags {
  const { played, best } = move.verdict;
  const slotOf = (rated?: { move?: { card: string } }) => hand.indexOf(rated?.move?.card ?? "");
  const tags: Tags = { [slotOf(betterMove(move))]: "best", [slotOf(played)]: "played" };
  if (best?.move?.kind === MoveKind.EXCHANGE) tags[slotOf(best)] = "dead";
  return tags;
}

interface StepperProps {
  number: number;
  count: number;
  onMove: (number: number) => void;
}

function Stepper({ number, count, onMove }: StepperProps): JSX.Element {
  return (
    <div class="stepper">
      <Button label="Earlier" idle={number === 1} onClick={() => onMove(number - 1)}>
        ‹
      </Button>
      <span>
        <small>Move</small> {number} of {count}
      </span>
      <Button label="Later" idle={number === count} onClick={() => onMove(number + 1)}>
        ›
      </Button>
    </div>
  );
}
