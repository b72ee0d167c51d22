#include "engine/eval/cell_values.h"

#include <algorithm>

namespace sequence {
namespace {

// By the lines through the cell, where a line with a free corner counts three times.
int GradeOf(const Board& board, Cell cell) {
  int lines = 0;
  for (const Line line : board.LinesThrough(cell))
    lines += board.CellSetOf(line).Intersects(board.corners()) ? 3 : 1;
  return std::clamp((lines - 1) / 3, 1, 4);
}

// Here the middle sixteen cells and those diagonal to the corners have fixed values.
int PrintedValueOf(Cell cell) {
  const int row = std::min(RowOf(cell), kMaxSide - 1 - RowOf(cell));
  const int column = std::min(ColumnOf(cell), kMaxSide - 1 - ColumnOf(cell));
  if (row >= 3 && column >= 3) return row == column ? 5 : 4;
  return row == 1 && column == 1 ? 5 : GradeOf(Board::Printed(), cell);
}

}  // namespace

CellValues DefaultCellValues(const Board& board) {
  CellValues values{};
  for (const Cell cell : board.cells())
    values[cell] = board.shape() == Shape() ? PrintedValueOf(cell) : GradeOf(board, cell);
  return values;
}

}  // namespace sequence
