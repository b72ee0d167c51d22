// What is wrong or odd in a request. A clean request builds no string here.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/api/error.h"
#include "engine/gen/methods.h"
#include "engine/rules/lines.h"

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
  // Whether `cell` is on the board. It is an error if not.
  bool CheckCell(const Field& field, int cell) {
    if (cell >= 0 && cell < kCells) return true;
    AddOffBoard(field, cell);
    return false;
  }

  bool HasRoomFor(ProblemKind kind) const;
  bool ok() const { return errors_.empty(); }
  const std::vector<msg::Problem>& warnings() const { return warnings_; }
  // The errors and then the warnings, up to kMaxProblems in all.
  std::vector<msg::Problem> List() const;
  // There must be an error.
  Error ToError() const;

 private:
  void Keep(const CellSet& cells, ProblemKind kind, const Field& field, fmt::string_view format,
            fmt::format_args args);
  void AddOffBoard(const Field& field, int cell);

  std::vector<msg::Problem> errors_;
  std::vector<msg::Problem> warnings_;
};

// Ascending.
std::vector<Cell> ListCells(const CellSet& cells);
std::vector<msg::Line> ListLines(const LineSet& lines);

// For messages: "cell 7" or "cells 7, 8, 9".
std::string NameCells(const CellSet& cells);

}  // namespace sequence::api
