// What is drawn along five cells, on a board of 600 by 700.

import type { JSX } from "preact";
import type { Colour } from "../settings";

const RADIUS = 30;

function endsOf(cells: number[]): [x1: number, y1: number, x2: number, y2: number] {
  const centre = (cell: number) =>
    [60 * (cell % 10) + 30, 70 * Math.floor(cell / 10) + 35] as const;
  return [...centre(Math.min(...cells)), ...centre(Math.max(...cells))];
}

/** Joins the chips of a sequence. */
export function Band({ cells, kind }: { cells: number[]; kind: Colour | "offered" }): JSX.Element {
  const path = `M${endsOf(cells).join(" ")}`;
  return (
    <g class={`band ${kind}`}>
      <path class="edge" d={path} />
      <path d={path} />
    </g>
  );
}

/** Goes around a line that a move builds or blocks, and leaves its cards readable. */
export function Outline(props: { cells: number[]; kind: "builds" | "blocks" }): JSX.Element {
  const [x1, y1, x2, y2] = endsOf(props.cells);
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
