#include <string>

#include "engine/player/choice.h"
#include "engine/player/explain.h"
#include "engine/search/search.h"
#include "gmock/gmock.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

using testing::AnyOf, testing::ElementsAre;

class EveryLevel : public testing::TestWithParam<Level> {
 protected:
  static Choice Choose(const View& view, const Rules& rules = {}) {
    return ChooseMove(rules, view, {.level = GetParam()});
  }
  static Reason ReasonOfChoice(const View& view, const Rules& rules = {}) {
    return Explain(rules, view, Choose(view, rules).best.move).reason;
  }
};
class StrongLevels : public EveryLevel {};

std::string NameOfParam(const testing::TestParamInfo<Level>& param) {
  return std::string(InfoOf(param.param).label);
}
INSTANTIATE_TEST_SUITE_P(, EveryLevel, testing::ValuesIn(kEveryLevel), NameOfParam);
INSTANTIATE_TEST_SUITE_P(, StrongLevels, testing::Values(Level::kMedium, Level::kHard, Level::kExpert),
                         NameOfParam);

TEST_P(EveryLevel, WinsRatherThanBlocksOrExchanges) {
  View view = Holding(FromDiagram(kRace), "3C 5D 2D wild");
  view.position.chips[1].Add(59);
  ASSERT_TRUE(IsDead({}, view.position, BoardCard('2', 'D')));
  const Choice choice = Choose(view);
  EXPECT_EQ(choice.best.move, (Move{MoveKind::kPlace, BoardCard('5', 'D'), 25, {LineFrom(21, 25)}}));
  EXPECT_EQ(choice.best.score, 1);
  EXPECT_EQ(choice.best.win_probability, 1);
  EXPECT_EQ(ReasonOfChoice(view), Reason::kWins);
}

TEST_P(EveryLevel, WinsWithAJackWhenItMust) {
  const Choice choice = Choose(Holding(FromDiagram(kRace), "3C wild"));
  EXPECT_EQ(choice.best.move.cell, 25);
  EXPECT_EQ(choice.best.score, 1);
}

TEST_P(EveryLevel, SpendsNoJackWhereAPlainCardMakesTheSameSequence) {
  const View view = Holding({.chips = {CellSet{41, 42, 43, 44}, CellSet{17, 28, 73, 86}}}, "wild 4H");
  for (int seed = 0; seed < 10; ++seed) {
    EXPECT_EQ(ChooseMove({}, view, {.level = GetParam(), .seed = seed}).best.move.card, BoardCard('4', 'H'));
  }
}

TEST_P(EveryLevel, ExchangesADeadCardAndThenPlays) {
  View view =
      Holding({.chips = {CellSet{44, 35, 36, 37, 38}, CellSet{68, 12, 74, 91}}}, "5H KS 9D 7S 2H AD 4D");
  EXPECT_EQ(Choose(view).best.move, (Move{MoveKind::kExchange, BoardCard('5', 'H')}));
  EXPECT_EQ(ReasonOfChoice(view), Reason::kDeadCard);
  EXPECT_EQ(Choose(view, Rules({.dead_cards = DeadCards::kEndsTurn})).best.move.kind, MoveKind::kPlace);
  view.position.exchanged = true;
  EXPECT_EQ(Choose(view).best.move.kind, MoveKind::kPlace);
}

TEST_P(EveryLevel, StopsExchangingWhenNoLiveCardIsLikely) {
  const Rules rules({.dead_cards = DeadCards::kUnlimited});
  View view = Holding({.exchanged = true, .chips = {CellSet{44}, CellSet{68}}}, "5H");
  EXPECT_EQ(Choose(view, rules).best.move.kind, MoveKind::kExchange);
  view.unseen = Holding({}, "5H KS").hand;
  EXPECT_EQ(ReasonOfChoice(view, rules), Reason::kNoMove);
}

TEST_P(StrongLevels, BlocksTheWinningCell) {
  const View view = Holding(FromDiagram(kUnderThreat), "3C 9D KS 7S 6H AD 4D");
  EXPECT_EQ(Choose(view).best.move.cell, 35);
  EXPECT_EQ(ReasonOfChoice(view), Reason::kBlocks);
}

TEST_P(StrongLevels, SpendsAWildJackOnTheNextTeamsWinningFour) {
  const Position position = {.teams = 3,
                             .chips = {CellSet{12, 68, 85}, CellSet{1, 2, 3}, CellSet{56, 27, 76}}};
  EXPECT_EQ(Choose(Holding(position, "wild 9S 9D KC 3H 7S"), PrintedRules(3)).best.move.cell, 4);
}

TEST_P(StrongLevels, RemovesFromAnOpenFour) {
  View view = Holding(FromDiagram(kUnderThreat), "remove 9D KS 7S 6H AD 4D");
  view.position.chips[0].Remove(30);
  const Choice choice = Choose(view);
  EXPECT_THAT(choice.best.move.cell, AnyOf(31, 32, 33, 34));
  EXPECT_EQ(ReasonOfChoice(view), Reason::kBreaksLine);
}

// HARD looks at no reply, and gets this position wrong. network_test.cc holds it to a share of many.
TEST(SearchingLevels, FearALineLessOnceItsCardsAreDiscarded) {
  for (const Level level : {Level::kMedium, Level::kExpert}) {
    View view = Holding(FromDiagram(kUnderThreat), "9D KS 7S 6H AD 4D QS");
    const double before = ChooseMove({}, view, {.level = level}).best.score;
    view.unseen.Remove(Holding({}, "3C 3C").hand);
    EXPECT_GT(ChooseMove({}, view, {.level = level}).best.score, before);
  }
}

TEST_P(StrongLevels, KeepsItsJacksOnAQuietBoard) {
  const View view = Holding({.chips = {CellSet{54}, CellSet{36}}}, "wild remove 7C QD 3S 8H AD");
  EXPECT_FALSE(IsJack(Choose(view).best.move.card));
}

TEST_P(StrongLevels, KeepsThreeWildJacksOnAQuietBoard) {
  const View view = Holding({.chips = {CellSet{54, 23}, CellSet{36, 77}}}, "wild wild wild 7C QD 3S AD");
  EXPECT_FALSE(IsJack(Choose(view).best.move.card));
}

TEST_P(StrongLevels, SpendsItsTurnOnAnExchangeRatherThanBurnAJack) {
  const View view = Holding({.chips = {CellSet{44, 12}, CellSet{68, 81}}}, "5H wild");
  EXPECT_EQ(Choose(view, Rules({.dead_cards = DeadCards::kEndsTurn})).best.move.kind, MoveKind::kExchange);
}

TEST_P(EveryLevel, BreaksNoSequenceThatFreesTwoOthers) {
  // O's one sequence, the column, bars both rows. The likeliest removals end it and leave the rows whole.
  View view = Holding(FromDiagram(R"(
      * . . . . . . . . *
      . . . X . X . . X .
      . . . . O . . . . .
      . . O O O O O X . .
      . . . X O . . . . .
      . X O O O O O . . .
      . . . . O . . . . .
      . . . . . X . . X .)"),
                      "remove");
  view.position.sequences[1] = {LineFrom(24, 64)};
  view.position.locked = Board::Printed().CellSetOf(LineFrom(24, 64));
  const Rules rules({.sharing = Sharing::kCornerOnly, .breakable_sequences = true});
  const auto loses = [&](Cell cell) {
    Position after = view.position;
    MakeMove(rules, after, PlayAt(rules, after, kRemovingJack, cell));
    return Winner(rules, after).has_value();
  };
  ASSERT_TRUE(loses(24) && loses(44) && loses(64));
  EXPECT_FALSE(loses(Choose(view, rules).best.move.cell));

  // With a shortlist that is sure to hold nothing else.
  SearchSettings blind = SettingsFor({.level = GetParam()});
  blind.limits.removals = 1;
  blind.cell_values.emplace().back() = 1;
  EXPECT_FALSE(loses(RateMoves(rules, view, blind).moves.front().move.cell));
}

TEST_P(StrongLevels, BreaksASequenceWhereTheRulesAllow) {
  // Cell 31 ends a sequence and is part of the four that would win.
  const View view = Holding(FromDiagram(R"(
      * . . . . . . X . *
      . . . . . . . . X .
      . X . . . . . . . .
      . O O O O . . X . .
      . O . . . . . . . .
      . O . . . . X . . .
      . O . . X . . . . .
      . O . . . . . X . X
      . X . . . . . . . .)"),
                            "remove 9D KS 2S 4H AD 6D");
  EXPECT_EQ(Choose(view, Rules({.breakable_sequences = true})).best.move.cell, 31);
}

TEST_P(StrongLevels, LocksTheFiveOfSixThatLeavesRoomForNine) {
  const View view = Holding(FromDiagram(R"(
      * . . . . . . . . *
      . . O . . . . O . .
      . . . . . . . . . .
      . . . . . O . . . .
      . X X . X X X . X X
      . . . . . . . . . .
      . O . . . . O . . .
      . . . O . . . . O .)"),
                            "6H");
  EXPECT_THAT(Choose(view).best.move.sequences, ElementsAre(LineFrom(41, 45)));
}

TEST_P(EveryLevel, WinsBySixInARowOnlyWhereEveryFiveCounts) {
  const View view = Holding(FromDiagram("* . O . O\n.\n. . O . . . O\n.\nX X X X X"), "4H 9D");
  EXPECT_EQ(Choose(view, Rules({.sharing = Sharing::kAny})).best.score, 1);
  EXPECT_LT(Choose(view).best.score, 1);
}

TEST_P(StrongLevels, FearsNoLineThatTheRulesDoNotCount) {
  // Cell 4, which is 5S, would give O a second sequence with the corner.
  const View view = Holding(FromDiagram(R"(
      * O O O . X . . . *
      O . . . . . . . X .
      O . . . . . . . . .
      O . . . . . . . . .
      O . X X X . . . . .
      . . . . . . . . . .
      . X . . . . . . . X)"),
                            "9D KS 7S 6H AD 4D QS");
  EXPECT_GT(Choose(view, Rules({.sharing = Sharing::kNone})).best.score, Choose(view).best.score + 0.1);
}

TEST(Medium, SeesThatItsSequenceCanBeBroken) {
  View view = Holding(FromDiagram(kUnderThreat), "9D KS 7S 6H AD 4D QS");
  view.position.chips[1] -= CellSet{33, 34};
  const double safe = ChooseMove({}, view, {.depth = 2}).best.score;
  EXPECT_LT(ChooseMove(Rules({.breakable_sequences = true}), view, {.depth = 2}).best.score, safe - 0.0025);
}

TEST(Medium, FollowsACallersCellValues) {
  const View view = Holding({}, "5H");
  EXPECT_EQ(ChooseMove({}, view, {}).best.move.cell, 44);
  CellValues values{};
  values[68] = kMaxCellValue;
  EXPECT_EQ(ChooseMove({}, view, {.cell_values = values}).best.move.cell, 68);
}

}  // namespace
}  // namespace sequence
