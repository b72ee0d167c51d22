#include "engine/eval/cell_values.h"

#include <algorithm>

#include "engine/rules/lines.h"

namespace sequence {
namespace {

// The middle sixteen cells and those diagonal to the corners have fixed values. The others are
// graded by the lines through them, where a line with a free corner counts three times.
constexpr int GradeOf(Cell cell) {
  const int row = std::min(RowOf(cell), kSide - 1 - RowOf(cell));
  const int column = std::min(ColumnOf(cell), kSide - 1 - ColumnOf(cell));
  if (row >= 3 && column >= 3) return row == column ? 5 : 4;
  if (row == 1 && column == 1) return 5;
  int lines = 0;
  for (const Line line : LinesThrough(cell)) lines += CellSetOf(line).Intersects(kCorners) ? 3 : 1;
  return std::clamp((lines - 1) / 3, 1, 4);
}

constexpr CellValues kDefault = [] {
  CellValues values{};
  for (Cell cell = 0; cell < kCells; ++cell) values[cell] = GradeOf(cell);
  return values;
}();

}  // namespace

const CellValues& DefaultCellValues() { return kDefault; }

}  // namespace sequence
