#include "engine/reading/problems.h"

#include "absl/strings/str_cat.h"

namespace sequence::reading {

std::string Field::Path() const {
  std::string path = parent == nullptr ? "" : parent->Path() + ".";
  path += name;
  if (index >= 0) absl::StrAppend(&path, "[", index, "]");
  return path;
}

bool Problems::CheckRange(const Field& field, int number, int low, int high) {
  if (number >= low && number <= high) return true;
  Add(ProblemKind::kOutOfRange, field, "%d is out of range; send a number from %d to %d", number, low, high);
  return false;
}

void Problems::AddOffBoard(const Field& field, int cell) {
  Add(ProblemKind::kOffBoard, field,
      "%d is off the board; a cell is 10 * row + column, from 0 (top left) to 99 (bottom right)", cell);
}

}  // namespace sequence::reading
