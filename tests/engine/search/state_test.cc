#include "engine/search/state.h"

#include <optional>

#include "engine/eval/learned_evaluator.h"
#include "gtest/gtest.h"
#include "tests/engine/support.h"
#include "tools/arena/baselines.h"

namespace sequence {
namespace {

TEST(SearchState, ScoresAMoveWithoutMakingItAsItDoesByMakingIt) {
  Random random(1);
  int unmade = 0;
  ForRandomPositions(30, 18, [&](const Table& table) {
    const View view = table.MoverView();
    SearchState<CellValueEvaluator> state(table.rules(), view);
    const auto moves = LegalMoves(table.rules(), view.position, view.hand);
    const Move& move = moves[random.Below(std::ssize(moves))];
    const std::optional<LogOdds> quick = state.evaluator().EvaluateAfter(view, state.hands(), move);
    if (!quick) return;
    EXPECT_EQ(*quick, state.After(move, Source::kHand, [&] { return state.Evaluate(); }));
    ++unmade;
  });
  EXPECT_GT(unmade, 500);
}

TEST(SearchState, ThatFollowsAGameEvaluatesEachTurnAsANewOneDoes) {
  int compared = 0;
  for (int game = 0; game < 10; ++game) {
    Random random(game);
    Table table(RandomHouseRules(random), {}, game);
    SearchState<LearnedEvaluator> state(table.rules(), table.MoverView());
    while (!table.over() && table.deck().size() > 0) {
      const bool own = table.seat() == 0;
      if (own) {
        state.BeginTurn(HiddenHands(table.rules(), table.MoverView()));
        ASSERT_EQ(state.Evaluate(),
                  SearchState<LearnedEvaluator>(table.rules(), table.MoverView()).Evaluate());
        ++compared;
      }
      const Move move = arena::GreedyMove(table.rules(), table.MoverView(), random);
      if (move.kind == MoveKind::kPass) break;
      state.Play(move, own ? Source::kHand : Source::kUnseen);
      if (own) state.Draw(table.top());
      table.Play(move);
    }
  }
  EXPECT_GT(compared, 150);
}

}  // namespace
}  // namespace sequence
