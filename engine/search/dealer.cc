#include "engine/search/dealer.h"

#include <algorithm>
#include <span>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/rules/moves.h"
#include "engine/rules/random.h"

namespace sequence {
namespace {

// These odds are in percent of a fair sample's, as counted in the next player's hand in HARD's self-play.
constexpr int kFair = 100;
constexpr int kWildOdds = 145;
constexpr int kRemoverOdds = 105;
constexpr int kDeadOdds = 30;

// By the gain of the card's better cell.
int OddsOfPlain(LogOdds gain) {
  struct Step {
    LogOdds below;
    int odds;
  };
  constexpr std::array<Step, 7> kSteps = {
      {{3000, 135}, {4200, 125}, {6000, 112}, {8500, 95}, {12000, 74}, {17000, 63}, {24000, 53}}};
  const auto step = std::ranges::find_if(kSteps, [&](Step each) { return gain < each.below; });
  return step == kSteps.end() ? 35 : step->odds;
}

// Hands start as a fair sample, and have drifted all the way after this many turns each.
constexpr int kTurnsToDrift = 8;

}  // namespace

Dealer::Dealer(const Rules& rules, const View& view, uint64_t seed) : view_(view), seed_(seed) {
  const Position& position = view.position;
  const CellValueEvaluator evaluator(rules, view);
  const int turns = std::min(position.Taken().size() / view.players, kTurnsToDrift);
  for (const Card card : view.unseen.distinct()) {
    int odds = card == kWildJack ? kWildOdds : kRemoverOdds;
    if (!IsJack(card)) {
      LogOdds gain = 0;
      for (const Cell cell : TargetsOf(rules, position, card)) {
        gain = std::max(gain, -evaluator.GainOfPlacing(position.After(position.to_move), cell));
      }
      const bool exchanged_by_now =
          IsDead(rules, position, card) && rules.dead_cards <= DeadCards::kUnlimited;
      odds = exchanged_by_now ? kDeadOdds : OddsOfPlain(gain);
    }
    odds_[card] = kFair + (odds - kFair) * turns / kTurnsToDrift;
    total_odds_ += odds_[card] * view.unseen.Count(card);
  }
}

Deal Dealer::Sample(int number) const {
  std::array<uint8_t, kDeckSize> unseen;
  int size = 0;
  for (const Card card : view_.unseen.distinct()) {
    for (int copy = 0; copy < view_.unseen.Count(card); ++copy) unseen[size++] = card;
  }
  Random random(Mix(seed_, number / kDealsPerShuffle));
  random.Shuffle(std::span(unseen.data(), size));

  // Systematic sampling: the cards lie end to end, each as long as its odds, and those at evenly spaced
  // points are dealt. The points move on a little with each deal of the run.
  const int turn = number % kDealsPerShuffle;
  const int others = view_.players - 1;
  const int wanted = others * OtherHandSize(view_);
  Deal deal;
  deal.hands[0] = view_.hand;
  int dealt = 0;
  int reach = (turn * total_odds_ + random.Below(total_odds_)) / kDealsPerShuffle;
  for (const Card card : std::span(unseen.data(), size)) {
    reach += odds_[card] * wanted;
    if (reach >= total_odds_) {
      reach -= total_odds_;
      deal.hands[1 + dealt++ % others].Add(card);
    } else {
      deal.deck[deal.deck_size++] = card;
    }
  }
  // Where the hands take nearly everything, a card can cover two points and leave them short.
  while (dealt < wanted) deal.hands[1 + dealt++ % others].Add(deal.deck[--deal.deck_size]);

  const std::span deck(deal.deck.data(), deal.deck_size);
  std::ranges::rotate(deck, deck.begin() + turn * deal.deck_size / kDealsPerShuffle);
  return deal;
}

}  // namespace sequence
