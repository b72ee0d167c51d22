#include "engine/eval/cell_values.h"

#include <cmath>
#include <set>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/search/state.h"
#include "gmock/gmock.h"
#include "tests/engine/model/model_evaluation.h"
#include "tests/engine/support.h"

namespace sequence {
namespace {

TEST(CellValues, RunFromOneToFiveWithTheBoardsSymmetries) {
  const CellValues values = DefaultCellValues(Board::Printed());
  EXPECT_THAT(std::set(values.begin(), values.end()), testing::ElementsAre(1, 2, 3, 4, 5));
  for (Cell cell = 0; cell < kCells; ++cell) {
    EXPECT_EQ(values[cell], values[CellAt(ColumnOf(cell), RowOf(cell))]);
    EXPECT_EQ(values[cell], values[CellAt(RowOf(cell), kMaxSide - 1 - ColumnOf(cell))]);
  }
  for (const Cell cell : {44, 33, 11}) EXPECT_EQ(values[cell], 5);
  EXPECT_EQ(values[34], 4);
}

TEST(CellValues, OnAnotherBoardRiseWithTheLinesThroughACell) {
  const CellValues values = DefaultCellValues(Board::Of({6, 7, 4, /*has_corners=*/false}));
  EXPECT_THAT(std::span(values).subspan(20, 10), testing::ElementsAre(1, 2, 3, 4, 3, 2, 1, 0, 0, 0));
}

TEST(CellValues, OnlyTheirProportionsMatter) {
  CellValues scaled = DefaultCellValues(Board::Printed());
  for (int& value : scaled) value *= 100;
  EXPECT_EQ(LineWeights(Board::Printed(), scaled).lines, LineWeights::Default(Board::Printed()).lines);
}

TEST(Patterns, EachHasAKeyOfItsOwn) {
  const PatternIndex& index = AllPatterns();
  ASSERT_THAT(index.counts, testing::SizeIs(kPatterns));
  for (Pattern pattern = 0; pattern < kPatterns; ++pattern) {
    int key = 0;
    for (int kind = 0; kind < kCellKinds; ++kind) key += index.counts[pattern][kind] * kKindKey[kind];
    ASSERT_EQ(index.by_key.at(key), pattern);
  }
}

TEST(LogOdds, BecomesAChanceByTheLogisticCurve) {
  for (LogOdds x = -20 * kLogOddsUnit; x < 20 * kLogOddsUnit; x += 997) {
    ASSERT_NEAR(WinProbabilityOf(ScoreOf(x)), 1 / (1 + std::exp(-1.0 * x / kLogOddsUnit)), 3e-4);
    ASSERT_LE(ScoreOf(x), ScoreOf(x + 997));
    ASSERT_LE(ScoreOf(x), kAlmostWon);
  }
}

TEST(CellValueEvaluator, AgreesWithARecountAfterMakeAndUnmake) {
  Random random(1);
  ForRandomPositions(30, 3, [&](const Table& table) {
    const Rules& rules = table.rules();
    SearchState<CellValueEvaluator> state(rules, table.MoverView());
    const auto check = [&] {
      EXPECT_EQ(state.Evaluate(), model::Evaluate(rules, state.view(), state.hands(), state.team()));
    };
    for (const Move& move : LegalMoves(rules, table.position(), table.hand())) {
      const bool changes_sequences =
          !move.sequences.empty() || (move.cell != kNoCell && table.position().locked.Has(move.cell));
      if (!changes_sequences && !random.Chance(10)) continue;
      state.After(move, Source::kHand, [&] {
        check();
        const auto replies = LegalMoves(rules, state.position(), state.view().unseen);
        return state.After(replies[random.Below(std::ssize(replies))], Source::kUnseen, [&] {
          check();
          return 0;
        });
      });
    }
    check();
  });
}

}  // namespace
}  // namespace sequence
