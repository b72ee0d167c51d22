// The boards that the page deals, and the places on any board.

import { Corners, type Rules } from "sequence-opponent";

export const ROW_NAMES = [..."ABCDEFGHIJ"];

/** The upper half, with "" in the corners. The lower half is the same, turned round. */
const ANIMALS = [
  ["", "ant", "bee", "crab", "cow", "duck", ""],
  ["fox", "frog", "giraffe", "butterfly", "elephant", "owl", "penguin"],
  ["whale", "panda", "pig", "lion", "fish", "snail", "octopus"],
].flat();

export const CHILDRENS_BOARD = {
  layout: [...ANIMALS, ...[...ANIMALS].reverse()],
  columns: 7,
  lineLength: 4,
  handSize: 3,
  customCards: { wild: "unicorn", remove: "dragon" },
};

export const rowsOf = ({ layout, columns }: Rules): number => layout.length / columns;

/** One that takes no chip. */
export function isCorner({ layout, columns, corners }: Rules, cell: number): boolean {
  const cells = [0, columns - 1, layout.length - columns, layout.length - 1];
  return corners !== Corners.ORDINARY && cells.includes(cell);
}

/** "C4": the letter is the row, as in tic-tac-toe. */
export const placeName = (row: number, column: number): string => `${ROW_NAMES[row]}${column + 1}`;

export const cellName = ({ columns }: Rules, cell: number): string =>
  placeName(Math.floor(cell / columns), cell % columns);

export const lineName = (rules: Rules, { cells }: { cells: number[] }): string =>
  `${cellName(rules, Math.min(...cells))}–${cellName(rules, Math.max(...cells))}`;
