// How much each cell is worth holding.
#pragma once

#include <array>

#include "engine/rules/cell.h"

namespace sequence {

// From 0 to kMaxCellValue each. Only their proportions matter.
using CellValues = std::array<int, kCells>;

inline constexpr int kMaxCellValue = 10'000;

// From 1 to 5, with the board's eight symmetries.
const CellValues& DefaultCellValues();

}  // namespace sequence
