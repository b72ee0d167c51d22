#include "engine/rules/board.h"

#include <algorithm>
#include <cassert>
#include <memory>

#include "engine/rules/once.h"

namespace sequence {
namespace {

// By direction.
constexpr std::array<int, kDirections> kRowSteps = {0, 1, 1, 1};
constexpr std::array<int, kDirections> kColumnSteps = {1, -1, 0, 1};

// For all the lines of one direction at once.
template <int kLength, int kDirection>
CellSet CompletionsAlong(const CellSet& first_cells, const CellSet& owned) {
  constexpr int kStep = CellAt(kRowSteps[kDirection], kColumnSteps[kDirection]);
  const auto has = [&](int place) {
    return place < kLength ? first_cells & (owned >> (place * kStep)) : first_cells;
  };
  const CellSet first_two = has(0) & has(1);
  const CellSet last_two = has(3) & has(4);
  const CellSet cells = (has(1) & has(2) & last_two) | (has(0) & has(2) & last_two) << kStep |
                        (first_two & last_two) << 2 * kStep | (first_two & has(2) & has(4)) << 3 * kStep;
  return kLength == kMaxLineLength ? cells | (first_two & has(2) & has(3)) << 4 * kStep : cells;
}

template <int kLength>
CellSet CompletionsOf(const std::array<CellSet, kDirections>& first_cells, const CellSet& owned) {
  return CompletionsAlong<kLength, 0>(first_cells[0], owned) |
         CompletionsAlong<kLength, 1>(first_cells[1], owned) |
         CompletionsAlong<kLength, 2>(first_cells[2], owned) |
         CompletionsAlong<kLength, 3>(first_cells[3], owned);
}

}  // namespace

const Board& Board::Of(const Shape& shape) {
  assert(std::min(shape.rows, shape.columns) >= kMinSide && std::max(shape.rows, shape.columns) <= kMaxSide);
  assert(shape.line_length >= kMinLineLength && shape.line_length <= kMaxLineLength);
  const int sides = (shape.rows - kMinSide) * kSides + shape.columns - kMinSide;
  const int index = (2 * sides + shape.line_length - kMinLineLength) * 2 + (shape.has_corners ? 1 : 0);
  return OnceEach<kShapes>(index, [&] { return std::unique_ptr<Board>(new Board(shape, index)); });
}

Board::Board(const Shape& shape, int index) : shape_(shape), index_(index) {
  for (int number = 0; number < size(); ++number) cells_.Add(CellNumbered(number));
  if (shape.has_corners)
    corners_ = {0, columns() - 1, CellAt(rows() - 1, 0), CellAt(rows() - 1, columns() - 1)};
  card_cells_ = cells_ - corners_;
  for (const Cell first : cells_) {
    for (int direction = 0; direction < kDirections; ++direction) {
      const int last_row = RowOf(first) + four() * kRowSteps[direction];
      const int last_column = ColumnOf(first) + four() * kColumnSteps[direction];
      if (last_row < rows() && last_column >= 0 && last_column < columns())
        AddLine(first, static_cast<Direction>(direction),
                CellAt(kRowSteps[direction], kColumnSteps[direction]));
    }
  }
  for (const EnumValue<Sharing>& sharing : EnumInfo<Sharing>::kValues) {
    for (Line line = 0; line < lines_; ++line)
      clashes_[static_cast<size_t>(sharing.value)][line] = FindClashes(sharing.value, line);
  }
}

void Board::AddLine(Cell first, Direction direction, int step) {
  const Line line = lines_++;
  directions_[line] = direction;
  first_cells_[static_cast<size_t>(direction)].Add(first);
  padded_[line].fill(kPadding);
  for (int place = 0; place < line_length(); ++place) {
    const Cell cell = first + place * step;
    padded_[line][place] = cell;
    cell_sets_[line].Add(cell);
    through_[cell][through_count_[cell]++] = line;
    through_sets_[cell].Add(line);
  }
}

// Whether two different sequences may both have `cell`, if they have no other cell in common.
bool Board::MayMeetAt(Sharing sharing, Line a, Line b, Cell cell) const {
  if (sharing == Sharing::kCornerOnly) return corners_.Has(cell);
  if (sharing == Sharing::kCrossing) return DirectionOf(a) != DirectionOf(b);
  return sharing != Sharing::kNone;
}

LineSet Board::FindClashes(Sharing sharing, Line line) const {
  LineSet clashes = {line};
  if (sharing == Sharing::kAny) return clashes;
  LineSet met;
  for (const Cell cell : CellsOf(line)) {
    for (const Line other : LinesThrough(cell)) {
      if (met.Has(other) || !MayMeetAt(sharing, line, other, cell)) clashes.Add(other);
      met.Add(other);
    }
  }
  return clashes;
}

[[gnu::flatten]] CellSet Board::Completions(const CellSet& owned) const {
  return line_length() == kMaxLineLength ? CompletionsOf<kMaxLineLength>(first_cells_, owned)
                                         : CompletionsOf<kMinLineLength>(first_cells_, owned);
}

}  // namespace sequence
