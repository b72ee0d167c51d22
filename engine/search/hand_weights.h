// How likely a hidden hand is to hold each unseen card, as weights for sampling.
//
// A hand is not a fair sample of the unseen cards. Players spend the cards that matter and keep the rest and
// the jacks, and one who has let a sequence go by is unlikely to hold a card for it.
#pragma once

#include <array>

#include "engine/rules/card.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence {

class HandWeights {
 public:
  // For a hand that has just been dealt.
  explicit HandWeights(const Cards& unseen);
  // For the next player of `team`.
  HandWeights(const Rules& rules, const View& view, Team team);
  // For all hands but the mover's together: the mean of their own weights.
  static HandWeights OfOtherPlayers(const Rules& rules, const View& view);

  const Cards& unseen() const { return unseen_; }
  // Of one copy, beside the others.
  int Of(Card card) const { return weights_[card]; }
  // Of every unseen copy.
  int total() const { return total_; }

  // That a hand of that size holds any of `cards`.
  double ChanceOfAny(const CardSet& cards, int hand_size) const;

 private:
  void Set(Card card, int weight);

  Cards unseen_;
  std::array<int, kCards> weights_{};
  int total_ = 0;
};

}  // namespace sequence
