// The board without its cards: its cells, its corners and its straight lines. All that depends on the board's
// size or on the length of a sequence follows from here.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/include/sequence/gen/enums.h"
#include "engine/rules/bit_set.h"
#include "engine/rules/cell.h"

namespace sequence {

inline constexpr int kMinLineLength = 4;
inline constexpr int kMaxLineLength = 5;
inline constexpr int kMaxLines = 238;
inline constexpr int kMaxLinesThrough = 20;

// Lines are numbered as their cells ascend, so the lowest of a set is the one with the lowest cells.
using Line = int;
using LineSet = BitSet<kMaxLines>;

enum class Direction : uint8_t { kAcross, kDownLeft, kDown, kDownRight };
inline constexpr int kDirections = 4;

// The evaluations see a line of four as a line of five with a free corner. This cell, which no board has, is
// that corner.
inline constexpr Cell kPadding = kCells;
inline constexpr int kPaddedCells = kCells + 1;

// The defaults are the printed board's.
struct Shape {
  int rows = kMaxSide;
  int columns = kMaxSide;
  int line_length = kMaxLineLength;
  // Whether the four corners are set apart: they then show no card and take no chip.
  bool has_corners = true;

  friend constexpr bool operator==(const Shape&, const Shape&) = default;
};

class Board {
 public:
  static constexpr int kSides = kMaxSide - kMinSide + 1;
  static constexpr int kShapes = kSides * kSides * 2 * 2;

  // There is one of each shape, which is kept for good.
  static const Board& Of(const Shape& shape);
  static const Board& Printed() { return Of({}); }

  const Shape& shape() const { return shape_; }
  int index() const { return index_; }  // below kShapes
  int rows() const { return shape_.rows; }
  int columns() const { return shape_.columns; }
  int size() const { return rows() * columns(); }
  int line_length() const { return shape_.line_length; }
  // The chips of a "four": a line that lacks one.
  int four() const { return shape_.line_length - 1; }

  const CellSet& cells() const { return cells_; }
  // FreeCells, in rules.h, says whether they count for anything.
  const CellSet& corners() const { return corners_; }
  // Those that show a card and can take a chip.
  const CellSet& card_cells() const { return card_cells_; }

  // A caller's number for a cell, from 0 to size() - 1, and back.
  int NumberOf(Cell cell) const { return columns() * RowOf(cell) + ColumnOf(cell); }
  Cell CellNumbered(int number) const { return CellAt(number / columns(), number % columns()); }

  int lines() const { return lines_; }
  // A line's cells, ascending.
  std::span<const uint8_t> CellsOf(Line line) const { return std::span(padded_[line]).first(line_length()); }
  const std::array<uint8_t, kMaxLineLength>& PaddedCellsOf(Line line) const { return padded_[line]; }
  const CellSet& CellSetOf(Line line) const { return cell_sets_[line]; }
  Direction DirectionOf(Line line) const { return directions_[line]; }

  // The lines through a cell, ascending.
  std::span<const uint8_t> LinesThrough(Cell cell) const {
    return {through_[cell].data(), through_count_[cell]};
  }
  const LineSet& LineSetThrough(Cell cell) const { return through_sets_[cell]; }

  // Every line through any of the cells.
  LineSet LinesTouching(const CellSet& cells) const {
    LineSet lines;
    for (const Cell cell : cells) lines |= LineSetThrough(cell);
    return lines;
  }
  // Every cell of any of the lines, corners included.
  CellSet CellsCoveredBy(const LineSet& lines) const {
    CellSet cells;
    for (const Line line : lines) cells |= CellSetOf(line);
    return cells;
  }

  // The lines that share too much with `sequence` to be a sequence beside it, itself among them.
  const LineSet& LinesClashingWith(Sharing sharing, Line sequence) const {
    return clashes_[static_cast<size_t>(sharing)][sequence];
  }

  // The cells that lie on a line whose other cells are all among `owned`.
  CellSet Completions(const CellSet& owned) const;

 private:
  Board(const Shape& shape, int index);

  void AddLine(Cell first, Direction direction, int step);
  bool MayMeetAt(Sharing sharing, Line a, Line b, Cell cell) const;
  LineSet FindClashes(Sharing sharing, Line line) const;

  Shape shape_;
  int index_;
  int lines_ = 0;
  CellSet cells_;
  CellSet corners_;
  CellSet card_cells_;
  std::array<CellSet, kDirections> first_cells_{};  // of the lines
  std::array<std::array<uint8_t, kMaxLineLength>, kMaxLines> padded_{};
  std::array<CellSet, kMaxLines> cell_sets_{};
  std::array<Direction, kMaxLines> directions_{};
  std::array<std::array<uint8_t, kMaxLinesThrough>, kCells> through_{};
  std::array<uint8_t, kCells> through_count_{};
  std::array<LineSet, kCells> through_sets_{};
  std::array<std::array<LineSet, kMaxLines>, EnumInfo<Sharing>::kValues.size()> clashes_{};
};

}  // namespace sequence
