// Spends rollouts where they can change the choice: moves are played out in batches, and one drops out once
// it is too far behind to catch up.
#pragma once

#include <span>

#include "engine/search/budget.h"
#include "engine/search/quick_move.h"
#include "engine/search/rollouts.h"

namespace sequence {

inline constexpr int kMaxContenders = 8;

// `moves`, kMaxContenders at most, come with their one-ply scores, best first. The winner is swapped to the
// front and given its new score; the others keep theirs. False if the budget allowed not even one batch.
bool EliminateSuccessively(Rollouts& rollouts, Budget& budget, std::span<ScoredMove> moves);

// Gives `others`, which come with one-ply scores, new ones on the winner's scale: each is as far behind as it
// was over the same `deals`. `static_score` is the winner's one-ply score.
void RateAgainst(Rollouts& rollouts, Budget& budget, const ScoredMove& winner, Score static_score, int deals,
                 std::span<ScoredMove> others);

}  // namespace sequence
