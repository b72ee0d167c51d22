// Backpropagation through the network, in floating point.
#pragma once

#include <Eigen/Core>

#include "engine/eval/network.h"
#include "tools/trainer/targets.h"

namespace sequence::trainer {

// A number for each weight, laid out as network.h says.
using Floats = Eigen::ArrayXf;

// `weights` are those that the example's game was played with, before they were rounded.
void AddGradient(const Floats& weights, const Example& example, Floats& gradient);

}  // namespace sequence::trainer
