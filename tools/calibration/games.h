// What ReviewGame makes of many games of one player against another.
#pragma once

#include <cstdint>

#include "tools/arena/player.h"
#include "tools/support/mean.h"

namespace sequence::calibration {

struct ReviewedGames {
  // That player's.
  Mean accuracy;
  Mean strength;
  Mean luck;
  // The share of the games that the luckier side won.
  Mean luckier_won;
  // Processor time for one review of both sides.
  Mean seconds;
};

// Two players, and the same number of games from each side.
ReviewedGames ReviewGamesOf(const arena::Player& player, const arena::Player& rival, int64_t games,
                            uint64_t seed, int threads);

}  // namespace sequence::calibration
