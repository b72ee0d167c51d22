import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ReviewedMove } from "../review";
import { mistakeName } from "../verdicts";
import { gradeClass } from "./grade-tag";

interface Props {
  mistakes: ReviewedMove[];
  current: ReviewedMove;
  onMove: (number: number) => void;
}

/** A button for each mistake of a game. */
export function Mistakes({ mistakes, current, onMove }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would move the page away from a finger on the curve.
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!row || !list.current) return;
    list.current.scrollLeft = row.offsetLeft - (list.current.clientWidth - row.offsetWidth) / 2;
  }, [current.number]);

  if (mistakes.length === 0) {
    return <p class="mistakes note">No mistakes: every move was good or the best.</p>;
  }
  return (
    <ol ref={list} class="mistakes" aria-label="Mistakes, worst first">
      {mistakes.map(({ number, verdict }) => (
        <li key={number}>
          <button
            type="button"
            class={`row ${gradeClass(verdict)}`}
            aria-current={number === current.number}
            onClick={() => onMove(number)}
          >
            <b>{mistakeName(verdict)}</b>
            <small>Move {number}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
