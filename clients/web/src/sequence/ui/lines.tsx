// What is drawn along a line of cells, each 60 by 70.

import type { JSX } from "preact";
import type { Colour } from "../settings";

const RADIUS = 30;

interface Props<Kind> {
  columns: number;
  cells: number[];
  kind: Kind;
}

function endsOf({
  columns,
  cells,
}: Props<string>): [x1: number, y1: number, x2: number, y2: number] {
  const centre = (cell: number) =>
    [60 * (cell % columns) + 30, 70 * Math.floor(cell / columns) + 35] as const;
  return [...centre(Math.min(...cells)), ...centre(Math.max(...cells))];
}

/** Joins the chips of a sequence. */
export function Band(props: Props<Colour | "offered">): JSX.Element {
  const path = `M${endsOf(props).join(" ")}`;
  return (
    <g class={`band ${props.kind}`}>
      <path class="edge" d={path} />
      <path d={path} />
    </g>
  );
}

/** Goes around a line that a move builds or blocks, and leaves its cards readable. */
export function Outline(props: Props<"builds" | "blocks">): JSX.Element {
  const [x1, y1, x2, y2] = endsOf(props);
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const box = {
    x: -RADIUS,
    y: -RADIUS,
    width: Math.hypot(x2 - x1, y2 - y1) + 2 * RADIUS,
    height: 2 * RADIUS,
    rx: RADIUS,
  };
  return (
    <g
      class={`outline ${props.kind}`}
      data-cells={props.cells.join()}
      transform={`translate(${x1} ${y1}) rotate(${degrees})`}
    >
      <rect class="edge" {...box} />
      <rect {...box} />
    </g>
  );
}
