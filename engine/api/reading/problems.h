// What is wrong or odd in a request. A clean request builds no string here.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/api/error.h"
#include "engine/gen/methods.h"
#include "engine/rules/board.h"

namespace sequence::api {

// The most problems that a reply lists.
inline constexpr int kMaxProblems = 100;

// A place in a request, which is spelt out only if it turns out to have a problem.
struct Field {
  std::string_view name;
  int index = -1;  // if it is an element of a list
  const Field* parent = nullptr;

  // "position.teams[1].chips[3]"
  std::string Path() const;
};

// Keeps the first kMaxProblems errors and as many warnings, so that neither crowds out the other. A problem's
// kind decides which it is.
class Problems {
 public:
  template <typename... Args>
  void AddAt(const CellSet& cells, ProblemKind kind, const Field& field, fmt::format_string<Args...> format,
             Args&&... args) {
    if (HasRoomFor(kind)) Keep(cells, kind, field, format, fmt::make_format_args(args...));
  }

  // For a problem that concerns no cell.
  template <typename... Args>
  void Add(ProblemKind kind, const Field& field, fmt::format_string<Args...> format, Args&&... args) {
    AddAt({}, kind, field, format, std::forward<Args>(args)...);
  }

  // Whether `number` is from `low` to `high`. It is an error if not.
  bool CheckRange(const Field& field, int number, int low, int high);
  // Whether a list has `most` entries at most. It is an error if not.
  bool CheckLength(const Field& field, size_t length, size_t most, std::string_view entries);
  // Whether a string is within the limit. It is an error if not.
  bool CheckString(const Field& field, std::string_view text, const CellSet& cells = {});
  // The cell with a caller's number, or kNoCell after an error.
  Cell ReadCell(const Field& field, int number) {
    if (number >= 0 && number < board_->size()) return board_->CellNumbered(number);
    AddOffBoard(field, number);
    return kNoCell;
  }

  // The board by which cells are numbered from now on.
  void SetBoard(const Board& board) { board_ = &board; }
  // Takes no more, after an error that leaves the board unknown: they would be about another game.
  void Close() {
    closed_ = true;
    board_ = &Board::Printed();
  }
  bool closed() const { return closed_; }

  bool HasRoomFor(ProblemKind kind) const;
  size_t errors() const { return errors_.size(); }
  bool ok() const { return errors_.empty(); }
  const std::vector<msg::Problem>& warnings() const { return warnings_; }
  // The errors and then the warnings, up to kMaxProblems in all.
  std::vector<msg::Problem> List() const;
  // There must be an error.
  Error ToError() const;

 private:
  void Keep(const CellSet& cells, ProblemKind kind, const Field& field, fmt::string_view format,
            fmt::format_args args);
  void AddOffBoard(const Field& field, int number);

  const Board* board_ = &Board::Printed();
  bool closed_ = false;
  std::vector<msg::Problem> errors_;
  std::vector<msg::Problem> warnings_;
};

// Ascending, by a caller's numbers.
std::vector<int> ListCells(const Board& board, const CellSet& cells);
std::vector<msg::Line> ListLines(const Board& board, const LineSet& lines);

// For messages: "cell 7" or "cells 7, 8, 9".
std::string NameCells(const Board& board, const CellSet& cells);

}  // namespace sequence::api
