// Spends rollouts where they can change the choice: moves run side by side, and one drops out once it is too
// far behind to catch up.
#pragma once

#include <span>

#include "engine/search/budget.h"
#include "engine/search/quick_move.h"
#include "engine/search/rollouts.h"

namespace sequence {

inline constexpr int kMaxRacers = 8;

// `moves`, kMaxRacers at most, come with their one-ply values, best first. The winner is swapped to the front
// and given its new value; the others keep theirs. False if the budget allowed not even one lap.
bool EliminateSuccessively(Rollouts& rollouts, Budget& budget, std::span<ScoredMove> moves);

// Gives `others`, which come with one-ply values, new ones on the winner's scale: each is as far behind as it
// was over the same `deals`. `first_look` is the winner's one-ply value.
void RateAgainst(Rollouts& rollouts, Budget& budget, const ScoredMove& winner, Score first_look, int deals,
                 std::span<ScoredMove> others);

}  // namespace sequence
