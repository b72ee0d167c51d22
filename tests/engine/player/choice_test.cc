#include "engine/player/choice.h"

#include <algorithm>
#include <vector>

#include "engine/rules/sequences.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_search.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

Options RandomOptions(Random& random) {
  // EXPERT costs a hundred times the others.
  Options options = {.level = kEveryLevel[random.Below(random.Chance(8) ? 5 : 4)],
                     .seed = random.Below(1000)};
  if (random.Chance(15)) return {.strength = 1 + random.Below(100), .seed = options.seed};
  if (random.Chance(20)) options.depth = 1 + random.Below(random.Chance(10) ? kMaxDepth : 4);
  if (random.Chance(15)) options.evaluation = static_cast<Evaluation>(random.Below(2));
  return options;
}

TEST(Opponent, AnswersAnyPositionSoundly) {
  Random random(1);
  ForRandomPositions(50, 8, [&](const Table& table) {
    const View view = table.MoverView();
    const Options options = RandomOptions(random);
    const Choice choice = ChooseMove(table.rules(), view, options);
    const Move& move = choice.best.move;
    ASSERT_TRUE(IsLegal(table, move));
    EXPECT_EQ(choice.best.score == 1, CanWin(table));
    EXPECT_LE(choice.stats.nodes, NodeBudget(options));
    EXPECT_FALSE(choice.stats.cut_short);
    if (options.depth > 0 && !CanWin(table)) {
      EXPECT_EQ(choice.stats.depth, options.depth);
    }
    if (move.card == kWildJack) {
      EXPECT_FALSE(view.hand.Has(table.rules().layout.CardAt(move.cell)));
    }
  });
}

TEST(Opponent, AlternativesAreOtherMovesAndChangeNothing) {
  Random random(2);
  ForRandomPositions(20, 9, [&](const Table& table) {
    Options options = RandomOptions(random);
    const Choice alone = ChooseMove(table.rules(), table.MoverView(), options);
    options.alternatives = 1 + random.Below(kMaxAlternatives);
    const Choice choice = ChooseMove(table.rules(), table.MoverView(), options);
    EXPECT_EQ(choice.best.move, alone.best.move);
    EXPECT_EQ(choice.best.score, alone.best.score);
    EXPECT_LE(choice.stats.nodes, NodeBudget(options));

    CellSet playable;
    for (const Card card : table.hand().distinct())
      playable |= TargetsOf(table.rules(), table.position(), card);
    if (playable.size() > options.alternatives) {
      EXPECT_THAT(choice.alternatives, testing::SizeIs(options.alternatives));
    }
    std::vector<Move> met = {choice.best.move};
    for (const RatedMove& other : choice.alternatives) {
      EXPECT_TRUE(IsLegal(table, other.move));
      EXPECT_THAT(met, testing::Not(testing::Contains(other.move)));
      met.push_back(other.move);
    }
  });
}

// The engine rounds its scores, and the model does not.
constexpr double kTrace = 1e-4;

TEST(Opponent, AlternativesComeInTheOrderOfTheirOwnScores) {
  Random random(4);
  int compared = 0;
  ForRandomPositions(20, 15, [&](const Table& table) {
    const View view = table.MoverView();
    if (!random.Chance(4) || !CellsThatCompleteLines(table.rules(), view.position).empty()) return;
    const Choice choice = ChooseMove(table.rules(), view, {.alternatives = 6});
    if (choice.best.move.kind == MoveKind::kExchange) return;
    double above = choice.best.score;
    for (const auto& [move, score, win_probability] : choice.alternatives) {
      const double own = model::ScoreOfPlay(table.rules(), view, {}, 3, {move.kind, move.card, move.cell});
      // One that the search for the best move passed over is never shown ahead of it.
      const double expected = std::min(own / kWon, choice.best.score);
      EXPECT_NEAR(score, expected, kTrace);
      EXPECT_LE(expected, above + kTrace);
      EXPECT_DOUBLE_EQ(win_probability, model::WinProbabilityAfter(table.rules(), view, move));
      above = expected;
      ++compared;
    }
  });
  EXPECT_GT(compared, 100);
}

TEST(Opponent, WeakLevelsCompleteASequenceWhenTheyCan) {
  int chances = 0;
  ForRandomPositions(60, 10, [&](const Table& table) {
    const auto moves = LegalMoves(table.rules(), table.position(), table.hand());
    if (std::ranges::all_of(moves, [](const Move& move) { return move.sequences.empty(); })) return;
    for (const Level level : {Level::kBeginner, Level::kEasy}) {
      const Move move = ChooseMove(table.rules(), table.MoverView(), {.level = level}).best.move;
      EXPECT_TRUE(!move.sequences.empty() || KeepsTurn(table.rules(), move));
    }
    ++chances;
  });
  EXPECT_GT(chances, 50);
}

TEST(Opponent, AStoppedSearchGivesItsLastFinishedDepth) {
  const View view = Holding({.chips = {CellSet{33, 34}, CellSet{55, 66}}}, "5H 9S QD 2C 7D KH AS");
  for (const int polls : {0, 1, 4}) {
    int left = polls;
    const Choice stopped = ChooseMove({}, view, {.depth = kMaxDepth}, [&] { return left-- <= 0; });
    EXPECT_TRUE(stopped.stats.cut_short);
    EXPECT_LT(stopped.stats.depth, kMaxDepth);
    const Choice whole = ChooseMove({}, view, {.depth = stopped.stats.depth});
    EXPECT_EQ(stopped.best.move, whole.best.move);
    EXPECT_EQ(stopped.best.score, whole.best.score);
  }
  const Choice expert =
      ChooseMove({}, view, {.level = Level::kExpert, .alternatives = 3}, [] { return true; });
  EXPECT_TRUE(expert.stats.cut_short);
  EXPECT_EQ(expert.best.move, ChooseMove({}, view, {.level = Level::kHard}).best.move);
}

TEST(Opponent, AStoppedSearchRanksUnsearchedAlternativesLast) {
  const View view =
      Holding({.chips = {CellSet{33, 34, 44, 62}, CellSet{27, 55, 56, 57}}}, "wild 4H TS QD KH remove 7C");
  int left = 8;
  const Choice stopped =
      ChooseMove({}, view, {.alternatives = 4, .depth = kMaxDepth}, [&] { return left-- <= 0; });
  ASSERT_GT(stopped.stats.depth, 1);
  const Choice whole = ChooseMove({}, view, {.alternatives = 3, .depth = stopped.stats.depth});
  EXPECT_EQ(stopped.alternatives.front().move, whole.alternatives.front().move);
}

TEST(Opponent, CopesWithTheLargestHandAndNothingUnseen) {
  View view = {.players = kMaxPlayers};
  for (Card card = kCards - kMaxHandSize; card < kCards; ++card) view.hand.Add(card);
  for (const Level level : kEveryLevel) {
    const Options options = {.level = level, .alternatives = kMaxAlternatives};
    const Choice choice = ChooseMove({}, view, options);
    EXPECT_EQ(choice.best.move.kind, MoveKind::kPlace);
    EXPECT_LE(choice.stats.nodes, NodeBudget(options));
  }
}

TEST(Opponent, StaysInItsBudgetWhereEveryMoveHasManyWaysToLock) {
  View view = Holding({}, "wild remove");
  for (const Cell cell : Board::Printed().card_cells()) {
    if ((ColumnOf(cell) + 2 * RowOf(cell)) % 5 != 0) view.position.chips[0].Add(cell);
  }
  const Rules rules({.sequences_to_win = kMaxSequencesToWin, .sharing = Sharing::kNone});
  const Choice choice = ChooseMove(rules, view, {.level = Level::kHard});
  EXPECT_GT(choice.stats.nodes, 90);
  EXPECT_LE(choice.stats.nodes, NodeBudget({.level = Level::kHard}));
}

TEST(Opponent, TheWinProbabilityOfAMoveDoesNotDependOnTheDepth) {
  int compared = 0;
  ForRandomPositions(10, 16, [&](const Table& table) {
    const View view = table.MoverView();
    const RatedMove best = ChooseMove(table.rules(), view, {.level = Level::kHard, .depth = 3}).best;
    if (KeepsTurn(table.rules(), best.move)) return;
    EXPECT_DOUBLE_EQ(best.win_probability, model::WinProbabilityAfter(table.rules(), view, best.move));
    ++compared;
  });
  EXPECT_GT(compared, 200);
}

TEST(Opponent, CopesWithMoreCopiesThanTheDecksHold) {
  View view = Holding({}, "5H 5H");
  view.hand.Add(BoardCard('5', 'H'), 10);
  for (const Level level : kEveryLevel)
    EXPECT_THAT(ChooseMove({}, view, {.level = level}).best.move.cell, testing::AnyOf(44, 68));
}

TEST(Opponent, NodeBudgetsArePinned) {
  std::vector<int64_t> budgets;
  budgets.reserve(kEveryLevel.size());
  for (const Level level : kEveryLevel) budgets.push_back(NodeBudget({.level = level}));
  EXPECT_THAT(budgets, testing::ElementsAre(216, 216, 239, 200, 5000));
}

}  // namespace
}  // namespace sequence
