// The benchmark's fixed positions: mid-game ones of two players, from the frozen greedy player's games.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/player/choice.h"

namespace sequence::bench {

inline constexpr int kPositions = 1000;
// For searches that take milliseconds.
inline constexpr int kCostlyPositions = 50;

const std::vector<View>& Positions();

struct Signature {
  int64_t nodes = 0;
  // The sum of the chosen cells, which shows a change of play that visits as many nodes.
  int64_t cells = 0;
};

// Over the first `positions` of them.
Signature SignatureOf(const Options& options, int positions);

}  // namespace sequence::bench
