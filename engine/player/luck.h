// The luck of a deal or a draw, as GNU Backgammon measures that of a roll.
#pragma once

#include <cstdint>

#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

struct Luck {
  double gain = 0;
  int64_t nodes = 0;
};

// The mover's win probability with its hand, less the mean with other cards in place of `drawn`, which are
// part of the hand. One card is set against every unseen card, and several against a sample.
Luck LuckOf(const Rules& rules, const View& view, const Cards& drawn);

// The most nodes that this visits.
int64_t LuckBudget(const Cards& drawn);

}  // namespace sequence
