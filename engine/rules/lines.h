// The 192 straight lines of five cells. Their numbers ascend with their cells, so the lowest line of a set is
// the one with the lowest cells.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/rules/bit_set.h"
#include "engine/rules/cell.h"

namespace sequence {

inline constexpr int kLineLength = 5;
inline constexpr int kLines = 192;
inline constexpr int kMaxLinesThrough = 20;

using Line = int;
using LineSet = BitSet<kLines>;

enum class Direction : uint8_t { kAcross, kDownLeft, kDown, kDownRight };
inline constexpr int kDirections = 4;

namespace lines_internal {

struct Tables {
  std::array<std::array<uint8_t, kLineLength>, kLines> cells{};
  std::array<CellSet, kLines> cell_set{};
  std::array<Direction, kLines> direction{};
  std::array<std::array<uint8_t, kMaxLinesThrough>, kCells> through{};
  std::array<uint8_t, kCells> through_count{};
  std::array<LineSet, kCells> through_set{};
};

constexpr Tables MakeTables() {
  constexpr std::array<int, kDirections> kDown = {0, 1, 1, 1};
  constexpr std::array<int, kDirections> kRight = {1, -1, 0, 1};
  Tables tables;
  Line line = 0;
  for (Cell first = 0; first < kCells; ++first) {
    for (int d = 0; d < kDirections; ++d) {
      const int last_row = RowOf(first) + (kLineLength - 1) * kDown[d];
      const int last_column = ColumnOf(first) + (kLineLength - 1) * kRight[d];
      if (last_row >= kSide || last_column < 0 || last_column >= kSide) continue;
      tables.direction[line] = static_cast<Direction>(d);
      for (int i = 0; i < kLineLength; ++i) {
        const Cell cell = first + i * CellAt(kDown[d], kRight[d]);
        tables.cells[line][i] = cell;
        tables.cell_set[line].Add(cell);
        tables.through[cell][tables.through_count[cell]++] = line;
        tables.through_set[cell].Add(line);
      }
      ++line;
    }
  }
  return tables;
}

inline constexpr Tables kTables = MakeTables();

}  // namespace lines_internal

// A line's cells, ascending.
constexpr const std::array<uint8_t, kLineLength>& CellsOf(Line line) {
  return lines_internal::kTables.cells[line];
}
constexpr const CellSet& CellSetOf(Line line) { return lines_internal::kTables.cell_set[line]; }
constexpr Direction DirectionOf(Line line) { return lines_internal::kTables.direction[line]; }

// The lines through a cell, ascending.
constexpr std::span<const uint8_t> LinesThrough(Cell cell) {
  return {lines_internal::kTables.through[cell].data(), lines_internal::kTables.through_count[cell]};
}
constexpr const LineSet& LineSetThrough(Cell cell) { return lines_internal::kTables.through_set[cell]; }

// Every line through any of the cells.
constexpr LineSet LinesTouching(const CellSet& cells) {
  LineSet lines;
  for (const Cell cell : cells) lines |= LineSetThrough(cell);
  return lines;
}

// Every cell of any of the lines, corners included.
constexpr CellSet CellsCoveredBy(const LineSet& lines) {
  CellSet cells;
  for (const Line line : lines) cells |= CellSetOf(line);
  return cells;
}

}  // namespace sequence
