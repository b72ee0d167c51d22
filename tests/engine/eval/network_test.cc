#include "engine/eval/network.h"

#include <hwy/targets.h>

#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/eval/learned_evaluator.h"
#include "engine/search/state.h"
#include "gmock/gmock.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

std::vector<LogOdds> ScoresOfManyMoves() {
  std::vector<LogOdds> scores;
  ForRandomPositions(8, 4, [&](const Table& table) {
    SearchState<LearnedEvaluator> state(table.rules(), table.MoverView());
    for (const Move& move : LegalMoves(table.rules(), table.position(), table.hand())) {
      scores.push_back(state.After(move, Source::kHand, [&] { return state.Evaluate(); }));
    }
  });
  return scores;
}

TEST(Network, GivesTheSameNumbersOnEveryInstructionSet) {
  const std::vector<LogOdds> expected = ScoresOfManyMoves();
  const std::vector<int64_t> targets = network::InstructionSets();
  ASSERT_THAT(targets, testing::Contains(testing::AnyOf(HWY_SCALAR, HWY_EMU128)));
  for (const int64_t target : targets) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(network::InstructionSetInUse(), target);
    EXPECT_TRUE(ScoresOfManyMoves() == expected) << hwy::TargetName(target);
    hwy::SetSupportedTargetsForTest(0);
  }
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
