// A match: every deal is played once from each team's side, which takes much of the luck out of the score.
#pragma once

#include <array>
#include <cstdint>

#include "tools/arena/defence.h"
#include "tools/arena/manner.h"
#include "tools/arena/player.h"
#include "tools/table/random_rules.h"

namespace sequence::arena {

struct Conditions {
  Rules rules;
  Seating seating;
  bool shuffled_layouts = false;
  // Takes the luck of the draws out of the score. Its mean stays and its interval narrows, for some 30
  // microseconds a move.
  bool adjusts_for_luck = false;
  int64_t games = 0;  // rounded down to whole deals, of which there must be two
  uint64_t seed = 1;
  int threads = 1;
};

// Of the first player's moves whose win probability fell in one tenth of the range.
struct Forecasts {
  int64_t moves = 0;
  double expected_wins = 0;
  double wins = 0;
};

struct MatchResult {
  int64_t games = 0;
  int64_t draws = 0;  // games that nobody won
  // The first player's share of the wins, from 0 to 1, and the half-width of its 95% interval.
  double score = 0;
  double margin = 0;
  // Processor time, for the first player and the second.
  std::array<double, 2> seconds_per_move{};
  std::array<Forecasts, 10> calibration{};
  // The first player's.
  Defences defences;
  Manner manner;
};

// `first` plays every seat of one team, and `second` all the others. Threads do not change the score.
MatchResult PlayMatch(const Player& first, const Player& second, const Conditions& conditions);

}  // namespace sequence::arena
