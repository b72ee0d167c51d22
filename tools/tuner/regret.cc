#include "tools/tuner/regret.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/eval/learned_evaluator.h"
#include "engine/player/choice.h"
#include "engine/search/candidates.h"
#include "engine/search/exchange.h"
#include "engine/search/search.h"
#include "tools/support/parallel.h"
#include "tools/table/positions.h"

namespace sequence::tuner {

RegretMeter::RegretMeter(int positions, uint64_t seed) {
  const auto hard = [](const Table& table, Random&) {
    return ChooseMove(table.rules(), table.MoverView(), {.level = Level::kHard}).best.move;
  };
  for (const auto& [seating, percent] : {std::pair{Seating{2, 2}, 80}, {{4, 2}, 10}, {{3, 3}, 10}}) {
    const Rules rules = PrintedRules(seating.teams);
    for (const Table& table :
         PositionsFromPlay(rules, seating, positions / 100 * percent, 0, 3, seed, hard)) {
      Example example{table.MoverView(), {}};
      if (MayPass(rules, example.view.position, example.view.hand) || FreeExchange(rules, example.view))
        continue;
      SearchState<LearnedEvaluator> state(rules, example.view);
      const Shortlist candidates = HandCandidates(state, kEveryMove);
      for (const Candidate each : candidates.best()) {
        const Move move = PlayAt(rules, example.view.position, each.card(), each.cell());
        example.chances[each.cell()] = static_cast<float>(WinProbabilityOf(state.StaticScore(move)));
      }
      examples_.push_back(example);
    }
  }
}

double RegretMeter::Measure(const Weights& weights, int depth, int threads) const {
  const LineWorth worth(weights);
  SearchSettings settings = SettingsFor({.depth = depth});
  settings.line_worth = &worth;
  settings.line_weights = LineWeights(DefaultCellValues(), weights);
  const std::array<Rules, 2> rules = {PrintedRules(2), PrintedRules(3)};
  std::vector<double> regrets(examples_.size());
  InParallel(std::ssize(examples_), threads, [&](int64_t i) {
    const auto& [view, chances] = examples_[i];
    const Move move = RateMoves(rules[view.position.teams - 2], view, settings).moves.front().move;
    regrets[i] = std::ranges::max(chances) - chances[move.cell];
  });
  return std::accumulate(regrets.begin(), regrets.end(), 0.0) / static_cast<double>(regrets.size());
}

}  // namespace sequence::tuner
