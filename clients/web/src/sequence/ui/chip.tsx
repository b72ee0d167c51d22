import type { JSX } from "preact";
import { classes } from "../../common/controls";
import type { Colour } from "../settings";

/** Each colour has its own emblem, for players who cannot tell the colours apart. */
const EMBLEMS: Record<Colour, string> = {
  blue: "M0-7a7 7 0 1 0 0 14A7 7 0 0 0 0-7zm0 3.6a3.4 3.4 0 1 1 0 6.8 3.4 3.4 0 0 1 0-6.8z",
  red: "M-5.5-5.5h11v11h-11z",
  green: "M0-8l7.3 12.5h-14.6z",
  purple: "M-2.4-7.5h4.8v5.1h5.1v4.8H2.4v5.1h-4.8V2.4h-5.1v-4.8h5.1z",
};

export function Chip({ colour, locked }: { colour: Colour; locked?: boolean }): JSX.Element {
  return (
    <svg
      class={classes("chip", colour, locked && "locked")}
      viewBox="-20 -20 40 40"
      aria-hidden="true"
    >
      <circle class="body" r="19" />
      <circle class="rim" r="16.5" pathLength="16" />
      <circle class="well" r="12" />
      <path class="emblem" d={EMBLEMS[colour]} />
    </svg>
  );
}
