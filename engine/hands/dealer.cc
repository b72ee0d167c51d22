#include "engine/hands/dealer.h"

#include <algorithm>
#include <cassert>
#include <span>

#include "engine/rules/random.h"

namespace sequence {

void Dealer::AddHand(const HandOdds& odds) {
  auto& weights = weights_.emplace_back();
  for (Card card = 0; card < kCards; ++card)
    weights[card] = static_cast<int16_t>(std::clamp(256 * odds[card], 1.0F, 32767.0F));
}

Deal Dealer::Sample(int number) const {
  assert(hand_size_ * std::ssize(weights_) <= unseen_.size());
  Deal deal;
  for (const Card card : unseen_.distinct()) {
    for (int copy = 0; copy < unseen_.Count(card); ++copy) deal.deck[deal.deck_size++] = card;
  }
  Random random(Mix(seed_, number / kDealsPerBatch));
  random.Shuffle(std::span(deal.deck.data(), deal.deck_size));

  // Systematic sampling: the cards lie end to end, each as long as its weight, and those at evenly spaced
  // points are dealt. The points move on a little with each deal of the batch.
  const int index = number % kDealsPerBatch;
  for (size_t seat = 0; seat < weights_.size() && hand_size_ > 0; ++seat) {
    const std::span cards(deal.deck.data(), std::exchange(deal.deck_size, 0));
    Cards& hand = deal.hands[seat];
    int total = 0;
    for (const Card card : cards) total += weights_[seat][card];
    int reach = (index * total / kDealsPerBatch + random.Below(total)) % total;
    for (const Card card : cards) {
      reach += weights_[seat][card] * hand_size_;
      if (reach >= total) {
        reach -= total;
        hand.Add(card);
      } else {
        deal.deck[deal.deck_size++] = card;
      }
    }
    // A card can cover two points, and leave the hand short.
    while (hand.size() < hand_size_) hand.Add(deal.deck[--deal.deck_size]);
    assert(hand.size() == hand_size_);
  }

  const auto top = deal.deck.begin();
  std::rotate(top, top + index * deal.deck_size / kDealsPerBatch, top + deal.deck_size);
  return deal;
}

}  // namespace sequence
