#include "engine/search/dealer.h"

#include <algorithm>
#include <optional>
#include <span>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/rules/last_turn.h"
#include "engine/rules/moves.h"
#include "engine/rules/random.h"

namespace sequence {
namespace {

// The odds that a card is held, in percent of an idle card's, as counted in HARD's self-play.
constexpr int kIdle = 100;
constexpr int kDead = 16;
constexpr int kWild = 135;
constexpr int kRemover = 110;

// By the most that the card would have gained its holder before the last chip was placed.
int OddsOfPlain(LogOdds gain) {
  struct Step {
    LogOdds below;
    int odds;
  };
  constexpr std::array<Step, 7> kSteps = {
      {{3000, kIdle}, {4200, 88}, {6000, 74}, {8500, 61}, {12000, 46}, {17000, 36}, {24000, 28}}};
  const auto step = std::ranges::find_if(kSteps, [&](Step each) { return gain < each.below; });
  return step == kSteps.end() ? 25 : step->odds;
}

// For the previous player, where it let a sequence go by that the card would have made or stopped.
std::optional<int> OddsIfPassedOver(const Rules& rules, const Position& position, const LastTurn& turn,
                                    Card card) {
  const auto would_win = [&](Team team) { return SequencesNeeded(rules, position, team) == 1; };
  const Team previous = (position.to_move + position.teams - 1) % position.teams;
  if (card == kWildJack && !turn.not_completed.empty()) return would_win(previous) ? 17 : 70;
  if (card == kRemovingJack && !turn.not_blocked.empty()) return would_win(position.to_move) ? 22 : 40;
  if (rules.layout.CellsOf(card).Intersects(turn.not_completed | turn.not_blocked)) return 16;
  return std::nullopt;
}

// Hands start as a fair sample, and have drifted all the way after this many turns each.
constexpr int kTurnsToDrift = 3;

// What the next player saw before the last chip was placed, but for its hand.
View EarlierViewOfNextPlayer(const View& view, const LastTurn& turn) {
  View earlier = {view.position, view.players, {}, view.unseen};
  for (const Card card : view.hand.distinct()) earlier.unseen.Add(card, view.hand.Count(card));
  for (CellSet& chips : earlier.position.chips) chips -= turn.placed - view.position.locked;
  earlier.position.to_move = view.position.After(view.position.to_move);
  return earlier;
}

}  // namespace

Dealer::Dealer(const Rules& rules, const View& view, uint64_t seed) : view_(view), seed_(seed) {
  const LastTurn turn = LastTurnOf(rules, view);
  const View earlier = EarlierViewOfNextPlayer(view, turn);
  const CellValueEvaluator evaluator(rules, earlier);
  const bool exchanges =
      rules.dead_cards == DeadCards::kOnePerTurn || rules.dead_cards == DeadCards::kUnlimited;
  const auto usual_odds = [&](Card card) {
    if (IsJack(card)) return card == kWildJack ? kWild : kRemover;
    if (exchanges && IsDead(rules, earlier.position, card)) return kDead;
    LogOdds gain = 0;
    for (const Cell cell : TargetsOf(rules, earlier.position, card))
      gain = std::max(gain, evaluator.GainOfPlacing(earlier.position.to_move, cell));
    return OddsOfPlain(gain);
  };

  const int turns = std::min(view.position.Taken().size() / view.players, kTurnsToDrift);
  for (const Card card : view.unseen.distinct()) {
    int odds = usual_odds(card);
    // All hands are dealt by the same odds, and the previous player's is only one of them.
    odds += (OddsIfPassedOver(rules, view.position, turn, card).value_or(odds) - odds) / (view.players - 1);
    odds_[card] = kIdle + (odds - kIdle) * turns / kTurnsToDrift;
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
