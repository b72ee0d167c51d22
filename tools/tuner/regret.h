// How far the cell-value search falls short of the network. A match needs a hundred thousand games to feel a
// small change of weights; this feels it in a second, and no baseline takes part.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/eval/line_worth.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence::tuner {

class RegretMeter {
 public:
  // The positions come from the network's play against itself, with two players, four, and three teams.
  RegretMeter(int positions, uint64_t seed);

  // The win probability, by the network, that a move of that depth with these weights gives away on average.
  double Measure(const Weights& weights, int depth, int threads) const;

 private:
  struct Example {
    View view;
    std::array<float, kCells> chances;  // of winning, after the move on each cell
  };
  std::vector<Example> examples_;
};

}  // namespace sequence::tuner
