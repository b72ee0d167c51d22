#include <algorithm>

#include "engine/player/levels.h"
#include "engine/player/opponent.h"
#include "engine/player/reason.h"
#include "engine/search/search.h"

namespace sequence {

Choice ChooseMove(const Rules& rules, const View& view, const Options& options, const ShouldStop& stop) {
  const auto [moves, stats] = RateMoves(rules, view, SettingsFor(options), options.seed,
                                        {.alternatives = options.alternatives}, stop);
  const auto others = moves.begin() + 1;
  return {.best = moves.front(),
          .reason = ReasonFor(rules, view.position, moves.front().move),
          .alternatives = {others, others + std::min<ptrdiff_t>(options.alternatives, moves.end() - others)},
          .stats = stats};
}

int64_t NodeBudget(const Options& options) { return NodeBudget(SettingsFor(options), options.alternatives); }

}  // namespace sequence
