// What is wrong or odd in a request. A clean request builds no string here.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/rules/cell.h"

namespace sequence::reading {

// The most problems that a reply lists.
inline constexpr int kMaxProblems = 100;

// Numbered as ProblemKind in game.proto, which describes each.
enum class ProblemKind : uint8_t {
  kUnreadableCard = 1,
  kOffBoard,
  kContestedCell,
  kLayoutLength,
  kMisplacedCard,
  kNotALine,
  kOutOfRange,
  kMissingField,
  kContradiction,
  kGameOver,
  kOverLimit,
  // From here on they are warnings.
  kLayoutCopies,
  kRepeatedChip,
  kChipOnCorner,
  kMissingChip,
  kOverlappingSequence,
  kAmbiguousSequences,
  kUndeclaredWin,
  kTooManyCopies,
  kTooFewCards,
};

constexpr bool IsError(ProblemKind kind) { return kind < ProblemKind::kLayoutCopies; }

// A place in a request, which is spelt out only if it turns out to have a problem.
struct Field {
  std::string_view name;
  int index = -1;  // if it is an element of a list
  const Field* parent = nullptr;

  // "position.teams[1].chips[3]"
  std::string Path() const;
};

struct Problem {
  ProblemKind kind;
  std::string field;
  std::string message;
  CellSet cells;
};

// Keeps the first kMaxProblems errors and as many warnings, so that neither crowds out the other.
class Problems {
 public:
  template <typename... Args>
  void AddAt(const CellSet& cells, ProblemKind kind, const Field& field,
             const absl::FormatSpec<Args...>& format, const Args&... args) {
    if (!HasRoomFor(kind)) return;
    (IsError(kind) ? errors_ : warnings_)
        .push_back({kind, field.Path(), absl::StrFormat(format, args...), cells});
  }

  // For a problem that concerns no cell.
  template <typename... Args>
  void Add(ProblemKind kind, const Field& field, const absl::FormatSpec<Args...>& format,
           const Args&... args) {
    AddAt({}, kind, field, format, args...);
  }

  // Whether `number` is from `low` to `high`. It is an error if not.
  bool CheckRange(const Field& field, int number, int low, int high);
  // Whether `cell` is on the board. It is an error if not.
  bool CheckCell(const Field& field, int cell) {
    if (cell >= 0 && cell < kCells) return true;
    AddOffBoard(field, cell);
    return false;
  }

  bool HasRoomFor(ProblemKind kind) const {
    return (IsError(kind) ? errors_ : warnings_).size() < kMaxProblems;
  }
  bool ok() const { return errors_.empty(); }
  const std::vector<Problem>& errors() const { return errors_; }
  const std::vector<Problem>& warnings() const { return warnings_; }

 private:
  void AddOffBoard(const Field& field, int cell);

  std::vector<Problem> errors_;
  std::vector<Problem> warnings_;
};

}  // namespace sequence::reading
