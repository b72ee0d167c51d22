#include "engine/rules/sequences.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "tests/engine/model/model_rules.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

using testing::ElementsAre, testing::IsEmpty, testing::SizeIs;

TEST(Board, OfEveryShapeHasTheModelsLinesInOrderAndNumbersItsCellsRowByRow) {
  size_t most = 0;
  for (int index = 0; index < Board::kShapes; ++index) {
    const Shape shape = {5 + index % 6, 5 + index / 6 % 6, 4 + index / 36 % 2};
    const Rules rules = RulesOn(shape, {.corners = index < 72 ? Corners::kFree : Corners::kOrdinary});
    const Board& board = rules.board();
    const std::vector<model::Five>& lines = model::AllLines(rules);
    ASSERT_THAT(lines, SizeIs(board.lines()));
    for (Line line = 0; line < board.lines(); ++line)
      ASSERT_THAT(board.CellsOf(line), testing::ElementsAreArray(lines[line]));
    for (int number = 0; const Cell cell : model::AllCells(rules)) {
      ASSERT_EQ(board.corners().Has(cell), model::IsCorner(rules, cell));
      ASSERT_EQ(board.CellNumbered(number), cell);
      ASSERT_EQ(board.NumberOf(cell), number++);
    }
    most = std::max(most, lines.size());
  }
  EXPECT_EQ(most, kMaxLines);
}

TEST(Layout, TheClassicOneShowsEachCardTwice) {
  for (Card card = 0; card < kBoardCards; ++card)
    EXPECT_THAT(Layout::Classic().CellsOf(card), SizeIs(2)) << NameOf(card);
  EXPECT_THAT(Layout::Classic().CellsOf(BoardCard('5', 'H')), ElementsAre(44, 68));
}

TEST(Sequences, ACornerCountsAsAChip) {
  EXPECT_THAT(SequencesMadeAt({}, FromDiagram("* X X X"), 4), ElementsAre(LineFrom(0, 4)));
}

TEST(Sequences, SixInARowIsOneOfTwoSequences) {
  const Position position = FromDiagram(R"(
      * . . . . . . . . *
      . X X X . X X . . .)");
  EXPECT_THAT(WaysToLock({}, position, 14),
              ElementsAre(LineSet{LineFrom(11, 15)}, LineSet{LineFrom(12, 16)}));
}

TEST(Sequences, ASixthChipMakesNoSecond) {
  EXPECT_THAT(SequencesMadeAt({}, FromDiagram("* X X X X"), 5), IsEmpty());
}

TEST(Sequences, TheMiddleOfNineMakesTwoUnlessChipsMayNotBeShared) {
  const Position position = FromDiagram(R"(
      * . . . . . . . . *
      X X X X . X X X X .)");
  EXPECT_THAT(SequencesMadeAt({}, position, 14), ElementsAre(LineFrom(10, 14), LineFrom(14, 18)));
  EXPECT_THAT(WaysToLock(Rules({.sharing = Sharing::kCornerOnly}), position, 14), SizeIs(5));
}

TEST(Sequences, ABlockedCornerCountsForNobody) {
  const Rules rules({.corners = Corners::kBlocked});
  EXPECT_THAT(SequencesMadeAt(rules, FromDiagram("* X X X"), 4), IsEmpty());
  EXPECT_THAT(CellsThatCompleteLines(rules, FromDiagram("* X X X")), IsEmpty());
  EXPECT_THAT(SequencesMadeAt(rules, FromDiagram("* X X X . X"), 4), ElementsAre(LineFrom(1, 5)));
  EXPECT_THAT(DeadLines(rules, {}), SizeIs(12));
}

TEST(Sequences, EachSharingCountsTheMiddleOfACrossInItsOwnWay) {
  const Position position = FromDiagram(R"(
      * . . . X . . . . *
      X X X X . X X X X .
      . . . . X . . . . .
      . . . . X . . . . .
      . . . . X . . . . .)");
  for (const auto& [sharing, made] : {std::pair{Sharing::kOneCell, 3},
                                      {Sharing::kCornerOnly, 1},
                                      {Sharing::kCrossing, 2},
                                      {Sharing::kNone, 1},
                                      {Sharing::kAny, 6}}) {
    EXPECT_THAT(SequencesMadeAt(Rules({.sharing = sharing}), position, 14), SizeIs(made));
  }
}

TEST(Sequences, WithNoSharingACornerServesEachTeamOnce) {
  const Rules rules({.sharing = Sharing::kNone});
  Position position = FromDiagram(R"(
      * X X X X . . . . *
      X O
      X . O
      X . . O)");
  EXPECT_THAT(SequencesMadeAt(rules, position, 40), IsEmpty());
  position.to_move = 1;
  EXPECT_THAT(SequencesMadeAt(rules, position, 44), ElementsAre(LineFrom(0, 44)));
  EXPECT_FALSE(DeadLines(rules, position).Has(LineFrom(0, 44)));
}

TEST(Sequences, BreakingOneOfSixLocksTheOtherFive) {
  Position position = FromDiagram(R"(
      * . . . . . . . . *
      . O O O O O O . . .)");
  MakeMove(Rules({.breakable_sequences = true}), position, {MoveKind::kRemove, kRemovingJack, 11});
  EXPECT_THAT(position.sequences[1], ElementsAre(LineFrom(12, 16)));
  EXPECT_THAT(position.locked, ElementsAre(12, 13, 14, 15, 16));
}

// Crowded boards have far more ways to lock than games reach.
TEST(Sequences, WaysToLockAgreeWithTheModelOnCrowdedBoards) {
  Random random(1);
  int past_the_limit = 0;
  for (int round = 0; round < 1000; ++round) {
    Rules rules = RandomHouseRules(random);
    if (random.Chance(50)) rules = OnRandomBoard(rules, 2, random);
    const Cell cell =
        CellAt(1 + random.Below(rules.board().rows() - 2), random.Below(rules.board().columns()));
    Position position;
    for (const Cell other : rules.board().card_cells()) {
      if (other != cell && random.Chance(88)) position.chips[0].Add(other);
    }
    for (const Line line : CompleteLines(rules, position.chips[0])) {
      if (random.Chance(2) && Fits(rules, line, position.sequences[0])) Lock(rules, position, 0, {line});
    }
    const std::set<model::Way> all = model::WaysToLock(rules, position, cell);
    std::vector<model::Way> expected(all.begin(), all.end());
    past_the_limit += expected.size() > kMaxWaysToLock ? 1 : 0;
    expected.resize(std::min<size_t>(expected.size(), kMaxWaysToLock));

    std::vector<model::Way> listed;
    for (const LineSet& way : WaysToLock(rules, position, cell)) {
      listed.push_back(model::WayOf(rules, way));
      ASSERT_TRUE(IsWayToLock(rules, position, cell, way));
    }
    ASSERT_EQ(listed, expected);
    ASSERT_EQ(model::WayOf(rules, SequencesMadeAt(rules, position, cell)), expected.front());
    LineSet guess;
    for (const Line line : rules.board().LinesThrough(cell)) {
      if (random.Chance(20)) guess.Add(line);
    }
    ASSERT_EQ(IsWayToLock(rules, position, cell, guess), all.contains(model::WayOf(rules, guess)));
  }
  EXPECT_GT(past_the_limit, 0);
}

}  // namespace
}  // namespace sequence
