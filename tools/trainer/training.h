// The training loop: a batch of self-play games, then one step down their gradient.
#pragma once

#include <cstdint>

#include "absl/functional/function_ref.h"
#include "tools/trainer/model.h"

namespace sequence::trainer {

inline constexpr int kGamesPerStep = 16;

struct Plan {
  int teams = 2;
  int64_t games = 0;
  uint64_t seed = 1;
  int threads = 1;
  // At the start. It falls in a straight line to nothing, and the noise in the moves with it.
  float learning_rate = 2e-3F;
  float lambda = 0.7F;
  // In place of the printed board with two or three teams.
  bool other_boards = false;
};

// Goes on from the model's step until the plan's games are played, or until `after_step`, which is given the
// step's mean squared error, returns false. The same plan gives the same weights on the same machine.
void Train(const Plan& plan, Model& model, absl::FunctionRef<bool(double)> after_step);

}  // namespace sequence::trainer
