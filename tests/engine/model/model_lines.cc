#include "tests/engine/model/model_lines.h"

#include <algorithm>
#include <set>

namespace sequence::model {

Five FiveOf(Line line) { return *WayOf({line}).begin(); }

int ChipsIfOpen(const Rules& rules, const Position& position, Team team, const Five& line) {
  for (const Five& sequence : WayOf(position.sequences[team])) {
    if (sequence == line || !MayCoexist(rules, sequence, line)) return -1;
  }
  int chips = 0;
  for (const Cell cell : line) {
    const Team owner = position.OwnerOf(cell);
    if (IsCorner(cell) ? rules.corners == Corners::kBlocked : owner != team && owner != kNoTeam) return -1;
    chips += IsCorner(cell) || owner == team ? 1 : 0;
  }
  return chips;
}

int Fullest(const Rules& rules, const Position& position, Team team, Cell cell, int placed) {
  int most = 0;
  for (const Five& line : AllLines()) {
    const int chips = Has(line, cell) ? ChipsIfOpen(rules, position, team, line) : -1;
    const bool is_lone = chips + placed == 2 && std::ranges::any_of(line, IsCorner);
    if (chips >= 0) most = std::max(most, is_lone ? 1 : chips + placed);
  }
  return most;
}

std::vector<Cell> Finishers(const Rules& rules, const Position& position, Team team) {
  std::set<Cell> cells;
  for (const Five& line : AllLines()) {
    if (ChipsIfOpen(rules, position, team, line) != 4) continue;
    for (const Cell cell : line) {
      if (!IsCorner(cell) && position.OwnerOf(cell) == kNoTeam) cells.insert(cell);
    }
  }
  return {cells.begin(), cells.end()};
}

}  // namespace sequence::model
