// What each position of a game should learn.
#pragma once

#include <vector>

#include "tools/trainer/self_play.h"

namespace sequence::trainer {

struct Example {
  const Sample* sample;
  // The slope of the loss at the network's output. For cross-entropy that is the chance less its target.
  float error;
};

// TD(lambda): a position learns from the same seat's next one, and by a share of `lambda` from what that one
// learns from. The luck of the draws between is taken out, which leaves the mean and lessens the noise.
//
// A branch and the main line learn their difference, in which the rest of the luck mostly cancels. That is
// what choosing a move and reviewing one depend on.
//
// The main line's examples come first, in its order.
std::vector<Example> ExamplesOf(const Game& game, float lambda);

}  // namespace sequence::trainer
