#include "tools/arena/luck.h"

#include "engine/eval/learned_evaluator.h"
#include "engine/search/state.h"

namespace sequence::arena {

double LuckOfDraw(const Table& table, const Move& move) {
  if (move.kind == MoveKind::kPass || table.deck().size() == 0) return 0;
  SearchState<LearnedEvaluator> state(table.rules(), table.MoverView());
  state.Play(move, Source::kHand);
  if (state.Result(0)) return 0;
  state.Evaluate();  // so that each copy has only its own card to catch up on

  const Cards& deck = table.deck();
  double luck = 0;
  for (const Card card : deck.distinct()) {
    SearchState drawn = state;
    drawn.Draw(card);
    const double surprise =
        (card == table.top() ? 1 : 0) - static_cast<double>(deck.Count(card)) / deck.size();
    luck += surprise * WinProbabilityOf(ScoreOf(drawn.Evaluate()));
  }
  return luck;
}

}  // namespace sequence::arena
