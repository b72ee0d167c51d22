#include "engine/api/reading/problems.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "engine/api/text.h"

namespace sequence::api {
namespace {

bool IsWarning(ProblemKind kind) {
  using enum ProblemKind;
  constexpr std::array kWarnings = {kLayoutCopies,  kRepeatedChip,        kChipOnCorner,
                                    kMissingChip,   kOverlappingSequence, kAmbiguousSequences,
                                    kUndeclaredWin, kTooManyCopies,       kTooFewCards,
                                    kAmbiguousCard, kUnmatchedChips,      kChangedHand};
  return std::ranges::count(kWarnings, kind) > 0;
}

}  // namespace

std::string Field::Path() const {
  std::string path = parent == nullptr ? "" : parent->Path() + ".";
  path += name;
  return index < 0 ? path : path + "[" + std::to_string(index) + "]";
}

bool Problems::CheckRange(const Field& field, int number, int low, int high) {
  if (number >= low && number <= high) return true;
  Add(ProblemKind::kOutOfRange, field, "{} is out of range; send a number from {} to {}", number, low, high);
  return false;
}

bool Problems::CheckLength(const Field& field, size_t length, size_t most, std::string_view entries) {
  if (length <= most) return true;
  Add(ProblemKind::kOverLimit, field, "has {} {}; send {} at most", length, entries, most);
  return false;
}

bool Problems::CheckString(const Field& field, std::string_view text, const CellSet& cells) {
  if (text.size() <= kMaxStringBytes) return true;
  AddAt(cells, ProblemKind::kOverLimit, field, "{}", DescribeLongString(text));
  return false;
}

bool Problems::HasRoomFor(ProblemKind kind) const {
  return !closed_ && (IsWarning(kind) ? warnings_ : errors_).size() < kMaxProblems;
}

std::vector<msg::Problem> Problems::List() const {
  std::vector<msg::Problem> all = errors_;
  all.insert(all.end(), warnings_.begin(), warnings_.end());
  if (all.size() > kMaxProblems) all.resize(kMaxProblems);
  return all;
}

Error Problems::ToError() const {
  std::vector<FieldViolation> violations;
  for (const msg::Problem& error : errors_) violations.push_back({error.field, error.message});
  return BadRequest(InfoOf(*errors_.front().kind).label, std::move(violations));
}

void Problems::Keep(const CellSet& cells, ProblemKind kind, const Field& field, fmt::string_view format,
                    fmt::format_args args) {
  const bool warning = IsWarning(kind);
  (warning ? warnings_ : errors_)
      .push_back({.severity = warning ? Severity::kWarning : Severity::kError,
                  .kind = kind,
                  .field = field.Path(),
                  .message = fmt::vformat(format, args),
                  .cells = ListCells(*board_, cells)});
}

void Problems::AddOffBoard(const Field& field, int number) {
  Add(ProblemKind::kOffBoard, field,
      "{} is off the board; a cell is {} * row + column, from 0 (top left) to {} (bottom right)", number,
      board_->columns(), board_->size() - 1);
}

std::vector<int> ListCells(const Board& board, const CellSet& cells) {
  std::vector<int> list;
  list.reserve(cells.size());
  for (const Cell cell : cells) list.push_back(board.NumberOf(cell));
  return list;
}

std::vector<msg::Line> ListLines(const Board& board, const LineSet& lines) {
  std::vector<msg::Line> list;
  for (const Line line : lines) list.push_back({ListCells(board, board.CellSetOf(line))});
  return list;
}

std::string NameCells(const Board& board, const CellSet& cells) {
  return fmt::format("{} {}", cells.size() == 1 ? "cell" : "cells", fmt::join(ListCells(board, cells), ", "));
}

}  // namespace sequence::api
