// The network in floating point, and the gradient of its error on a game.
#pragma once

#include <Eigen/Core>

#include "engine/eval/network.h"
#include "tools/trainer/self_play.h"

namespace sequence::trainer {

// A number for each weight, laid out as network.h says.
using Floats = Eigen::ArrayXf;

struct Gradient {
  Floats sum = Floats::Zero(network::kWeights);
  double squared_error = 0;
  int samples = 0;
};

// The log-odds that the integer network approximates.
float Predict(const Floats& weights, const network::Input& input);

// TD(lambda): each position learns from the same seat's next one, and by a share of `lambda` from what that
// one learns from. The loss is cross-entropy.
void AddGradient(const Floats& weights, const Game& game, float lambda, Gradient& gradient);

}  // namespace sequence::trainer
