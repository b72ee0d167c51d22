#include "engine/player/luck.h"

#include <algorithm>

#include "engine/hands/dealer.h"
#include "engine/player/levels.h"
#include "engine/search/search.h"

namespace sequence {
namespace {

View BeforeDrawing(const Rules& rules, View view, const Cards& drawn) {
  view.hand.Remove(drawn);
  for (const Card card : drawn.distinct())
    view.unseen.Add(card,
                    std::min(drawn.Count(card), rules.layout.deck().Count(card) - view.unseen.Count(card)));
  return view;
}

View Drawing(View view, const Cards& cards) {
  view.hand.Add(cards);
  view.unseen.Remove(cards);
  return view;
}

}  // namespace

Luck LuckOf(const Rules& rules, const View& view, const Cards& drawn) {
  Luck luck;
  if (drawn.size() == 0) return luck;
  const HiddenHands hands = HiddenHands::OfOthers(rules, view);
  const auto chance_with = [&](const View& holder) {
    const Ratings ratings = RateMoves(rules, holder, hands, QuickSettings());
    luck.nodes += ratings.stats.nodes;
    return ratings.moves.front().win_probability;
  };
  const View before = BeforeDrawing(rules, view, drawn);
  const double real = chance_with(view);
  double weights = 0;
  const auto compare = [&](const Cards& cards, double weight) {
    luck.gain += weight * (real - chance_with(Drawing(before, cards)));
    weights += weight;
  };

  if (drawn.size() == 1) {
    // The deck has what the other hands have not: fewer jacks than its share, and more cards that matter.
    const Team next = view.position.After(view.position.to_move);
    for (const Card card : before.unseen.distinct()) {
      const double held = (view.players - 1) * hands.ChanceOfCopy(next, card, before.unseen.size());
      Cards one;
      one.Add(card);
      compare(one, before.unseen.Count(card) * std::max(1 - held, 0.01));
    }
  } else {
    Dealer dealer(before.unseen, std::min(drawn.size(), before.unseen.size()), MixWithView(0, view));
    dealer.AddHand();
    for (int deal = 0; deal < kSampledHands; ++deal) compare(dealer.Sample(deal).hands[0], 1);
  }
  luck.gain /= weights;
  return luck;
}

int64_t LuckBudget(const Cards& drawn) {
  const int hands = drawn.size() == 0 ? 0 : 1 + (drawn.size() == 1 ? kCards : kSampledHands);
  return hands * NodeBudget(QuickSettings(), 0);
}

}  // namespace sequence
