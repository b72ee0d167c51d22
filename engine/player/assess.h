// How a game stands for an onlooker, who sees no hand.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

// An empty cell on which a team's chip would make a sequence.
struct Threat {
  Team team = kNoTeam;
  Cell cell = kNoCell;
  Line line = 0;
  bool wins = false;
  // That the team's next player holds a card for it.
  double chance = 0;
};

// In each of these the view has no hand, so every hand is among its unseen cards.

// By team and then cell.
std::vector<Threat> ThreatsIn(const Rules& rules, const View& view);

// By team, summing to 1: the mean, over sampled hands, of what a team's next player would make of its
// chances.
std::vector<double> PublicWinProbabilities(const Rules& rules, const View& view);

// The most nodes that this visits.
int64_t AssessBudget();

}  // namespace sequence
