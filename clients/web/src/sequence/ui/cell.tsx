import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Corners, MoveKind, type Rules } from "sequence-opponent";
import { classes } from "../../common/controls";
import { cellName, isCorner } from "../boards";
import { longCard } from "../cards";
import type { Colour } from "../settings";
import { CardFace } from "./card-face";
import { Chip } from "./chip";

export interface Badge {
  cell: number;
  text: string;
  label: string;
  tone?: "best" | "wasted";
}

interface Props {
  rules: Rules;
  cell: number;
  /** Of its chip. */
  colour?: Colour;
  locked?: boolean;
  /** What was done here in the last round. */
  last?: MoveKind;
  /** What is being done here, before the service has confirmed it. */
  pending?: MoveKind;
  lit: boolean;
  held: boolean;
  dim: boolean;
  threatened: boolean;
  badge?: Badge;
  tabStop: boolean;
  onFocus: () => void;
  onClick: () => void;
}

export function Cell(props: Props): JSX.Element {
  const { rules, cell, colour, locked, last, pending, lit, held, badge } = props;
  const corner = isCorner(rules, cell);
  const cornersBlocked = rules.corners === Corners.BLOCKED;
  const card = rules.layout[cell] ?? "";
  const face = useMemo(
    () => (corner ? <Corner blocked={cornersBlocked} /> : <CardFace card={card} height={70} />),
    [card, corner, cornersBlocked],
  );
  const label = [
    cellName(rules, cell),
    corner ? `${cornersBlocked ? "blocked" : "free"} corner` : longCard(card),
    colour && `${locked ? "locked " : ""}${colour} chip`,
    last && (last === MoveKind.REMOVE ? "just cleared" : "just played"),
    pending && (pending === MoveKind.REMOVE ? "being cleared" : "being played"),
    props.threatened && "completes a rival's sequence",
    lit ? "play here" : held && "in your hand",
    badge?.label,
  ];
  return (
    <button
      type="button"
      class={classes(
        "cell",
        lit && "lit",
        held && "held",
        props.dim && "dim",
        colour && `taken ${colour}`,
        props.threatened && "threatened",
        badge && "marked",
        pending !== undefined && (pending === MoveKind.REMOVE ? "pending cleared" : "pending"),
        last !== undefined && (last === MoveKind.REMOVE ? "cleared" : "latest"),
      )}
      data-cell={cell}
      tabIndex={props.tabStop ? 0 : -1}
      onFocus={props.onFocus}
      onClick={props.onClick}
    >
      <span class="spoken">{label.filter(Boolean).join(", ")}</span>
      {face}
      {colour && <Chip key={colour} colour={colour} locked={locked} />}
      {props.threatened && (
        <span class="threat" aria-hidden="true">
          !
        </span>
      )}
      {badge && (
        <span
          class={classes("badge", badge.tone, badge.text.length > 1 && "word")}
          aria-hidden="true"
        >
          {badge.text}
        </span>
      )}
    </button>
  );
}

function Corner({ blocked }: { blocked: boolean }): JSX.Element {
  return (
    <svg class="face corner" viewBox="-30 -35 60 70" aria-hidden="true">
      {blocked ? (
        <path class="cross" d="M-11-11L11 11M11-11L-11 11" />
      ) : (
        <>
          <circle r="21" />
          <use href="#star" transform="scale(1.4)" />
        </>
      )}
    </svg>
  );
}
