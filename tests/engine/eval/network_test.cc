#include "engine/eval/network.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "engine/eval/learned_evaluator.h"
#include "engine/eval/weights_file.h"
#include "engine/player/choice.h"
#include "engine/rules/sequences.h"
#include "engine/search/state.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_network.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

std::vector<Pattern> PatternsOf(const network::Input& input) {
  return {input.patterns.begin(), input.patterns.begin() + input.board->lines()};
}

// What differs between two inputs' patterns or states.
std::vector<network::Change> Changes(const auto& before, const auto& after) {
  std::vector<network::Change> changes;
  for (size_t at = 0; at < before.size(); ++at) {
    if (before[at] != after[at]) changes.push_back({static_cast<uint16_t>(at), before[at], after[at]});
  }
  return changes;
}

#if defined(__x86_64__) && !defined(__clang__) && !defined(__SSSE3__)
TEST(Network, FindsTheInstructionSetsThatTheCompilersRuntimeDoes) {
  const auto sets = {true, __builtin_cpu_supports("ssse3") != 0, __builtin_cpu_supports("avx2") != 0,
                     __builtin_cpu_supports("avx512bw") != 0};
  EXPECT_EQ(std::ssize(network::SupportedKernels()), std::ranges::count(sets, true));
}
#endif

TEST(Network, EveryInstructionSetGivesTheModelsNumbers) {
  std::optional<network::Input> previous;
  ForRandomPositions(12, 4, [&](const Table& table) {
    const View view = table.MoverView();
    const network::Parameters weights = network::Trained(view.position.teams);
    const HiddenHands hands(table.rules(), view);
    LearnedEvaluator evaluator(table.rules(), view);
    evaluator.Evaluate(view, hands);
    const network::Input& input = evaluator.input();
    const LogOdds expected = model::NetworkOutput(weights, input);
    for (const network::Kernels* kernels : network::SupportedKernels()) {
      network::CellSums sums;
      kernels->accumulate(weights, input, sums);
      EXPECT_EQ(kernels->output(weights, input, sums), expected);
      if (!previous || previous->board != input.board) continue;
      kernels->accumulate(weights, *previous, sums);
      kernels->replace(weights, *input.board, Changes(PatternsOf(*previous), PatternsOf(input)),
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
        LearnedEvaluator fresh(table.rules(), table.MoverView());
        fresh.Update(state.view(), table.rules().board().card_cells());
        EXPECT_EQ(state.Evaluate(), fresh.Evaluate(state.view(), state.hands()));
        // Only the marks depend on the view that it started from.
        View as_mover = state.view();
        as_mover.position.to_move = state.team();
        EXPECT_EQ(PatternsOf(fresh.input()), PatternsOf(LearnedEvaluator(table.rules(), as_mover).input()));
        network::CellSums sums;
        network::FastestKernels().accumulate(network::Trained(as_mover.position.teams), fresh.input(), sums);
        EXPECT_TRUE(std::equal(sums.cells.begin(), sums.cells.begin() + kCells, fresh.sums().cells.begin()));
        return 0;
      });
    }
  });
}

double ChanceAfter(const View& view, Card card, Cell cell, const Rules& rules = {}) {
  SearchState<LearnedEvaluator> state(rules, view);
  return WinProbabilityOf(state.StaticScore(PlayAt(rules, view.position, card, cell)));
}

TEST(Network, EachWildJackKeptIsBetterThanTheLast) {
  Position position;
  position.chips = {CellSet{33, 54}, CellSet{66, 27}};
  double chance = 0;
  for (const char* hand : {"5H 9D KS 3C 8S 2D QC", "5H 9D KS 3C 8S 2D wild", "5H 9D KS 3C 8S wild wild",
                           "5H 9D KS 3C wild wild wild", "5H 9D KS wild wild wild wild"}) {
    const double before =
        std::exchange(chance, ChanceAfter(Holding(position, hand), BoardCard('5', 'H'), 44));
    EXPECT_GT(chance, before) << hand;
  }
  EXPECT_GT(chance, 0.85);
}

TEST(Network, FearsAFourLessOnceItsOwnerHasPassedItOver) {
  Position position;
  position.chips = {CellSet{40, 18, 27, 72, 63}, CellSet{41, 42, 43, 44, 85}};
  const auto chance_after = [&](Cell last) {
    View view = Holding(position, "2S 9D KS 3C 8S 2D QC");
    view.discards.push_back(static_cast<int8_t>(Layout::Classic().CardAt(last)));
    return ChanceAfter(view, BoardCard('2', 'S'), 1);
  };
  EXPECT_GT(chance_after(85), chance_after(44) + 0.02);
}

TEST(Network, NearlyAlwaysFearsAFourLessOnceItsCardsAreDiscarded) {
  const Rules rules;
  const auto choose = [&](const View& view) { return ChooseMove(rules, view, {.level = Level::kHard}).best; };
  int fours = 0;
  int feared_less = 0;
  for (int game = 0; game < 100; ++game) {
    for (Table table(rules, {}, game); !table.over();) {
      const View view = table.MoverView();
      const RatedMove best = choose(view);
      table.Play(best.move);
      if (best.move.cell == kNoCell || IsJack(best.move.card) || !best.move.sequences.empty()) continue;
      for (const Cell cell : CellsThatCompleteLines(rules, table.position())) {
        const Card card = rules.layout.CardAt(cell);
        if (view.hand.Has(card) || !view.unseen.Has(card) ||
            SequencesMadeAt(rules, table.position(), cell).empty())
          continue;
        View without = view;
        while (without.unseen.Has(card)) without.unseen.Remove(card);
        ++fours;
        feared_less += choose(without).score > best.score ? 1 : 0;
      }
    }
  }
  EXPECT_GT(fours, 500);
  EXPECT_GT(feared_less, 0.9 * fours);
}

TEST(Network, AFileGivesBackEveryWeight) {
  Random random(1);
  std::vector<int16_t> weights(network::kWeights);
  for (int i = 0; i < network::kWeights; ++i) {
    const bool is_near = i >= 100 && i / network::kWidth % 2 == 1;
    weights[i] = static_cast<int16_t>(is_near ? weights[i - 96] + random.Below(9) : random.Below(1 << 16));
  }
  std::vector<uint8_t> file = network::Pack(network::Parameters(weights));
  const auto unpacked = std::make_unique<network::Weights>();
  ASSERT_TRUE(network::Unpack(std::span(file).first<network::kFileBytes>(), *unpacked));
  EXPECT_TRUE(std::ranges::equal(*unpacked, weights));

  file[0] = 1;
  EXPECT_FALSE(network::Unpack(std::span(file).first<network::kFileBytes>(), *unpacked));
}

// Of `count` weights that are `stride` apart.
int Largest(network::Parameters weights, int first, int count, int stride) {
  int largest = 0;
  for (int i = 0; i < count; ++i) largest = std::max(largest, std::abs(weights[first + i * stride]));
  return largest;
}

TEST(Network, NoSumOfTheTrainedWeightsCanOverflow) {
  using network::kFirstRows, network::kPooled, network::kWidth;
  for (const network::Parameters weights : {network::Trained(2), network::Trained(3)}) {
    for (int column = 0; column < kPooled; ++column) {
      int most = kMaxLinesThrough * Largest(weights, column % kWidth, kPatterns, kWidth) +
                 Largest(weights, network::kStateRows + column % kWidth, network::kCellStates, kWidth);
      for (int context = 0; context < network::kContexts; ++context) {
        most += Largest(weights, network::RowOfContext(kFirstRows[context]) + column,
                        kFirstRows[context + 1] - kFirstRows[context], network::kContextWidth);
      }
      EXPECT_LE(most, INT16_MAX);
    }
    for (int unit = 0; unit < network::kHeads * network::kHidden; ++unit) {
      const int head = network::StartOf(static_cast<network::Head>(unit / network::kHidden));
      int64_t most = 0;
      for (const int weight : weights.subspan(head + unit % network::kHidden * kPooled, kPooled))
        most += int64_t{std::abs(weight)} * INT16_MAX;
      EXPECT_LE(most, INT32_MAX);
    }
  }
}

}  // namespace
}  // namespace sequence
