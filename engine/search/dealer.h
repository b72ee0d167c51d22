// Samples deals of the unseen cards.
//
// A hand is not a fair sample of them. Players spend the cards that matter and keep the rest and the jacks,
// so a card that would finish a line is held a sixth as often as an idle one, and so is a jack that
// would have won.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/card.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

struct Deal {
  std::array<Cards, kMaxPlayers> hands;  // in turn order, the player's own first
  std::array<uint8_t, kDeckSize> deck;   // drawn from the back
  int deck_size = 0;
};

class Dealer {
 public:
  Dealer(const Rules& rules, const View& view, uint64_t seed);

  // The same for the same number. Within each run of kDealsPerShuffle, every card goes to the hands about as
  // often as it should, so a few deals are as telling as many independent ones.
  Deal Sample(int number) const;

  static constexpr int kDealsPerShuffle = 12;

 private:
  const View& view_;
  uint64_t seed_;
  // How likely a copy of each card is to be in a hand, beside the others.
  std::array<int, kCards> odds_{};
  int total_odds_ = 0;
};

}  // namespace sequence
