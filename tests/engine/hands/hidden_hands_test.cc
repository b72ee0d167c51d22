#include "engine/hands/hidden_hands.h"

#include "engine/player/choice.h"
#include "engine/rules/sequences.h"
#include "gtest/gtest.h"
#include "tests/engine/support.h"
#include "tools/support/mean.h"

namespace sequence {
namespace {

TEST(HiddenHands, OfAFreshDealGiveTheHypergeometricChance) {
  const View view = Holding({}, "");
  double none = 1;
  for (int copy = 0; copy < 6; ++copy) none *= (104 - copy - 7.0) / (104 - copy);
  EXPECT_NEAR(HiddenHands({}, view).ChanceToFill(1, {44}, view.unseen), 1 - none, 1e-6);
}

// Three teams, of which the first makes a four on cells 0 to 3 and then plays idle cards.
float ChanceOfTheFourAfter(int turns) {
  const Rules rules = PrintedRules(3);
  constexpr std::array<Cell, 24> kPlayed = {1,  56, 27, 2,  85, 68, 3,  71, 93, 49, 18, 30,
                                            97, 52, 65, 80, 39, 12, 25, 94, 47, 63, 8,  76};
  View view = Holding({.teams = 3}, "");
  view.players = 3;
  for (const Cell cell : std::span(kPlayed).first(turns)) {
    const Card card = rules.layout.CardAt(cell);
    MakeMove(rules, view.position, PlayAt(rules, view.position, card, cell));
    view.unseen.Remove(card);
    view.discards.push_back(static_cast<int8_t>(card));
  }
  return HiddenHands(rules, view).ChanceToFill(0, {4}, view.unseen);
}

TEST(HiddenHands, AWinThatWasPassedOverStaysUnlikelyAllRoundTheTable) {
  for (const int turns : {7, 8, 9}) EXPECT_GT(ChanceOfTheFourAfter(turns), 0.4) << turns;
  for (int turns = 13; turns <= 24; ++turns) EXPECT_LT(ChanceOfTheFourAfter(turns), 0.2) << turns;
  for (const int turns : {10, 11, 12}) {
    EXPECT_LT(ChanceOfTheFourAfter(turns), 0.25) << turns;
    EXPECT_NEAR(ChanceOfTheFourAfter(turns), ChanceOfTheFourAfter(10), 0.01) << turns;
  }
}

TEST(HiddenHands, EachCardDrawnSinceMakesACardThatWasLetGoLikelier) {
  const Rules rules;
  Position position = FromDiagram(kUnderThreat);
  position.to_move = 1;
  HiddenHands hands(rules, Holding(position, ""));
  const auto play = [&](Card card, Cell cell) {
    const Position before = position;
    const Move move = PlayAt(rules, position, card, cell);
    MakeMove(rules, position, move);
    hands.Observe(before, move, position);
  };
  // O lets its win go by. Then X blocks, so that O's later turns say nothing of a wild jack.
  const float at_first = hands.OddsOf(1)[kWildJack];
  play(rules.layout.CardAt(97), 97);
  play(rules.layout.CardAt(35), 35);
  float odds = hands.OddsOf(1)[kWildJack];
  EXPECT_LT(odds, at_first / 3);
  for (const Cell cell : {92, 80, 94}) {
    play(rules.layout.CardAt(cell), cell);
    play(rules.layout.CardAt(cell - 30), cell - 30);
    EXPECT_GT(hands.OddsOf(1)[kWildJack], odds);
    odds = hands.OddsOf(1)[kWildJack];
  }
}

TEST(HiddenHands, ATurnSaysNothingOfAPartnersHand) {
  const Rules rules;
  View view = Holding(FromDiagram(kUnderThreat), "");
  view.players = 4;
  view.position.to_move = 1;
  HiddenHands hands(rules, view);
  const HandOdds before = hands.OddsOf(1, 1);
  Position after = view.position;
  const Move idle = PlayAt(rules, after, rules.layout.CardAt(97), 97);
  MakeMove(rules, after, idle);
  hands.Observe(view.position, idle, after);
  EXPECT_EQ(hands.OddsOf(1), before);
  EXPECT_LT(hands.OddsOf(1, 1)[kWildJack], before[kWildJack] / 2);
}

TEST(HiddenHands, AreLeftAsTheyWereBySupposingAMove) {
  Random random(1);
  ForRandomPositions(12, 5, [&](const Table& table) {
    const std::vector<Move> moves = LegalMoves(table.rules(), table.position(), table.hand());
    const Move& move = moves[random.Below(std::ssize(moves))];
    if (KeepsTurn(table.rules(), move)) return;
    const HiddenHands before(table.rules(), table.MoverView());
    HiddenHands hands = before;
    Position after = table.position();
    MakeMove(table.rules(), after, move);
    hands.Supposing(table.position(), move, after, /*goes_on=*/true, [] { return 0; });
    for (Team team = 0; team < after.teams; ++team) {
      ASSERT_EQ(hands.OddsOf(team), before.OddsOf(team));
      for (const Cell cell : EmptyCells(table.rules(), after))
        ASSERT_EQ(hands.AppealOf(team, cell), before.AppealOf(team, cell));
    }
  });
}

TEST(HiddenHands, TheDiscardsForetellWhoCanFinishAFourBetterThanTheBoardAlone) {
  for (const Seating seating : {Seating{2, 2}, {3, 3}, {4, 2}}) {
    const Rules rules = PrintedRules(seating.teams);
    Mean gain;
    for (int game = 0; game < 400; ++game) {
      double sum = 0;
      for (Table table(rules, seating, game); !table.over();) {
        View view = WithoutHand(table.MoverView());
        const Team team = view.position.to_move;
        for (const Cell cell : CellsThatMakeSequences(rules, view.position, team)) {
          const bool can = table.hand().Has(kWildJack) || table.hand().Has(rules.layout.CardAt(cell));
          const auto squared_error = [&](const View& known) {
            const double error =
                HiddenHands(rules, known).ChanceToFill(team, {cell}, view.unseen) - (can ? 1 : 0);
            return error * error;
          };
          View forgetful = view;
          forgetful.discards.clear();
          sum += squared_error(forgetful) - squared_error(view);
        }
        table.Play(ChooseMove(rules, table.MoverView(), {.level = Level::kHard}).best.move);
      }
      gain.Add(sum);
    }
    EXPECT_GT(gain.Value(), gain.Margin()) << seating.players << " players";
  }
}

}  // namespace
}  // namespace sequence
