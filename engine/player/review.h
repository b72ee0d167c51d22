// The review of a move: what it gave away beside the best one.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/rules/rules.h"
#include "engine/rules/view.h"
#include "engine/search/rating.h"

namespace sequence {

struct Review {
  RatedMove played;
  // What ChooseMove gives at the level, with a seed of 0; or `played`, if that is just as good.
  RatedMove best;
  // Where `best` is an exchange that keeps the turn: the best move that the present hand has after it.
  std::optional<RatedMove> then;
  // Between the two moves' chances as they were rated, and the win probability given away. Never negative.
  double gap = 0;
  double loss = 0;
  // The played move would have been as good as the best, had it not cost a jack.
  bool wastes_jack = false;
  // By the loss, but to pass up a win is at least a mistake.
  Grade grade = Grade::kBest;
  SearchStats stats;
};

// The most nodes that ReviewMove visits.
int64_t ReviewBudget(Level level);

// `played` must be legal, and `level` kHard or kExpert.
Review ReviewMove(const Rules& rules, const View& view, const Move& played, Level level,
                  const ShouldStop& stop = NeverStop);

// The moves that look worst to the network are partly those that it misjudges, and more so at the tables that
// it has seen less of. Played out, the first points of a gap that it sees at one ply cost a share of
// themselves: in thousandths, the usual one times each of the others that applies. `sequence-fit losses` fits
// them.
struct GapShares {
  int usual;
  int partners;
  int three_teams;
  int longer_game;
  int other_house_rules;
};
const GapShares& FittedGapShares();
double LossOfGap(double gap, const GapShares& shares, const Rules& rules, Seating seating);

}  // namespace sequence
