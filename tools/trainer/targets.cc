#include "tools/trainer/targets.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace sequence::trainer {
namespace {

// How much of the luck of another seat's draw shows soon.
constexpr float kOthersLuck = 0.5F;
// A difference counts this much more than a chance when the two positions are close, as it is less noisy.
constexpr float kPairWeight = 5;
constexpr float kClose = 0.05F;

// The sample's chance less what the trace, up to `last_turn`, says that it should be.
float ErrorOf(const Seating& seating, const Trace& trace, const Sample& sample, int last_turn, float lambda) {
  constexpr float kNegligible = 1e-3F;
  const Team team = sample.seat % seating.teams;
  const auto teams = static_cast<float>(seating.teams);
  // Each TD error is the change from one of the seat's positions to its next, and counts lambda times the
  // last.
  float td_errors = 0;
  float share = 1;
  float expected = sample.chance;
  for (const Sample& later : std::span(trace.samples).subspan(sample.turn - trace.samples.front().turn)) {
    if (later.turn > last_turn || share < kNegligible) break;
    if (later.seat == sample.seat && later.turn > sample.turn) {
      td_errors += share * (later.chance - expected);
      share *= lambda;
      expected = later.chance;
    }
    const float others_luck = later.seat % seating.teams == team ? kOthersLuck : -kOthersLuck / (teams - 1);
    expected += later.luck * (later.seat == sample.seat ? 1 : others_luck);
  }
  if (trace.finished && trace.samples.back().turn < last_turn)
    td_errors += share * ((trace.winner ? static_cast<float>(trace.winner == team) : 1 / teams) - expected);
  return -td_errors;
}

}  // namespace

std::vector<Example> ExamplesOf(const Game& game, float lambda) {
  const Trace& main = game.main;
  std::vector<Example> examples;
  for (const std::vector<Sample>* samples : {&main.samples, &game.onlookers}) {
    for (const Sample& sample : *samples)
      examples.push_back({&sample, ErrorOf(game.seating, main, sample, main.last_turn, lambda)});
  }
  // Only the first position of a branch is learned. Later ones, beside their twins, give away hidden cards.
  for (const Trace& branch : game.branches) {
    if (branch.samples.empty()) continue;
    const Sample& sample = branch.samples.front();
    const float error = ErrorOf(game.seating, branch, sample, branch.last_turn, lambda);
    const auto twin = std::ranges::find(main.samples, sample.turn, &Sample::turn);
    if (twin == main.samples.end()) {  // the other move won the game
      examples.push_back({&sample, error});
      continue;
    }
    const float weight = 1 + (kPairWeight - 1) * kClose / (kClose + std::abs(sample.chance - twin->chance));
    examples.push_back(
        {&sample, weight * (error - ErrorOf(game.seating, main, *twin, branch.last_turn, lambda))});
    examples[twin - main.samples.begin()].error -= examples.back().error;
  }
  return examples;
}

}  // namespace sequence::trainer
