// The one entry of the search. Choosing a move, listing others, reviewing one and assessing a position all
// read its result.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/hands/hidden_hands.h"
#include "engine/rules/rules.h"
#include "engine/rules/static_vector.h"
#include "engine/rules/view.h"
#include "engine/search/rating.h"
#include "engine/search/settings.h"

namespace sequence {

// What to rate besides the best move that ends the turn. Asking changes neither that move nor its rating.
struct ExtraMoves {
  // The next best, up to kMaxAlternatives. No card gets a third move while another has one left, unless it
  // makes a sequence.
  int alternatives = 0;
  // Any legal move.
  std::optional<Move> move;
};

struct Ratings {
  // Best first, and never empty. An exchange that keeps the turn comes first unless a move wins, with the
  // best move of the present hand behind it. A move that took no part in the choice is never ahead of the
  // chosen one, and level with it only if both win.
  StaticVector<RatedMove, kMaxRatedMoves> moves;
  SearchStats stats;
};

// The game must not be over. `seed` drives the deals, and unless it is 0, settles close calls.
Ratings RateMoves(const Rules& rules, const View& view, const SearchSettings& settings, int64_t seed = 0,
                  const ExtraMoves& extras = {}, const ShouldStop& stop = NeverStop);
// The same where the hands of that table have been read already.
Ratings RateMoves(const Rules& rules, const View& view, const HiddenHands& hands,
                  const SearchSettings& settings, int64_t seed = 0, const ExtraMoves& extras = {},
                  const ShouldStop& stop = NeverStop);

// The most nodes that RateMoves visits, in any position, with that many extra moves.
int64_t NodeBudget(const SearchSettings& settings, int extra_moves);

}  // namespace sequence
