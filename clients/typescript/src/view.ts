import { create, type MessageInitShape } from "@bufbuild/protobuf";
import {
  type Position,
  PositionSchema,
  type Rules,
  RulesSchema,
  TeamSchema,
} from "./gen/sequence/v1/game_pb.js";

const SIDE = 10;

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
  /** The two or three owners, in turn order. */
  teams: readonly Owner[];
  toMove: Owner;
  /** The cards of the player to move. */
  hand: readonly string[];
  /** The cards played or exchanged since the last shuffle, oldest first. */
  discards?: readonly string[];
  /** Default: one a team. */
  players?: number;
  reshuffled?: boolean;
  exchanged?: boolean;
  /** House rules. */
  rules?: MessageInitShape<typeof RulesSchema>;
}

/** What the player to move can see. Spread it into the request of any call. */
export interface View {
  rules: Rules;
  position: Position;
}

/** Reads a board that is kept as ten rows of ten cells. */
export function viewOf<Cell, Owner>(
  rows: readonly (readonly Cell[])[],
  options: ViewOptions<Cell, Owner>,
): View {
  const cells = readCells(rows, options.cell);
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
    if (owner === null || owner === undefined || isCorner(cell)) return;
    const team = teams[teamOf(owner, `the owner of rows[${rowOf(cell)}][${cell % SIDE}]`)];
    team?.chips.push(cell);
    if (locked) team?.locked.push(cell);
  });

  const rules = { ...create(RulesSchema, options.rules) };
  if (cells.some(({ card }, cell) => card && !isCorner(cell))) {
    rules.layout = cells.map(({ card }) => card ?? "");
  }
  const position = create(PositionSchema, {
    teams,
    toMove: teamOf(options.toMove, "toMove"),
    hand: [...options.hand],
    discards: [...(options.discards ?? [])],
    players: options.players ?? 0,
    reshuffled: options.reshuffled ?? false,
    exchanged: options.exchanged ?? false,
  });
  return { rules, position };
}

function readCells<Cell, Owner>(
  rows: readonly (readonly Cell[])[],
  read: ViewOptions<Cell, Owner>["cell"],
): CellContents<Owner>[] {
  if (rows.length !== SIDE) throw new RangeError(`rows has ${rows.length} rows, not ${SIDE}`);
  // Array.from visits the holes of a sparse array, which map would skip.
  return Array.from(rows, (cells, row) => {
    if (cells?.length !== SIDE) {
      throw new RangeError(`rows[${row}] has ${cells?.length ?? 0} cells, not ${SIDE}`);
    }
    return Array.from(cells, (cell, column) =>
      cell === null || cell === undefined ? {} : read(cell, row, column),
    );
  }).flat();
}

const rowOf = (cell: number): number => Math.floor(cell / SIDE);

/** Front ends mark the free corners in many ways, so their owner is never read. */
const isCorner = (cell: number): boolean => [0, 9, 90, 99].includes(cell);

const quote = (value: unknown): string =>
  typeof value === "string" ? JSON.stringify(value) : String(value);
