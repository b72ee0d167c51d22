#include "engine/search/dealer.h"

#include "engine/search/hypergeometric.h"
#include "gtest/gtest.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

// Of every hand but the mover's.
Dealer DealerFor(const View& view, const Rules& rules = {}) {
  return {HandWeights::OfOtherPlayers(rules, view), view.players - 1, OtherHandSize(view), 1};
}

TEST(HandWeights, OfAFreshDealGiveTheHypergeometricChance) {
  const double none = static_cast<double>(Hypergeometric(kDeckSize, 7).ChanceOfNone(6)) / kCertain;
  EXPECT_NEAR(HandWeights(Cards::BothDecks()).ChanceOfAny({kWildJack, BoardCard('5', 'H')}, 7), 1 - none,
              1e-6);
}

TEST(Dealer, DealsEachUnseenCardOnceAndFillsEveryHand) {
  Random random(1);
  ForRandomPositions(40, 13, [&](const Table& table) {
    const View view = table.MoverView();
    const Deal deal = DealerFor(view, table.rules()).Sample(random.Below(100));
    Cards all;
    for (int i = 0; i < deal.deck_size; ++i) all.Add(deal.deck[i]);
    for (int seat = 0; seat < view.players - 1; ++seat) {
      EXPECT_EQ(deal.hands[seat].size(), OtherHandSize(view));
      all.Add(deal.hands[seat]);
    }
    EXPECT_TRUE(all == view.unseen);
  });
}

TEST(Dealer, SeldomDealsTheCardThatARivalWouldHavePlayed) {
  const View view = Holding(FromDiagram(R"(
      * X . X . . X . X *
      . . . . . . . . . .
      . X . . O . . O . .
      X O O O O . . . . .
      . . . . . . . . X .
      . O . . . . O . . X)"),
                            "9D KS 7S 6H AD 4D QS");
  const Dealer dealer = DealerFor(view);
  int finishers = 0;
  int idlers = 0;
  for (int number = 0; number < 1200; ++number) {
    finishers += dealer.Sample(number).hands[0].Count(BoardCard('3', 'C'));
    idlers += dealer.Sample(number).hands[0].Count(BoardCard('A', 'C'));
  }
  EXPECT_GT(finishers, 0);
  EXPECT_LT(2 * finishers, idlers);
}

TEST(Dealer, ReadsFromTheLastCardWhetherARivalHasPassedUpAWin) {
  // O needs cell 35. Its last chip was either part of that line, 5C, or elsewhere, 7D.
  View view = Holding(FromDiagram(R"(
      * X . X . . X . X *
      . . . . . . . . . .
      . X . . . . . O . .
      X O O O O . . . . .
      . . . . X . X . X .
      . . . . . O O O O O)"),
                      "9D KS 7S 6H AD 4D QS");
  const auto wild_jacks = [&](Card last_card) {
    view.last_card = last_card;
    const Dealer dealer = DealerFor(view);
    int count = 0;
    for (int number = 0; number < 600; ++number) count += dealer.Sample(number).hands[0].Count(kWildJack);
    return count;
  };
  EXPECT_LT(4 * wild_jacks(BoardCard('7', 'D')), wild_jacks(BoardCard('5', 'C')));
}

}  // namespace
}  // namespace sequence
