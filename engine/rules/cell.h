// The cells of the board, numbered row by row from the top left.
#pragma once

#include "engine/rules/bit_set.h"

namespace sequence {

inline constexpr int kSide = 10;
inline constexpr int kCells = kSide * kSide;

using Cell = int;
using CellSet = BitSet<kCells>;

inline constexpr Cell kNoCell = -1;

constexpr Cell CellAt(int row, int column) { return kSide * row + column; }
constexpr int RowOf(Cell cell) { return cell / kSide; }
constexpr int ColumnOf(Cell cell) { return cell % kSide; }

// They show no card and take no chip. FreeCells, in rules.h, says whether they count for anything.
inline constexpr CellSet kCorners = {0, 9, 90, 99};

// The 96 cells that show a card and can take a chip.
inline constexpr CellSet kCardCells = [] {
  CellSet cells;
  for (Cell cell = 0; cell < kCells; ++cell) cells.Add(cell);
  return cells - kCorners;
}();

}  // namespace sequence
