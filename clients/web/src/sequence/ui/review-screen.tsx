import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FactKind, Grade, MoveKind } from "sequence-opponent";
import { Button, Failure } from "../../common/controls";
import { HASHES, route } from "../../common/route";
import { type Asked, useReply } from "../../service/use-reply";
import { view } from "../calls";
import { dealOf, type Game } from "../game";
import { isMistake, mistakesOf, type Review, type ReviewedMove } from "../review";
import { retriedGame } from "../saves";
import { ownTeam } from "../settings";
import type { Table } from "../table";
import { verdictText } from "../verdicts";
import { teamName, whose } from "../words";
import { Board } from "./board";
import type { Badge } from "./cell";
import { Curve } from "./curve";
import { GradeTag } from "./grade-tag";
import { Hand, type Tags } from "./hand";
import { Mistakes } from "./mistakes";
import { tryAgain } from "./retry";
import { Stepper } from "./stepper";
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
    dealOf(retried) === dealOf(game) ? retried?.retry?.number : undefined,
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
        {move && wanted && <Stepper moves={moves} number={wanted.number} onMove={choose} />}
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
            <Mistakes mistakes={mistakes} current={move} onMove={choose} />
            <div class="judgement">
              {isMistake(move.verdict) && !settings.watching && (
                <Button primary onClick={() => tryAgain(game, move)}>
                  Try again
                </Button>
              )}
              <p role="status">
                <GradeTag verdict={move.verdict} /> {verdictText(move.verdict, settings.watching)}
              </p>
            </div>
            <Hand settings={settings} table={table} tags={tagsOf(move, hand)} />
          </section>
        )}
        {reply && <Summary game={game} result={result} review={reply} />}
        {move && (
          <Curve
            title={`${whose(teamName(settings, ownTeam(settings)))} chance of winning after each move`}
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
  const { move: played, explanation } = move.verdict.played ?? {};
  const best = betterMove(move)?.move;
  const badges: Badge[] = [];
  if (played?.cell !== undefined) {
    const isBest = played.cell === best?.cell && played.card === best.card;
    const wasted = !isBest && explanation?.facts.some(({ kind }) => kind === FactKind.WASTES_JACK);
    const text = wasted ? "wasted" : "played";
    badges.push({
      cell: played.cell,
      text,
      label: text,
      tone: isBest ? "best" : wasted ? "wasted" : undefined,
    });
  }
  if (best?.cell !== undefined && best.cell !== played?.cell) {
    badges.push({ cell: best.cell, text: "best", label: "best move", tone: "best" });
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
