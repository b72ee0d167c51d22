// Converts what a caller wrote into a message. It refuses only what a message cannot carry, which
// protobuf's own `create` would drop in silence. The engine judges the rest.

import {
  create,
  type DescEnum,
  type DescField,
  type DescMessage,
  type DescMethod,
  type Message,
  type MessageShape,
  ScalarType,
} from "@bufbuild/protobuf";
import { badField, quote } from "./errors.js";
import { GRIDS, HINTS } from "./gen/notes.js";
import {
  LineSchema,
  MoveSchema,
  type Position,
  type Rules,
  RulesSchema,
  TeamSchema,
} from "./gen/sequence/v1/game_pb.js";
import { GameSchema, OpponentService } from "./gen/sequence/v1/opponent_pb.js";
import { GameService } from "./gen/sequence/v1/play_pb.js";
import { RulesService } from "./gen/sequence/v1/rules_pb.js";
import { TicTacToeService } from "./gen/tictactoe/v1/tictactoe_pb.js";

/** A message, or a plain object with any of its fields. An enum may be given by name. */
export type Input<M extends Message> = {
  [K in keyof M]?: K extends `$${string}`
    ? M[K] extends `${string}Request`
      ? string // a reply may be spread into a request
      : M[K]
    : K extends "layout" | "board"
      ? Grid | undefined
      : FieldInput<M[K]> | undefined;
};

type FieldInput<F> = F extends readonly (infer Entry)[]
  ? readonly FieldInput<Entry>[]
  : F extends Message
    ? Input<F>
    : F extends bigint
      ? bigint | number | `${bigint}`
      : F extends number
        ? `${number}` extends `${F}`
          ? number
          : F | string | null
        : F;

type GridCell = string | null | undefined;

/** A board's cells, in one list or in rows. An empty cell is `null`, `undefined` or `""`. */
export type Grid = readonly GridCell[] | readonly (readonly GridCell[])[];

/**
 * These are often objects of the caller's own game. One that has a field listed here is taken as
 * such, and may hold anything else.
 */
const GAME_OBJECTS = new Map<DescMessage, string[]>([
  [TeamSchema, ["chips"]],
  [LineSchema, ["cells"]],
  [MoveSchema, ["card", "kind"]],
]);

const KINDS_OF_CALL = [
  [...OpponentService.methods, ...RulesService.methods],
  GameService.methods,
  TicTacToeService.methods,
];

type Fields = Record<string, unknown>;

/** The length of the rows that a list came in. */
const widths = new WeakMap<unknown[], number>();

/** A new message that shares nothing with `input`. A slip is a `ServiceError` that names it. */
export function readMessage<Schema extends DescMessage>(
  schema: Schema,
  input: unknown,
  path = "",
): MessageShape<Schema> {
  const names = schema.fields.map((field) => field.localName).join(", ");
  if (typeof input !== "object" || input === null || isList(input)) {
    throw badField(path || "request", `is ${quote(input)}; send an object with ${names}`);
  }
  const given = input as Fields;
  const pathOf = (key: string) => (path ? `${path}.${key}` : key);
  for (const key of Object.keys(given)) {
    if (!isExpected(schema, given, key)) {
      throw badField(pathOf(key), `unknown field; the fields here are ${names}`);
    }
  }
  const message = create(schema);
  for (const field of schema.fields) {
    const name = field.localName;
    const value = given[name];
    // A misspelt member of an enum, such as Level.Hard, arrives as undefined.
    const isMisspelt = value === undefined && field.fieldKind === "enum" && name in given;
    if ((value === undefined || value === null) && !isMisspelt) continue;
    const read = field.fieldKind === "list" ? readList : readValue;
    (message as Fields)[name] = read(field, value, pathOf(name));
  }
  if (schema.typeName === RulesSchema.typeName)
    setColumns(message as Message as Rules, pathOf("columns"));
  if ("position" in schema.field) checkBoard(message as { rules?: Rules; position?: Position });
  // What a newer server put in a reply goes back with it.
  if (given.$typeName === schema.typeName && Array.isArray(given.$unknown)) {
    message.$unknown = [...given.$unknown];
  }
  return message;
}

function setColumns(rules: Rules, path: string): void {
  const width = widths.get(rules.layout) ?? rules.columns;
  rules.columns ||= width;
  if (rules.columns === width) return;
  throw badField(
    path,
    `is ${rules.columns}, but the layout's rows have ${width} cells; leave it out`,
  );
}

function checkBoard({ rules, position }: { rules?: Rules; position?: Position }): void {
  const columns = rules?.columns || 10;
  const width = widths.get(position?.board ?? []) ?? columns;
  if (width !== columns) throw wrongRow("position.board[0]", width, columns);
}

const wrongRow = (path: string, length: number, width: number) =>
  badField(path, `this row has ${length} cells; send ${width} in each row`);

function isExpected(schema: DescMessage, given: Fields, key: string): boolean {
  const hasKey = ({ fields }: DescMessage) => fields.some((field) => field.localName === key);
  if (key.startsWith("$") || hasKey(schema)) return true;
  if (GAME_OBJECTS.get(schema)?.some((name) => name in given)) return true;
  // One object may serve for all calls of its kind, and a reply may be spread into the next one.
  const kin = KINDS_OF_CALL.find((methods) => methods.some(({ input }) => input === schema));
  const isReply = ({ output }: DescMethod) => output.typeName === given.$typeName && hasKey(output);
  return (
    kin !== undefined &&
    (kin.some(({ input }) => hasKey(input)) || KINDS_OF_CALL.flat().some(isReply))
  );
}

export const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

function readList(field: DescField, value: unknown, path: string): unknown[] {
  if (!isList(value)) {
    throw badField(path, `is ${quote(value)}; send a list, each entry ${wanted(field)}`);
  }
  const entries = [...value];
  const shorterEnds = GRIDS[fullName(field)];
  const readEntries = (list: unknown[], at: string) =>
    list.map((entry, index) =>
      readValue(field, shorterEnds === undefined ? entry : (entry ?? ""), `${at}[${index}]`),
    );
  if (shorterEnds === undefined || entries.length === 0 || !entries.every(isList))
    return readEntries(entries, path);
  // A message has no rows, so one of another length would shift every later cell unseen.
  const rows = entries.map((row) => [...row]);
  const width = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1] || 10;
  const cells = rows.flatMap((row, index) => {
    const spare = index % (rows.length - 1) === 0 ? shorterEnds : 0;
    if (![row.length, row.length + spare].includes(width))
      throw wrongRow(`${path}[${index}]`, row.length, width);
    return readEntries(row, `${path}[${index}]`);
  });
  widths.set(cells, width);
  return cells;
}

const fullName = (field: DescField): string => `${field.parent.typeName}.${field.name}`;

function readValue(field: DescField, value: unknown, path: string): unknown {
  if (field.message) return readMessage(field.message, value, path);
  // JavaScript may have rounded it, and a record with another seed is another game.
  if (field === GameSchema.field.seed && typeof value === "number" && Math.abs(value) >= 2 ** 53) {
    throw badField(path, "is too large for a number to hold exactly; send it as a string");
  }
  const read = field.enum ? readEnum(field.enum, value) : scalarOf(field).read(value);
  if (read !== undefined) return read;
  const orDefault = field.enum && value === undefined ? ", or null for the default" : "";
  throw badField(path, `is ${quote(value)}; send ${wanted(field)}${orDefault}`);
}

function wanted(field: DescField): string {
  if (field.message) return "an object";
  // An enum's first value only stands for the default.
  const names = field.enum?.values.slice(1).map((value) => value.localName);
  if (names) return `one of ${names.join(", ")}`;
  const hint = HINTS[fullName(field)];
  return hint ? `${scalarOf(field).name}: ${hint}` : scalarOf(field).name;
}

/** An unknown number is left to the server, which may be newer than this library. */
function readEnum({ values }: DescEnum, value: unknown): number | undefined {
  const given = typeof value === "string" ? value.toUpperCase() : undefined;
  const named = values.find(({ name, localName }) => given === name || given === localName);
  return named?.number ?? readInt32(value);
}

/** A number may be in a string, as in the server's JSON. */
function readNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

function readInt32(value: unknown): number | undefined {
  const number = readNumber(value);
  return number !== undefined && number === (number | 0) ? number : undefined;
}

function readInt64(value: unknown): bigint | undefined {
  if (typeof value === "object" || !/^-?\d+$/.test(String(value))) return undefined;
  const number = BigInt(value as string | number | bigint);
  return number === BigInt.asIntN(64, number) ? number : undefined;
}

interface Scalar {
  name: string;
  /** Undefined for a value of another kind. */
  read: (value: unknown) => unknown;
}

const SCALARS: Partial<Record<ScalarType, Scalar>> = {
  [ScalarType.STRING]: {
    name: "a string",
    read: (value) => (typeof value === "string" ? value : undefined),
  },
  [ScalarType.BOOL]: {
    name: "true or false",
    read: (value) => [false, true].find((flag) => value === flag || value === Number(flag)),
  },
  [ScalarType.INT32]: { name: "a whole number of up to 32 bits", read: readInt32 },
  [ScalarType.INT64]: { name: "a whole number of up to 64 bits, signed", read: readInt64 },
  [ScalarType.DOUBLE]: { name: "a finite number", read: readNumber },
};

/** A type that no request has yet is left to protobuf's encoder. */
const scalarOf = ({ scalar }: DescField): Scalar =>
  (scalar && SCALARS[scalar]) ?? { name: "a value", read: (value) => value };
