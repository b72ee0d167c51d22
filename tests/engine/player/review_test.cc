#include "engine/player/review.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/player/choice.h"
#include "engine/player/luck.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_search.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

// The engine rounds its scores, and the model does not.
constexpr double kTrace = 1e-4;

Grade GradeOfLoss(double loss) {
  return loss < 0.03   ? Grade::kGood
         : loss < 0.08 ? Grade::kInaccuracy
         : loss < 0.15 ? Grade::kMistake
                       : Grade::kBlunder;
}

TEST(Review, LosesAShareOfWhatTheNetworkSaysBesideTheBestOfAllLegalMoves) {
  Random random(3);
  std::set<Grade> grades;
  int compared = 0;
  int best_missed = 0;
  ForRandomPositions(20, 11, [&](const Table& table) {
    const View view = table.MoverView();
    const auto moves = LegalMoves(table.rules(), view.position, view.hand);
    if (!random.Chance(25) || std::ranges::count(moves, MoveKind::kExchange, &Move::kind) > 0) return;
    const auto chance = [&](const Move& move) {
      return model::WinProbabilityAfter(table.rules(), view, move);
    };
    const Move& played = moves[random.Below(std::ssize(moves))];
    const Review review = ReviewMove(table.rules(), view, played, Level::kHard);
    ASSERT_TRUE(IsLegal(table, review.best.move));
    EXPECT_EQ(review.played.move, played);
    EXPECT_NEAR(review.best.win_probability, chance(review.best.move), kTrace);
    // A move that loses at once costs the whole gap.
    const double gap = std::max(0.0, chance(review.best.move) - chance(played));
    const Seating seating = {view.players, view.position.teams};
    const double loss = chance(played) == 0 ? gap : LossOfGap(gap, FittedGapShares(), table.rules(), seating);
    EXPECT_DOUBLE_EQ(review.loss, review.best.win_probability - review.played.win_probability);
    EXPECT_NEAR(review.loss, loss, kTrace);
    if (loss > kTrace && !CanWin(table)) {
      EXPECT_EQ(review.grade, GradeOfLoss(loss));
    }
    grades.insert(review.grade);
    ++compared;
    best_missed += chance(std::ranges::max(moves, {}, chance)) > review.best.win_probability + 0.005 ? 1 : 0;
  });
  EXPECT_THAT(grades, testing::SizeIs(EnumInfo<Grade>::kValues.size()));
  // The shortlist holds only some of a jack's cells.
  EXPECT_LT(best_missed, compared / 25);
}

TEST(Review, AgreesWithTheChoiceAndItsAlternatives) {
  Random random(5);
  int compared = 0;
  ForRandomPositions(8, 17, [&](const Table& table) {
    if (!random.Chance(20) || CanWin(table)) return;
    const Level level = random.Chance(25) ? Level::kExpert : Level::kHard;
    const View view = table.MoverView();
    const Choice choice = ChooseMove(table.rules(), view, {.level = level, .alternatives = 2});
    for (const RatedMove& other : choice.alternatives) {
      const Review review = ReviewMove(table.rules(), view, other.move, level);
      EXPECT_LE(review.stats.nodes, ReviewBudget(level));
      if (other.score == choice.best.score) continue;
      EXPECT_EQ(review.best.move, choice.best.move);
      EXPECT_EQ(review.best.win_probability, choice.best.win_probability);
      EXPECT_GT(review.loss, 0);
      // At a larger table, two alternatives have the nodes for more deals than one.
      if (level == Level::kHard || view.players == 2) {
        EXPECT_EQ(review.played.score, other.score);
      }
      ++compared;
    }
  });
  EXPECT_GT(compared, 100);
}

TEST(Review, FaultsAPassWhereACardCouldBeExchanged) {
  const View view = Holding({.chips = {CellSet{1, 17}, CellSet{66, 86}}}, "2S QH");
  const Review review = ReviewMove({}, view, Move{}, Level::kHard);
  EXPECT_EQ(review.best.move.kind, MoveKind::kExchange);
  EXPECT_GT(review.loss, 0);
  EXPECT_EQ(ReviewMove({}, view, review.best.move, Level::kHard).grade, Grade::kBest);
}

TEST(Review, FaultsAJackWhereAnExchangeIsTheTurn) {
  const Rules rules({.dead_cards = DeadCards::kEndsTurn});
  const View view = Holding({.chips = {CellSet{44, 1}, CellSet{68, 86}}}, "5H 2S wild");
  for (const Level level : {Level::kHard, Level::kExpert}) {
    const Review review = ReviewMove(rules, view, PlayAt(rules, view.position, kWildJack, 55), level);
    EXPECT_EQ(review.best.move.kind, MoveKind::kExchange);
    EXPECT_FALSE(review.then);
    EXPECT_GT(review.loss, 0.03);
    for (const Card dead : {BoardCard('5', 'H'), BoardCard('2', 'S')})
      EXPECT_EQ(ReviewMove(rules, view, {MoveKind::kExchange, dead}, level).grade, Grade::kBest);
  }
}

TEST(Review, ShowsTheMoveBehindAnExchangeAndCountsItsWork) {
  // 2S and 3S are dead, and 3C stops O from winning.
  View view = Holding(FromDiagram(kUnderThreat), "2S 3S 3C 9D KS");
  view.position.chips[1] |= CellSet{85, 86};
  const Move careless = PlayAt({}, view.position, BoardCard('K', 'S'), 39);
  for (const Level level : {Level::kHard, Level::kExpert}) {
    const Review review = ReviewMove({}, view, careless, level);
    EXPECT_EQ(review.best.move.kind, MoveKind::kExchange);
    ASSERT_TRUE(review.then);
    EXPECT_EQ(review.then->move.cell, 35);
    EXPECT_GE(review.best.win_probability, review.then->win_probability);
    EXPECT_LE(review.stats.nodes, ReviewBudget(level));
    for (const Card dead : {BoardCard('2', 'S'), BoardCard('3', 'S')})
      EXPECT_EQ(ReviewMove({}, view, {MoveKind::kExchange, dead}, level).grade, Grade::kBest);
  }
  const Review whole = ReviewMove({}, view, careless, Level::kHard);
  const Review stopped = ReviewMove({}, view, careless, Level::kHard, [] { return true; });
  EXPECT_TRUE(stopped.stats.cut_short);
  EXPECT_LT(stopped.stats.nodes, whole.stats.nodes);
}

TEST(Review, CallsPassingUpAWinAMistakeHoweverLittleItLoses) {
  // X wins at 25, and after any other move has three more ways to win and O none.
  View view = Holding(FromDiagram(R"(
      * X X X X . . O . *
      . . . . . . . . . O
      . X X X X . . . . .
      . . . . . . . O . .
      . X X X X . . . . .
      . . . . . . . . . .
      . . . O . . . . O .)"),
                      "5D 4H wild wild KS");
  for (const Level level : {Level::kHard, Level::kExpert}) {
    const Review review = ReviewMove({}, view, PlayAt({}, view.position, BoardCard('K', 'S'), 39), level);
    EXPECT_LT(review.loss, 0.03);
    EXPECT_EQ(review.grade, Grade::kMistake);
    EXPECT_EQ(ReviewMove({}, view, PlayAt({}, view.position, kWildJack, 40), level).grade, Grade::kBest);
  }
  // An exchange that keeps the turn passes nothing up.
  view.position.chips[1].Add(86);
  view.hand.Add(BoardCard('2', 'S'));
  EXPECT_EQ(ReviewMove({}, view, {MoveKind::kExchange, BoardCard('2', 'S')}, Level::kHard).grade,
            Grade::kGood);
}

TEST(Review, GradesAMoveByWhatItGivesAway) {
  const View view = Holding(FromDiagram(kRace), "5D KS 9D 7S 6H AD 4D");
  const Move win = PlayAt({}, view.position, BoardCard('5', 'D'), 25);
  for (const Level level : {Level::kHard, Level::kExpert}) {
    EXPECT_EQ(ReviewMove({}, view, win, level).grade, Grade::kBest);
    const Review miss = ReviewMove({}, view, PlayAt({}, view.position, BoardCard('K', 'S'), 39), level);
    EXPECT_EQ(miss.best.move, win);
    EXPECT_EQ(miss.grade, Grade::kBlunder);
    EXPECT_DOUBLE_EQ(miss.loss, 1 - miss.played.win_probability);
  }
}

TEST(Luck, StaysInItsBudgetForOneCardOrAHand) {
  Random random(6);
  ForRandomPositions(4, 26, [&](const Table& table) {
    if (!random.Chance(20)) return;
    const View view = table.MoverView();
    Cards one;
    one.Add(view.hand.distinct().First());
    for (const Cards& drawn : {one, view.hand}) {
      const Luck luck = LuckOf(table.rules(), view, drawn);
      EXPECT_LT(std::abs(luck.gain), 1);
      EXPECT_THAT(luck.nodes, testing::AllOf(testing::Gt(0), testing::Le(LuckBudget(drawn))));
    }
  });
  View alone = Holding({}, "5H");
  alone.unseen = {};
  EXPECT_EQ(LuckOf({}, alone, alone.hand).gain, 0);
}

}  // namespace
}  // namespace sequence
