import { create } from "@bufbuild/protobuf";
import { quote } from "./errors.js";
import {
  Corners,
  type Line,
  LineSchema,
  type Position,
  PositionSchema,
  type Rules,
  RulesSchema,
  type Team,
  TeamSchema,
} from "./gen/sequence/v1/game_pb.js";
import { checkOptions } from "./options.js";
import { type Input, isList, readMessage } from "./request.js";

const PRINTED_SIDE = 10;

/** What one of your cells holds. */
export interface CellContents<Owner> {
  /** The card printed there, in any spelling. Leave it out everywhere for the printed board. */
  card?: string | null | undefined;
  /** One of `teams`; `null` or `undefined` for an empty cell. */
  owner?: Owner | null | undefined;
  /** The chip is part of a finished sequence. */
  locked?: boolean | undefined;
}

export interface ViewOptions<Cell, Owner> {
  /** Reads one cell. It is not called for a cell that is `null` or `undefined`. */
  cell: (cell: NonNullable<Cell>, row: number, column: number) => CellContents<Owner>;
  /** The two to four owners, in turn order. */
  teams: readonly Owner[];
  toMove: Owner;
  /** The cards of the player to move. */
  hand: readonly string[];
  /** The cards played or exchanged since the last shuffle, oldest first. */
  discards?: readonly string[];
  /**
   * The finished sequences of all teams: each move's `sequences`, or lists of cells, where a
   * cell is `columns * row + column`. Each goes to the team whose chips it covers.
   */
  sequences?: readonly (Input<Line> | readonly number[])[];
  /** Default: one a team. Teams may be unequal. */
  players?: number;
  reshuffled?: boolean;
  exchanged?: boolean;
  /** House rules. */
  rules?: Input<Rules>;
}

const OPTIONS = [
  "cell",
  "teams",
  "toMove",
  "hand",
  "discards",
  "sequences",
  "players",
  "reshuffled",
  "exchanged",
  "rules",
] as const;

/** What the player to move can see. Spread it into the request of any call. */
export interface View {
  rules: Rules;
  position: Position;
}

/** Reads a board that is kept as rows of cells. One that is not ten by ten needs its cards. */
export function viewOf<Cell, Owner>(
  rows: readonly (readonly Cell[])[],
  options: ViewOptions<Cell, Owner>,
): View {
  checkOptions(options, OPTIONS);
  const rules = readMessage(RulesSchema, options.rules ?? {}, "rules");
  const columns = Math.max(...Array.from(rows, (row) => row?.length ?? 0));
  const cells = readCells(rows, columns, options.cell);
  // Front ends mark the corners in many ways, so nothing is read of them.
  const corners =
    rules.corners === Corners.ORDINARY
      ? []
      : [0, columns - 1, cells.length - columns, cells.length - 1];
  if (cells.some(({ card }, cell) => card && !corners.includes(cell))) {
    rules.layout = cells.map(({ card }) => card ?? "");
    rules.columns = columns;
  }
  checkSize(rows.length, columns, rules);

  const teamOf = (owner: Owner, path: string): number => {
    const team = options.teams.indexOf(owner);
    if (team >= 0) return team;
    const known = options.teams.map(quote).join(", ");
    throw new RangeError(`${path} is ${quote(owner)}, which is none of the teams: ${known}`);
  };

  const teams = options.teams.map((owner) =>
    create(TeamSchema, { name: typeof owner === "object" ? "" : String(owner) }),
  );
  cells.forEach(({ owner, locked }, cell) => {
    if (owner === null || owner === undefined || corners.includes(cell)) return;
    const team =
      teams[teamOf(owner, `the owner of rows[${Math.floor(cell / columns)}][${cell % columns}]`)];
    team?.chips.push(cell);
    if (locked) team?.locked.push(cell);
  });
  addSequences(teams, listOf("sequences", options.sequences ?? []));

  const position = create(PositionSchema, {
    teams,
    toMove: teamOf(options.toMove, "toMove"),
    hand: listOf("hand", options.hand),
    discards: listOf("discards", options.discards ?? []),
    players: options.players ?? 0,
    reshuffled: options.reshuffled ?? false,
    exchanged: options.exchanged ?? false,
  });
  return { rules, position };
}

function checkSize(rows: number, columns: number, rules: Rules): void {
  const width = rules.columns || PRINTED_SIDE;
  const height = Math.ceil(rules.layout.length / width) || PRINTED_SIDE;
  if (rows === height && columns === width) return;
  throw new RangeError(
    `rows has ${rows} rows of ${columns} cells, not ${height} of ${width}; give each cell's card, or rules.layout`,
  );
}

function addSequences(teams: Team[], sequences: unknown[]): void {
  sequences.forEach((given, index) => {
    const path = `sequences[${index}]`;
    const line = readMessage(LineSchema, isList(given) ? { cells: given } : given, path);
    // Where a jack has broken the line, the server says so. It goes to whoever has most of it.
    const held = teams.map(({ chips }) => line.cells.filter((cell) => chips.includes(cell)).length);
    const most = Math.max(...held);
    if (most === 0)
      throw new RangeError(`${path} covers no chip; a cell is columns * row + column`);
    teams[held.indexOf(most)]?.sequences.push(line);
  });
}

/** Spreading a string would make a card of each letter. */
function listOf<Entry>(name: string, list: readonly Entry[]): Entry[] {
  if (isList(list)) return [...list];
  throw new TypeError(`${name} is ${quote(list)}; send a list`);
}

function readCells<Cell, Owner>(
  rows: readonly (readonly Cell[])[],
  columns: number,
  read: ViewOptions<Cell, Owner>["cell"],
): CellContents<Owner>[] {
  // Array.from visits the holes of a sparse array, which map would skip.
  return Array.from(rows, (cells, row) => {
    if (cells?.length !== columns) {
      throw new RangeError(`rows[${row}] has ${cells?.length ?? 0} cells, not ${columns}`);
    }
    return Array.from(cells, (cell, column) => {
      const contents = cell === null || cell === undefined ? {} : read(cell, row, column);
      // "" and 0 say that the cell is empty, as in `(cell) => cell && { owner: cell }`.
      if (!contents || typeof contents === "object") return contents || {};
      throw new TypeError(
        `cell returned ${quote(contents)} for rows[${row}][${column}]; return { owner, card, locked }`,
      );
    });
  }).flat();
}
