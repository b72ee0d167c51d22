// How much each cell is worth holding.
#pragma once

#include <array>

#include "engine/rules/board.h"

namespace sequence {

// From 0 to kMaxCellValue each. Only their proportions matter, and only the board's cells.
using CellValues = std::array<int, kCells>;

inline constexpr int kMaxCellValue = 10'000;

// From 1 to 5, with the board's symmetries.
CellValues DefaultCellValues(const Board& board);

}  // namespace sequence
