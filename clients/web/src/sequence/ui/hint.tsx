import type { JSX } from "preact";
import type { Move } from "sequence-opponent";
import type { Hint } from "../hints";
import { moveName, percent } from "../words";
import type { Badge } from "./cell";
import type { OnPick } from "./use-keyboard";

export function hintBadges(hints: Hint[]): Badge[] {
  return hints.flatMap(({ move: { cell } }, index) =>
    cell === undefined
      ? []
      : [
          {
            cell,
            text: `${index + 1}`,
            label: `hint ${index + 1}`,
            tone: index === 0 ? ("best" as const) : undefined,
          },
        ],
  );
}

interface Props {
  hints: Hint[];
  shown?: Hint;
  onPick: OnPick<Move>;
}

/** The best few moves, each with the chance of winning after it. */
export function Hints({ hints, shown, onPick }: Props): JSX.Element | null {
  if (hints.length === 0) return null;
  return (
    <ol class="hint" aria-label="Best moves, with your chance after each">
      {hints.map((hint, index) => (
        <li key={moveName(hint.move)}>
          <button
            type="button"
            class="row"
            aria-current={hint === shown}
            onClick={(event) => onPick(hint.move, event)}
          >
            <span class={index === 0 ? "badge best" : "badge"}>{index + 1}</span>
            <span>{moveName(hint.move)}</span>
            <small>{percent(hint.winProbability)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
