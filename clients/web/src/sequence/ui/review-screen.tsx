import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Grade } from "sequence-opponent";
import { Button, Failure } from "../../common/controls";
import { LatestTask } from "../../common/tasks";
import { type Game, lastRound, tableOf } from "../game";
import { type ReviewedMove, reviewGame, worstMistakes } from "../review";
import { gradeName, moveName, percent } from "../words";
import { type Badge, Board } from "./board";
import { Curve } from "./curve";
import { Hand } from "./hand";
import { Teams } from "./teams";

interface Progress {
  done?: number;
  total?: number;
  moves?: ReviewedMove[];
  failure?: string;
}

/** A finished game, move by move, with the board as it stood before each. */
export function ReviewScreen({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const [{ done, total, moves = [], failure }, setProgress] = useState<Progress>({});
  const [current, setCurrent] = useState(0);
  const [task] = useState(() => new LatestTask((message) => setProgress({ failure: message })));
  const heading = useRef<HTMLHeadingElement>(null);

  const start = () =>
    task.start(async (signal) => {
      const reviewed = await reviewGame(game, signal, (done, total) =>
        setProgress({ done, total }),
      );
      const [worst] = worstMistakes(reviewed);
      setCurrent(worst ? reviewed.indexOf(worst) : 0);
      setProgress({ moves: reviewed });
    });
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    start();
    return () => task.cancel();
  }, [game]);

  const move = moves[current];
  const table = tableOf(game, move?.step);
  const { result } = tableOf(game);
  return (
    <div class="table">
      <Teams settings={game.settings} table={table} chance={move?.verdict.played?.winProbability} />
      <Board
        game={game}
        teams={table.teams}
        recent={lastRound(game, move?.step)}
        badges={move && badgesOf(move)}
      />
      <div class="side">
        <section class="review panel" aria-label="Review">
          <div class="review-head">
            <h2 ref={heading} tabIndex={-1}>
              Review
            </h2>
            <Button onClick={onClose}>Back to the result</Button>
          </div>
          {failure && <Failure message={failure} onRetry={start} />}
          {total !== undefined && <progress aria-label="Moves reviewed" value={done} max={total} />}
          {move && (
            <>
              <Curve
                moves={moves}
                ending={result === "draw" ? undefined : Number(result === 0)}
                current={current}
                onMove={setCurrent}
              />
              <Stepper current={current} count={moves.length} onMove={setCurrent} />
              <Verdict move={move} number={current + 1} />
              <Hand
                settings={game.settings}
                cards={table.hands[0] ?? []}
                picked={game.steps[move.step]?.slot}
              />
              <Mistakes moves={moves} current={current} onMove={setCurrent} />
            </>
          )}
        </section>
      </div>
    </div>
  );
}

function badgesOf({ verdict }: ReviewedMove): Badge[] {
  const wasBest = verdict.grade === Grade.BEST;
  const played = verdict.played?.move?.cell;
  const best = wasBest ? undefined : verdict.best?.move?.cell;
  return [
    played === undefined ? [] : [{ cell: played, text: "played", label: "played", best: wasBest }],
    best === undefined ? [] : [{ cell: best, text: "best", label: "best move", best: true }],
  ].flat();
}

interface StepProps {
  current: number;
  onMove: (index: number) => void;
}

function Stepper({ current, count, onMove }: StepProps & { count: number }): JSX.Element {
  return (
    <div class="stepper">
      <Button idle={current === 0} onClick={() => onMove(current - 1)}>
        Earlier
      </Button>
      <input
        type="range"
        aria-label="Move"
        min={1}
        max={count}
        value={current + 1}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber - 1)}
      />
      <Button idle={current === count - 1} onClick={() => onMove(current + 1)}>
        Later
      </Button>
    </div>
  );
}

function Verdict({ move, number }: { move: ReviewedMove; number: number }): JSX.Element {
  const { played, best, grade } = move.verdict;
  return (
    <p class="judgement" role="status">
      <GradeTag grade={grade} /> <b>Move {number}:</b> {played?.move && moveName(played.move)}, for
      a chance of {percent(played?.winProbability ?? 0)}.{" "}
      {grade !== Grade.BEST &&
        best?.move &&
        `Best was ${moveName(best.move)}, for ${percent(best.winProbability)}.`}
    </p>
  );
}

function Mistakes({ moves, current, onMove }: StepProps & { moves: ReviewedMove[] }): JSX.Element {
  const worst = worstMistakes(moves);
  if (worst.length === 0) return <p class="note">No mistakes: every move was good or the best.</p>;
  return (
    <div>
      <h3>Worst mistakes</h3>
      <ol class="mistakes">
        {worst.map((move) => {
          const index = moves.indexOf(move);
          const { played, grade, loss } = move.verdict;
          return (
            <li key={move.step}>
              <button
                type="button"
                class="row"
                aria-current={index === current}
                onClick={() => onMove(index)}
              >
                <GradeTag grade={grade} />
                <span>
                  Move {index + 1}: {played?.move && moveName(played.move)}
                </span>
                <small>−{percent(loss)}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function GradeTag({ grade }: { grade: Grade }): JSX.Element {
  return <span class={`grade ${gradeName(grade).toLowerCase()}`}>{gradeName(grade)}</span>;
}
