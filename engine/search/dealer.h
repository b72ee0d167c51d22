// Samples deals of the unseen cards.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/card.h"
#include "engine/rules/position.h"
#include "engine/search/hand_weights.h"

namespace sequence {

struct Deal {
  std::array<Cards, kMaxPlayers - 1> hands;
  std::array<uint8_t, kDeckSize> deck;  // drawn from the back
  int deck_size = 0;
};

class Dealer {
 public:
  // There must be cards enough for that many hands.
  Dealer(const HandWeights& weights, int hands, int hand_size, uint64_t seed)
      : weights_(weights), hands_(hands), hand_size_(hand_size), seed_(seed) {}

  // The same for the same number. Within each batch of kDealsPerBatch, every card goes to the hands about as
  // often as it should, so a few deals are as telling as many independent ones.
  Deal Sample(int number) const;

  static constexpr int kDealsPerBatch = 12;

 private:
  HandWeights weights_;
  int hands_;
  int hand_size_;
  uint64_t seed_;
};

}  // namespace sequence
