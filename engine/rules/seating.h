// Who sits at the table, and in what order they play.
#pragma once

#include <array>
#include <cassert>

#include "engine/rules/position.h"

namespace sequence {

// Seat s plays for team s % teams, so where the teams are unequal the earlier ones have a player more.
struct Seating {
  int players = 2;  // from `teams` to kMaxPlayers
  int teams = 2;

  constexpr int PlayersOf(Team team) const { return (players - team + teams - 1) / teams; }

  // Whose turn it is after `turns` turns. The teams alternate, and each team's players go round within it.
  constexpr int SeatAt(int turns) const {
    const Team team = turns % teams;
    return team + teams * (turns / teams % PlayersOf(team));
  }
};

// The printed rules leave out some numbers of players, which get the hand of the next larger one.
constexpr int HandSizeFor(const HouseRules& rules, int players) {
  assert(players >= 2 && players <= kMaxPlayers);
  constexpr std::array<int, kMaxPlayers + 1> kHandSizes = {0, 0, 7, 6, 6, 5, 5, 4, 4, 4, 3, 3, 3};
  return rules.hand_size > 0 ? rules.hand_size : kHandSizes[players];
}

}  // namespace sequence
