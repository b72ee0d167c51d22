#include "engine/eval/network.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "engine/eval/learned_evaluator.h"
#include "engine/search/state.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_network.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

// What differs between two inputs' patterns or states.
std::vector<network::Change> Changes(const auto& before, const auto& after) {
  std::vector<network::Change> changes;
  for (uint16_t at = 0; at < before.size(); ++at) {
    if (before[at] != after[at]) changes.push_back({at, before[at], after[at]});
  }
  return changes;
}

TEST(Network, EveryInstructionSetGivesTheModelsNumbers) {
  std::optional<network::Input> previous;
  ForRandomPositions(12, 4, [&](const Table& table) {
    const View view = table.MoverView();
    const network::Parameters weights = network::Trained(view.position.teams);
    const network::Input input = LearnedEvaluator(table.rules(), view).InputFor(view);
    const LogOdds expected = model::NetworkOutput(weights, input);
    for (const network::Kernels* kernels : network::SupportedKernels()) {
      network::CellSums sums;
      kernels->accumulate(weights, input, sums);
      EXPECT_EQ(kernels->output(weights, input, sums), expected);
      if (!previous) continue;
      kernels->accumulate(weights, *previous, sums);
      kernels->replace(weights, Changes(previous->patterns, input.patterns),
                       Changes(previous->states, input.states), sums);
      EXPECT_EQ(kernels->output(weights, input, sums), expected);
    }
    previous = input;
  });
}

TEST(Network, KeptUpToDateItAgreesWithAFreshOne) {
  Random random(1);
  ForRandomPositions(20, 5, [&](const Table& table) {
    SearchState<LearnedEvaluator> state(table.rules(), table.MoverView());
    for (const Move& move : LegalMoves(table.rules(), table.position(), table.hand())) {
      if (move.sequences.empty() && !random.Chance(25)) continue;
      state.After(move, Source::kHand, [&] {
        View as_mover = state.view();
        as_mover.position.to_move = state.team();
        EXPECT_EQ(state.Evaluate(), LearnedEvaluator(table.rules(), as_mover).Evaluate(state.view()));
        return 0;
      });
    }
  });
}

TEST(Network, NoSumOfTheTrainedWeightsCanOverflow) {
  static_assert((kMaxLinesThrough + 1 + network::kContexts) * network::kMaxWeight * network::kUnit <=
                INT16_MAX);
  for (const int teams : {2, 3}) {
    const network::Parameters weights = network::Trained(teams);
    for (int i = 0; i < network::kOutputStart; ++i)
      ASSERT_LE(std::abs(weights[i]), network::kMaxWeight * network::kUnit);
    for (int unit = 0; unit < network::kHidden; ++unit) {
      int64_t most = 0;
      for (const int weight :
           weights.subspan(network::kHiddenStart + unit * network::kPooled, network::kPooled)) {
        most += int64_t{std::abs(weight)} * INT16_MAX;
      }
      EXPECT_LE(most, INT32_MAX);
    }
  }
}

}  // namespace
}  // namespace sequence
