// The opponent's choice of a move, from a player's view. The same arguments give the same answer on every
// machine, unless `stop` cuts the search short. Safe to call from many threads.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/player/levels.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"
#include "engine/search/rating.h"

namespace sequence {

struct Choice {
  RatedMove best;
  // Best first, and none scores above `best`. A wild jack on a cell whose own card is in the hand is never
  // among them.
  std::vector<RatedMove> alternatives;
  SearchStats stats;
  // False where the dial has made it err.
  bool is_best = true;
};

// The game must not be over.
Choice ChooseMove(const Rules& rules, const View& view, const Options& options,
                  const ShouldStop& stop = NeverStop);

// With settings of the caller's own in place of SettingsFor(options), for trials.
Choice ChooseMove(const Rules& rules, const View& view, const Options& options,
                  const SearchSettings& settings, const ShouldStop& stop = NeverStop);

// The most nodes that ChooseMove visits with these options.
int64_t NodeBudget(const Options& options);
// What one of those nodes costs, in nodes of MEDIUM.
int NodeCost(const Options& options);

}  // namespace sequence
