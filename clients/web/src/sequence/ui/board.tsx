import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Explanation, type Move, MoveKind, type Rules, type Threat } from "sequence-opponent";
import { classes } from "../../common/controls";
import { ROW_NAMES, rowsOf } from "../boards";
import { colourOf, ownTeam, type Settings } from "../settings";
import { lastRound, type Table } from "../table";
import { type Badge, Cell } from "./cell";
import { Band, Outline } from "./lines";

const upTo = (count: number) => [...Array(count).keys()];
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
  const { rules } = table;
  const [rows, columns] = [rowsOf(rules), rules.columns];
  const [focused, setCursor] = useState(Infinity);
  const cursor =
    focused < rules.layout.length ? focused : columns * ((rows - 1) >> 1) + ((columns - 1) >> 1);
  const highlighted = props.winner === undefined ? offered : (teams[props.winner]?.sequences ?? []);

  function moveCursor(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
    const cell = cellAfterKey(rules, cursor, event.key);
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
          rules={rules}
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
    <div
      class={classes("board", lit.length > 0 && "picking", props.winner !== undefined && "won")}
      style={{ "--rows": `${rows}`, "--columns": `${columns}` }}
    >
      <Ruler direction="columns" names={upTo(columns).map((column) => `${column + 1}`)} />
      <Ruler direction="rows" names={ROW_NAMES.slice(0, rows)} />
      <div class="cells">
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid */}
        <table role="grid" aria-label="Board" onKeyDown={moveCursor}>
          <tbody>
            {upTo(rows).map((row) => (
              <tr key={row}>{upTo(columns).map((column) => renderCell(columns * row + column))}</tr>
            ))}
          </tbody>
        </table>
        <svg
          class="lines"
          viewBox={`0 0 ${60 * columns} ${70 * rows}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          {teams.flatMap(({ sequences }, team) =>
            sequences.map(({ cells }) => (
              <Band
                key={`${team}:${cells}`}
                columns={columns}
                cells={cells}
                kind={colourOf(settings, team)}
              />
            )),
          )}
          {offered.map(({ cells }) => (
            <Band key={`${cells}`} columns={columns} cells={cells} kind="offered" />
          ))}
          {(["blocks", "builds"] as const).map((kind) => {
            const cells = props.explanation?.[kind]?.cells;
            return (
              cells && (
                <Outline key={`${kind}:${cells}`} columns={columns} cells={cells} kind={kind} />
              )
            );
          })}
        </svg>
      </div>
    </div>
  );
}

function cellAfterKey({ columns, layout }: Rules, cell: number, key: string): number | undefined {
  const column = cell % columns;
  const lastRow = layout.length - columns;
  const cells: Record<string, number> = {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < columns - 1 ? cell + 1 : cell,
    ArrowUp: cell >= columns ? cell - columns : cell,
    ArrowDown: cell < lastRow ? cell + columns : cell,
    Home: cell - column,
    End: cell - column + columns - 1,
    PageUp: column,
    PageDown: lastRow + column,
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
