// The opponent: it chooses a move from a player's view, or reviews one. The same arguments give the same
// answer on every machine, unless `stop` cuts the search short. Safe to call from many threads.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/eval/cell_values.h"
#include "engine/rules/moves.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"
#include "engine/search/rating.h"

namespace sequence {

std::string_view DescriptionOf(Level level);

struct Options {
  Level level = Level::kMedium;
  int64_t seed = 0;
  // How many other moves to rate, up to kMaxAlternatives. It does not change the choice.
  int alternatives = 0;
  // Overrides of the level. A depth is 1 to kMaxDepth plies, or 0 for the level's own. Cell values steer only
  // their own evaluation, so giving them selects it, unless `evaluation` says otherwise.
  int depth = 0;
  std::optional<Evaluation> evaluation;
  std::optional<CellValues> cell_values;
};

// The most nodes that ChooseMove visits with these options. A node costs 0.3 to 1.5 microseconds.
int64_t NodeBudget(const Options& options);

struct Choice {
  RatedMove best;
  Reason reason = Reason::kBuilds;
  // Best first. A wild jack on a cell whose own card is in the hand is never among them.
  std::vector<RatedMove> alternatives;
  SearchStats stats;
};

// The game must not be over.
Choice ChooseMove(const Rules& rules, const View& view, const Options& options,
                  const ShouldStop& stop = NeverStop);

struct Review {
  RatedMove played;
  // What ChooseMove gives at the level, with a seed of 0; or `played`, if that is just as good.
  RatedMove best;
  // Where `best` is an exchange that keeps the turn: the best move that the present hand has after it.
  std::optional<RatedMove> then;
  // The win probability given away: never negative.
  double loss = 0;
  // By the loss, but to pass up a win is at least a mistake.
  Grade grade = Grade::kBest;
  SearchStats stats;
};

// The most nodes that ReviewMove visits.
int64_t ReviewBudget(Level level);

// `played` must be legal, and `level` kHard or kExpert.
Review ReviewMove(const Rules& rules, const View& view, const Move& played, Level level,
                  const ShouldStop& stop = NeverStop);

}  // namespace sequence
