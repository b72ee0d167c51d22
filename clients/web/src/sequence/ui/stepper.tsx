import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox } from "../../common/controls";
import { isMistake, type ReviewedMove } from "../review";

interface Props {
  moves: ReviewedMove[];
  number: number;
  onMove: (number: number) => void;
}

/** Steps through a review's moves, or through its mistakes alone. */
export function Stepper({ moves, number, onMove }: Props): JSX.Element {
  const [onlyMistakes, setOnlyMistakes] = useState(false);
  const stops = moves.filter(({ verdict }) => !onlyMistakes || isMistake(verdict));
  const arrow = (label: string, symbol: string, to?: ReviewedMove) => (
    <Button label={label} idle={!to} onClick={() => to && onMove(to.number)}>
      {symbol}
    </Button>
  );
  return (
    <div class="stepper">
      <Checkbox label="Mistakes only" value={onlyMistakes} onChange={setOnlyMistakes} />
      {arrow(
        "Earlier",
        "‹",
        stops.findLast((move) => move.number < number),
      )}
      <span>
        <small>Move</small> {number} of {moves.length}
      </span>
      {arrow(
        "Later",
        "›",
        stops.find((move) => move.number > number),
      )}
    </div>
  );
}
