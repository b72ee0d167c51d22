import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Corners, type Explanation, type Move, MoveKind, type Threat } from "sequence-opponent";
import { classes } from "../../common/controls";
import { colourOf, ownTeam, type Settings } from "../settings";
import { lastRound, type Table } from "../table";
import { ROW_NAMES } from "../words";
import { type Badge, Cell } from "./cell";
import { Band, Outline } from "./lines";

const TEN = [...Array(10).keys()];
/** With more lit cells than this, as for a jack, the arrow keys serve better than Tab. */
const MAX_TAB_STOPS = 4;

interface Props {
  settings: Settings;
  table: Table;
  /** The human's move, which the table does not show yet. */
  pending?: Move;
  /** Cells where a tap plays the picked card. */
  lit?: number[];
  /** Cells for which the hand holds a card. */
  held?: number[];
  badges?: Badge[];
  threats?: Threat[];
  /** Its lines are outlined. */
  explanation?: Explanation;
  /** Sequences that are offered, and not yet locked. */
  offered?: { cells: number[] }[];
  /** Dims all but this team's sequences. */
  winner?: number;
  onCell?: (cell: number) => void;
}

export function Board(props: Props): JSX.Element {
  const { settings, table, lit = [], held = [], threats = [], offered = [] } = props;
  const { teams } = table.position;
  const recent = lastRound(table);
  const [cursor, setCursor] = useState(44);
  const highlighted = props.winner === undefined ? offered : (teams[props.winner]?.sequences ?? []);

  function moveCursor(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const cell = cellAfterKey(cursor, event.key);
    if (cell === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
  }

  function renderCell(cell: number): JSX.Element {
    const pending = props.pending?.cell === cell ? props.pending.kind : undefined;
    const team =
      pending === MoveKind.PLACE
        ? ownTeam(settings)
        : teams.findIndex(({ chips }) => chips.includes(cell));
    return (
      <td key={cell}>
        <Cell
          cell={cell}
          card={table.rules.layout[cell] ?? ""}
          cornersBlocked={settings.rules.corners === Corners.BLOCKED}
          colour={team < 0 ? undefined : colourOf(settings, team)}
          locked={teams[team]?.locked.includes(cell)}
          last={recent.findLast(({ move }) => move.cell === cell)?.move.kind}
          pending={pending}
          lit={lit.includes(cell)}
          held={held.includes(cell)}
          dim={highlighted.length > 0 && !highlighted.some(({ cells }) => cells.includes(cell))}
          threatened={threats.some((threat) => threat.cell === cell)}
          badge={props.badges?.find((badge) => badge.cell === cell)}
          tabStop={cell === cursor || (lit.includes(cell) && lit.length <= MAX_TAB_STOPS)}
          onFocus={() => setCursor(cell)}
          onClick={() => props.onCell?.(cell)}
        />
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
        <svg class="lines" viewBox="0 0 600 700" preserveAspectRatio="none" aria-hidden="true">
          {teams.flatMap(({ sequences }, team) =>
            sequences.map(({ cells }) => (
              <Band key={`${team}:${cells}`} cells={cells} kind={colourOf(settings, team)} />
            )),
          )}
          {offered.map(({ cells }) => (
            <Band key={`${cells}`} cells={cells} kind="offered" />
          ))}
          {(["blocks", "builds"] as const).map((kind) => {
            const cells = props.explanation?.[kind]?.cells;
            return cells && <Outline key={`${kind}:${cells}`} cells={cells} kind={kind} />;
          })}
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
