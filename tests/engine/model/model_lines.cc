#include "tests/engine/model/model_lines.h"

#include <algorithm>
#include <set>

namespace sequence::model {

int ChipsIfOpen(const Rules& rules, const Position& position, Team team, const Five& line) {
  for (const Five& sequence : WayOf(rules, position.sequences[team])) {
    if (sequence == line || !MayCoexist(rules, sequence, line)) return -1;
  }
  int chips = 0;
  for (const Cell cell : line) {
    const Team owner = position.OwnerOf(cell);
    if (IsCorner(rules, cell) ? rules.corners == Corners::kBlocked : owner != team && owner != kNoTeam)
      return -1;
    chips += IsCorner(rules, cell) || owner == team ? 1 : 0;
  }
  return chips;
}

int Fullest(const Rules& rules, const Position& position, Team team, Cell cell, int placed) {
  int most = 0;
  for (const Five& line : AllLines(rules)) {
    const int chips = Has(line, cell) ? ChipsIfOpen(rules, position, team, line) : -1;
    const int without_corners = chips + placed - CornersOn(rules, line);
    if (chips >= 0) most = std::max(most, without_corners < 2 ? without_corners : chips + placed);
  }
  return most;
}

std::vector<Cell> Finishers(const Rules& rules, const Position& position, Team team) {
  std::set<Cell> cells;
  for (const Five& line : AllLines(rules)) {
    if (ChipsIfOpen(rules, position, team, line) != std::ssize(line) - 1) continue;
    for (const Cell cell : line) {
      if (!IsCorner(rules, cell) && position.OwnerOf(cell) == kNoTeam) cells.insert(cell);
    }
  }
  return {cells.begin(), cells.end()};
}

}  // namespace sequence::model
