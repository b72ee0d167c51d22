#include "engine/search/dealer.h"

#include "gtest/gtest.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

TEST(Dealer, DealsEachUnseenCardOnceAndFillsEveryHand) {
  Random random(1);
  ForRandomPositions(40, 13, [&](const Table& table) {
    const View view = table.MoverView();
    const Deal deal = Dealer(table.rules(), view, 1).Sample(random.Below(100));
    Cards all;
    for (int i = 0; i < deal.deck_size; ++i) all.Add(deal.deck[i]);
    for (int seat = 1; seat < view.players; ++seat) {
      EXPECT_EQ(deal.hands[seat].size(), OtherHandSize(view));
      for (const Card card : deal.hands[seat].distinct()) all.Add(card, deal.hands[seat].Count(card));
    }
    EXPECT_TRUE(all == view.unseen);
    EXPECT_TRUE(deal.hands[0] == view.hand);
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
  const Dealer dealer({}, view, 1);
  int finishers = 0;
  int idlers = 0;
  for (int number = 0; number < 1200; ++number) {
    finishers += dealer.Sample(number).hands[1].Count(BoardCard('3', 'C'));
    idlers += dealer.Sample(number).hands[1].Count(BoardCard('A', 'C'));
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
    const Dealer dealer({}, view, 1);
    int count = 0;
    for (int number = 0; number < 600; ++number) count += dealer.Sample(number).hands[1].Count(kWildJack);
    return count;
  };
  EXPECT_LT(4 * wild_jacks(BoardCard('7', 'D')), wild_jacks(BoardCard('5', 'C')));
}

}  // namespace
}  // namespace sequence
