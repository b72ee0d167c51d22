// Samples deals of the unseen cards.
#pragma once

#include <array>
#include <cstdint>

#include "engine/hands/hidden_hands.h"
#include "engine/rules/card.h"
#include "engine/rules/position.h"
#include "engine/rules/static_vector.h"

namespace sequence {

struct Deal {
  std::array<Cards, kMaxPlayers> hands;
  std::array<uint8_t, kMaxDeckSize> deck;  // drawn from the back
  int deck_size = 0;
};

class Dealer {
 public:
  Dealer(const Cards& unseen, int hand_size, uint64_t seed)
      : unseen_(unseen), hand_size_(hand_size), seed_(seed) {}

  // There must be cards enough for it. Hands are dealt in this order, and the earlier keep closer to their
  // odds.
  void AddHand(const HandOdds& odds = kEvenOdds);

  // The same for the same number. Within each batch of kDealsPerBatch, every card goes to the first hand
  // about as often as it should, so a few deals are as telling as many independent ones.
  Deal Sample(int number) const;

  static constexpr int kDealsPerBatch = 12;

 private:
  Cards unseen_;
  int hand_size_;
  uint64_t seed_;
  StaticVector<std::array<int16_t, kCards>, kMaxPlayers> weights_;
};

}  // namespace sequence
