import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MoveKind } from "sequence-opponent";
import { classes } from "../../common/controls";
import type { Game, Step, TeamChips } from "../game";
import { type Colour, colourOf } from "../settings";
import { cellName, longCard, ROW_NAMES } from "../words";
import { CardFace } from "./card-face";
import { Chip } from "./chip";

const CORNERS = [0, 9, 90, 99];
const TEN = [...Array(10).keys()];
/** With more lit cells than this, as for a jack, the arrow keys serve better than Tab. */
const MAX_TAB_STOPS = 4;

export interface Badge {
  cell: number;
  text: string;
  label: string;
  best: boolean;
}

interface Props {
  game: Game;
  teams: TeamChips[];
  /** The moves to mark as the latest. */
  recent: Step[];
  /** Cells where a tap plays the picked card. */
  lit?: number[];
  /** Cells for which the hand holds a card. */
  held?: number[];
  badges?: Badge[];
  /** Sequences that are offered, and not yet locked. */
  offered?: { cells: number[] }[];
  /** Dims all but this team's sequences. */
  winner?: number;
  onCell?: (cell: number) => void;
}

export function Board(props: Props): JSX.Element {
  const { game, teams, lit = [], offered = [] } = props;
  const [cursor, setCursor] = useState(44);
  const faces = useMemo(
    () =>
      game.layout.map((card, cell) =>
        CORNERS.includes(cell) ? <FreeCorner /> : <CardFace card={card} height={70} />,
      ),
    [game.layout],
  );
  const shining = props.winner === undefined ? offered : (teams[props.winner]?.sequences ?? []);

  function moveCursor(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const cell = cellAfterKey(cursor, event.key);
    if (cell === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
  }

  function renderCell(cell: number): JSX.Element {
    const team = teams.findIndex(({ chips }) => chips.includes(cell));
    const colour = team < 0 ? undefined : colourOf(game.settings, team);
    const locked = teams[team]?.locked.includes(cell);
    const last = props.recent.findLast(({ move }) => move.cell === cell)?.move.kind;
    const badge = props.badges?.find((candidate) => candidate.cell === cell);
    const isLit = lit.includes(cell);
    const isHeld = props.held?.includes(cell);
    const isDim = shining.length > 0 && !shining.some(({ cells }) => cells.includes(cell));
    const label = [
      cellName(cell),
      CORNERS.includes(cell) ? "free corner" : longCard(game.layout[cell] ?? ""),
      colour && `${locked ? "locked " : ""}${colour} chip`,
      last && (last === MoveKind.REMOVE ? "just cleared" : "just played"),
      isLit ? "play here" : isHeld && "in your hand",
      badge?.label,
    ];
    return (
      <td key={cell}>
        <button
          type="button"
          class={classes(
            "cell",
            isLit && "lit",
            isHeld && "held",
            isDim && "dim",
            colour && `taken ${colour}`,
            badge && "marked",
            last !== undefined && (last === MoveKind.REMOVE ? "cleared" : "latest"),
          )}
          data-cell={cell}
          tabIndex={cell === cursor || (isLit && lit.length <= MAX_TAB_STOPS) ? 0 : -1}
          onFocus={() => setCursor(cell)}
          onClick={() => props.onCell?.(cell)}
        >
          <span class="spoken">{label.filter(Boolean).join(", ")}</span>
          {faces[cell]}
          {colour && <Chip key={colour} colour={colour} locked={locked} />}
          {badge && (
            <span
              class={classes("badge", badge.best && "best", badge.text.length > 1 && "word")}
              aria-hidden="true"
            >
              {badge.text}
            </span>
          )}
        </button>
      </td>
    );
  }

  return (
    <div class={classes("board", lit.length > 0 && "picking", props.winner !== undefined && "won")}>
      <Ruler direction="columns" names={TEN.map((column) => `${column + 1}`)} />
      <Ruler direction="rows" names={ROW_NAMES} />
      <div class="cells">
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid */}
        <table role="grid" aria-label="Board" onKeyDown={moveCursor}>
          <tbody>
            {TEN.map((row) => (
              <tr key={row}>{TEN.map((column) => renderCell(10 * row + column))}</tr>
            ))}
          </tbody>
        </table>
        <svg class="sequences" viewBox="0 0 600 700" preserveAspectRatio="none" aria-hidden="true">
          {teams.flatMap(({ sequences }, team) =>
            sequences.map(({ cells }) => (
              <Stroke key={`${team}:${cells}`} cells={cells} kind={colourOf(game.settings, team)} />
            )),
          )}
          {offered.map(({ cells }) => (
            <Stroke key={`${cells}`} cells={cells} kind="offered" />
          ))}
        </svg>
      </div>
    </div>
  );
}

function cellAfterKey(cell: number, key: string): number | undefined {
  const column = cell % 10;
  const cells: Record<string, number> = {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < 9 ? cell + 1 : cell,
    ArrowUp: cell >= 10 ? cell - 10 : cell,
    ArrowDown: cell < 90 ? cell + 10 : cell,
    Home: cell - column,
    End: cell - column + 9,
    PageUp: column,
    PageDown: 90 + column,
  };
  return cells[key];
}

function Ruler({ direction, names }: { direction: string; names: string[] }): JSX.Element {
  return (
    <div class={`ruler ${direction}`} aria-hidden="true">
      {names.map((name) => (
        <span key={name}>{name}</span>
      ))}
    </div>
  );
}

function FreeCorner(): JSX.Element {
  return (
    <svg class="face corner" viewBox="-30 -35 60 70" aria-hidden="true">
      <circle r="21" />
      <use href="#star" transform="scale(1.4)" />
    </svg>
  );
}

/** The band that joins the chips of a sequence. */
function Stroke({ cells, kind }: { cells: number[]; kind: Colour | "offered" }): JSX.Element {
  const centre = (cell: number) => `${60 * (cell % 10) + 30} ${70 * Math.floor(cell / 10) + 35}`;
  const path = `M${centre(Math.min(...cells))}L${centre(Math.max(...cells))}`;
  return (
    <g class={kind}>
      <path class="edge" d={path} />
      <path d={path} />
    </g>
  );
}
