#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/eval/learned_evaluator.h"
#include "engine/search/opponent.h"
#include "engine/search/quick_move.h"
#include "engine/search/ranking.h"
#include "engine/search/style.h"

namespace sequence {
namespace {

Grade GradeFor(double loss) {
  if (loss <= 0) return Grade::kBest;
  if (loss < 0.03) return Grade::kGood;
  if (loss < 0.08) return Grade::kInaccuracy;
  return loss < 0.15 ? Grade::kMistake : Grade::kBlunder;
}

RatedMove Rate(const ValuedMove& valued) {
  return {valued.move, static_cast<double>(valued.value) / kWon, WinProbabilityOf(valued.value)};
}

Value BestAtOnePly(const Rules& rules, const View& view) {
  Lookahead<LearnedEvaluator> look(rules, view);
  return QuickMove(look, StyleFor({.level = Level::kHard}).quota, [] { return 0; }).value;
}

// How much better the best move is, on average, with an unseen card in place of the dead one.
Value GainOfExchange(const Rules& rules, const View& view, const Move& exchange) {
  int64_t sum = 0;
  for (const Card card : view.unseen.distinct()) {
    View after = view;
    after.hand.Remove(exchange.card);
    after.unseen.Remove(card);
    after.hand.Add(card);
    sum += int64_t{BestAtOnePly(rules, after)} * view.unseen.Count(card);
  }
  if (view.unseen.size() == 0) return 0;
  return std::max(0, static_cast<Value>(sum / view.unseen.size()) - BestAtOnePly(rules, view));
}

}  // namespace

Review ReviewMove(const Rules& rules, const View& view, const Move& played, Level level, ShouldStop stop) {
  const bool keeps_turn = played.kind == MoveKind::kExchange && rules.dead_cards != DeadCards::kEndsTurn;
  const Extras extras = {.move = keeps_turn ? std::nullopt : std::optional(played)};
  const Ranking ranking = RankMoves(rules, view, StyleFor({.level = level}), 0, extras, stop);

  ValuedMove best = ranking.best;
  ValuedMove reviewed =
      keeps_turn || played == best.move ? ValuedMove{played, best.value} : ranking.others.front();
  if (const std::optional<Move> exchange = FreeExchange(rules, view); exchange && best.value != kWon) {
    best = {*exchange, std::min(best.value + GainOfExchange(rules, view, *exchange), kAlmostWon)};
  }
  // The best move is still there after an exchange; only a win is a little better taken at once.
  if (keeps_turn) reviewed.value = std::min(best.value, kAlmostWon);
  if (reviewed.value >= best.value) best = reviewed;
  const double loss = WinProbabilityOf(best.value) - WinProbabilityOf(reviewed.value);
  return {Rate(reviewed), Rate(best), loss, GradeFor(loss), ranking.stats};
}

}  // namespace sequence
