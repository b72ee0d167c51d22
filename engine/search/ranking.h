// One whole search: the shortlist, the deeper search, and the rating of other moves on the same scale.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/search/quick_move.h"
#include "engine/search/settings.h"

namespace sequence {

// `chance` is the network's score, where the search's own is not a probability.
inline RatedMove Rated(const Move& move, Score score, Score chance) {
  return {move, static_cast<double>(score) / kWon, WinProbabilityOf(chance)};
}

// What to rate besides the best move. This comes after the choice and cannot change it.
struct ExtraMoves {
  int alternatives = 0;
  // Rated in place of alternatives. It must end the turn.
  std::optional<Move> move;
};

struct Ranking {
  ScoredMove best;
  // Best first. One may come out above `best`, whose search it was not part of.
  std::vector<ScoredMove> others;
  SearchStats stats;
};

// The nodes that rating one more move may take, beyond the budget for choosing.
int64_t NodesPerExtraMove(const SearchSettings& settings);

// Of the moves that end the turn.
Ranking RankMoves(const Rules& rules, const View& view, const SearchSettings& settings, int64_t seed,
                  const ExtraMoves& extras, const ShouldStop& stop);

}  // namespace sequence
