import type { JSX } from "preact";
import type { ChooseMoveResponse, Move } from "sequence-opponent";
import { moveName, percent, REASONS } from "../words";
import type { Badge } from "./board";

function ranked(advice: ChooseMoveResponse): { move: Move; winProbability: number }[] {
  return [advice, ...advice.alternatives].flatMap(({ move, winProbability }) =>
    move ? [{ move, winProbability }] : [],
  );
}

export function hintBadges(advice: ChooseMoveResponse): Badge[] {
  return ranked(advice).flatMap(({ move: { cell } }, index) =>
    cell === undefined
      ? []
      : [{ cell, text: `${index + 1}`, label: `hint ${index + 1}`, best: index === 0 }],
  );
}

export function hintLine({ move, reason }: ChooseMoveResponse): string {
  return move ? `Hint: ${moveName(move)}. ${REASONS[reason] ?? ""}` : "";
}

interface Props {
  advice: ChooseMoveResponse;
  onPick: (move: Move) => void;
}

/** The best few moves, each with the chance of winning after it. */
export function Hint({ advice, onPick }: Props): JSX.Element {
  return (
    <ol class="hint" aria-label="Best moves, with your chance after each">
      {ranked(advice).map(({ move, winProbability }, index) => (
        <li key={moveName(move)}>
          <button type="button" class="row" onClick={() => onPick(move)}>
            <span class={index === 0 ? "badge best" : "badge"}>{index + 1}</span>
            <span>{moveName(move)}</span>
            <small>{percent(winProbability)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
