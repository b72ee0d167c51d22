#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/eval/learned_evaluator.h"
#include "engine/player/levels.h"
#include "engine/player/opponent.h"
#include "engine/search/quick_move.h"
#include "engine/search/ranking.h"

namespace sequence {
namespace {

Grade GradeFor(double loss) {
  if (loss <= 0) return Grade::kBest;
  if (loss < 0.03) return Grade::kGood;
  if (loss < 0.08) return Grade::kInaccuracy;
  return loss < 0.15 ? Grade::kMistake : Grade::kBlunder;
}

Score BestAtOnePly(const Rules& rules, const View& view) {
  SearchState<LearnedEvaluator> state(rules, view);
  return QuickMove(state, SettingsFor({.level = Level::kHard}).limits, [] { return 0; }).score;
}

// How much better the best move is, on average, with an unseen card in place of the dead one.
Score GainOfExchange(const Rules& rules, const View& view, const Move& exchange) {
  int64_t sum = 0;
  for (const Card card : view.unseen.distinct()) {
    View after = view;
    after.hand.Remove(exchange.card);
    after.unseen.Remove(card);
    after.hand.Add(card);
    sum += int64_t{BestAtOnePly(rules, after)} * view.unseen.Count(card);
  }
  if (view.unseen.size() == 0) return 0;
  return std::max(0, static_cast<Score>(sum / view.unseen.size()) - BestAtOnePly(rules, view));
}

}  // namespace

Review ReviewMove(const Rules& rules, const View& view, const Move& played, Level level,
                  const ShouldStop& stop) {
  const bool keeps_turn = played.kind == MoveKind::kExchange && rules.dead_cards != DeadCards::kEndsTurn;
  const ExtraMoves extras = {.move = keeps_turn ? std::nullopt : std::optional(played)};
  const Ranking ranking = RankMoves(rules, view, SettingsFor({.level = level}), 0, extras, stop);

  ScoredMove best = ranking.best;
  ScoredMove reviewed =
      keeps_turn || played == best.move ? ScoredMove{played, best.score} : ranking.others.front();
  if (const std::optional<Move> exchange = FreeExchange(rules, view); exchange && best.score != kWon) {
    best = {*exchange, std::min(best.score + GainOfExchange(rules, view, *exchange), kAlmostWon)};
  }
  // The best move is still there after an exchange; only a win is a little better taken at once.
  if (keeps_turn) reviewed.score = std::min(best.score, kAlmostWon);
  if (reviewed.score >= best.score) best = reviewed;
  const double loss = WinProbabilityOf(best.score) - WinProbabilityOf(reviewed.score);
  return {Rated(played, reviewed.score, reviewed.score), Rated(best.move, best.score, best.score), loss,
          GradeFor(loss), ranking.stats};
}

}  // namespace sequence
