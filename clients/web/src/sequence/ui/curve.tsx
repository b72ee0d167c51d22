import type { JSX } from "preact";
import { isMistake, type ReviewedMove } from "../review";
import { percent } from "../words";

const WIDTH = 400;
const HEIGHT = 132;
const LEFT = 38;
const MARGIN = 10;

interface Props {
  title: string;
  moves: ReviewedMove[];
  /** 1 for a win and 0 for a loss, where the curve ends. */
  ending?: number;
  current: number;
  onMove: (index: number) => void;
}

/** The chance of winning after each move. The stepper does the same for the keyboard. */
export function Curve({ title, moves, ending, current, onMove }: Props): JSX.Element {
  const chances = moves.map(({ verdict }) => verdict.played?.winProbability ?? 0);
  if (ending !== undefined && ending !== chances.at(-1)) chances.push(ending);
  const gap = (WIDTH - LEFT - MARGIN) / Math.max(1, chances.length - 1);
  const x = (index: number) => LEFT + gap * index;
  const y = (chance: number) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const line = `M${chances.map((chance, index) => `${x(index)} ${y(chance)}`).join("L")}`;

  function point(event: JSX.TargetedPointerEvent<SVGSVGElement>): void {
    if (event.buttons === 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    const index = Math.round((((event.clientX - box.left) / box.width) * WIDTH - LEFT) / gap);
    onMove(Math.min(moves.length - 1, Math.max(0, index)));
  }

  return (
    <figure>
      <figcaption class="note">{title}</figcaption>
      <svg
        class="curve"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={chances.map(percent).join(", ")}
        onPointerDown={point}
        onPointerMove={point}
      >
        {[0, 0.5, 1].map((chance) => (
          <g key={chance} class="level">
            <path d={`M${LEFT} ${y(chance)}H${WIDTH - MARGIN}`} />
            <text x={LEFT - 7} y={y(chance) + 3.5}>
              {percent(chance)}
            </text>
          </g>
        ))}
        <path class="area" d={`${line}V${y(0)}H${LEFT}z`} />
        <path class="cursor" d={`M${x(current)} ${y(0)}V${y(1)}`} />
        <path class="line" d={line} />
        {moves.map(
          (move, index) =>
            isMistake(move.verdict) && (
              <circle
                key={move.step}
                class="mistake"
                cx={x(index)}
                cy={y(chances[index] ?? 0)}
                r="4"
              />
            ),
        )}
        <circle class="current" cx={x(current)} cy={y(chances[current] ?? 0)} r="7" />
      </svg>
    </figure>
  );
}
