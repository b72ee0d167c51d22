#include "engine/player/choice.h"

#include <algorithm>
#include <optional>

#include "engine/eval/learned_evaluator.h"
#include "engine/player/levels.h"
#include "engine/player/reason.h"
#include "engine/search/quick_move.h"
#include "engine/search/ranking.h"
#include "engine/search/state.h"

namespace sequence {

Choice ChooseMoveWith(const Rules& rules, const View& view, const SearchSettings& settings, int64_t seed,
                      int alternatives, const ShouldStop& stop) {
  const Ranking ranking = RankMoves(rules, view, settings, seed, {.alternatives = alternatives}, stop);

  // Win probabilities always come from the network, so that they mean the same at every level.
  std::optional<SearchState<LearnedEvaluator>> network;
  if (settings.evaluation != Evaluation::kLearned || settings.handicap != Handicap())
    network.emplace(rules, view);
  const auto rate = [&](const ScoredMove& scored) {
    // A move that was rated after the choice may come out ahead of it, and is then shown level with it.
    const Score score = std::min(scored.score, ranking.best.score);
    return Rated(scored.move, score, network ? network->StaticScore(scored.move) : score);
  };

  Choice choice{.best = rate(ranking.best), .stats = ranking.stats};
  for (const ScoredMove& other : ranking.others) choice.alternatives.push_back(rate(other));

  // An exchange that keeps the turn is worth at least the best move after it.
  const std::optional<Move> exchange = FreeExchange(rules, view);
  if (exchange && ranking.best.score != kWon) {
    if (alternatives > 0) choice.alternatives.insert(choice.alternatives.begin(), choice.best);
    choice.alternatives.resize(std::min<size_t>(alternatives, choice.alternatives.size()));
    choice.best.move = *exchange;
  }
  choice.reason = ReasonFor(rules, view.position, choice.best.move);
  return choice;
}

Choice ChooseMove(const Rules& rules, const View& view, const Options& options, const ShouldStop& stop) {
  return ChooseMoveWith(rules, view, SettingsFor(options), options.seed, options.alternatives, stop);
}

}  // namespace sequence
