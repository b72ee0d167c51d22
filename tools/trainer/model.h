// The weights while they are being learned, with the optimiser's state.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tools/trainer/gradient.h"

namespace sequence::trainer {

// What to learn anew of a trained network.
enum class Part : uint8_t {
  kContexts,
  // All that the printed game does not use: the other heads, and the other boards' contexts.
  kOtherBoards,
};

// What a weight of 1 is stored as.
int UnitOf(int weight);

class Model {
 public:
  explicit Model(uint64_t seed);
  // Learns only what to add to that part.
  Model(network::Parameters trained, Part part);

  // One step of Adam against the mean gradient.
  void Step(Floats gradient, float learning_rate);

  int64_t steps() const { return steps_; }
  const Floats& weights() const { return weights_; }
  network::Parameters quantised() const { return network::Parameters(quantised_.data(), network::kWeights); }

  // A checkpoint restores everything, so a resumed run ends with the very weights of an unbroken one.
  absl::Status SaveCheckpoint(const std::string& path) const;
  absl::Status LoadCheckpoint(const std::string& path);
  // The file that the engine compiles in.
  absl::Status SaveWeights(const std::string& path, int teams) const;

 private:
  void UpdateWeights();

  Floats learns_ = Floats::Ones(network::kWeights);  // 1 or 0
  Floats start_ = Floats::Zero(network::kWeights);
  // Laid out as ties.h says.
  Floats parameters_;
  Floats mean_;
  Floats variance_;
  int64_t steps_ = 0;

  Floats full_gradient_;
  Floats weights_;
  std::vector<int16_t> quantised_;
};

}  // namespace sequence::trainer
