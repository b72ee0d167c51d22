// One whole search: the shortlist, the deeper state, and the rating of other moves on the same scale.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/player/opponent.h"
#include "engine/search/quick_move.h"
#include "engine/search/style.h"

namespace sequence {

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

// Of the moves that end the turn.
Ranking RankMoves(const Rules& rules, const View& view, const Style& style, int64_t seed,
                  const ExtraMoves& extras, const ShouldStop& stop);

}  // namespace sequence
