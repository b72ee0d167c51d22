// The cells of the largest board, numbered row by row from the top left. A smaller board is its top left
// part, so the engine's numbers are not a caller's: Board converts them.
#pragma once

#include "engine/rules/bit_set.h"

namespace sequence {

inline constexpr int kMinSide = 5;
inline constexpr int kMaxSide = 10;
inline constexpr int kCells = kMaxSide * kMaxSide;

using Cell = int;
using CellSet = BitSet<kCells>;

inline constexpr Cell kNoCell = -1;

constexpr Cell CellAt(int row, int column) { return kMaxSide * row + column; }
constexpr int RowOf(Cell cell) { return cell / kMaxSide; }
constexpr int ColumnOf(Cell cell) { return cell % kMaxSide; }

}  // namespace sequence
