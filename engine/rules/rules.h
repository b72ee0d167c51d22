// What a table agrees on before the game. The defaults are the printed game for two teams.
#pragma once

#include "engine/include/sequence/gen/enums.h"
#include "engine/rules/layout.h"

namespace sequence {

inline constexpr int kMaxSequencesToWin = 4;

constexpr int PrintedSequencesToWin(int teams) { return teams == 2 ? 2 : 1; }

// game.proto declares and describes the house rules.
struct Rules : HouseRules {
  Rules() : Rules({}, 2) {}
  explicit Rules(const HouseRules& house_rules, int teams = 2) : HouseRules(house_rules) {
    if (sequences_to_win == 0) sequences_to_win = PrintedSequencesToWin(teams);
  }

  const Board& board() const { return layout.board(); }

  // Its board has corners unless `corners` makes them ordinary.
  Layout layout = Layout::Classic();
};

// The cells that count as a chip of every team.
inline CellSet FreeCells(const Rules& rules) {
  return rules.corners == Corners::kFree ? rules.board().corners() : CellSet();
}

}  // namespace sequence
