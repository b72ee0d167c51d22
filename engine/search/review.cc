#include <algorithm>
#include <optional>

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

}  // namespace

Review ReviewMove(const Rules& rules, const View& view, const Move& played, Level level, ShouldStop stop) {
  const bool keeps_turn = played.kind == MoveKind::kExchange && rules.dead_cards != DeadCards::kEndsTurn;
  const Extras extras = {.move = keeps_turn ? std::nullopt : std::optional(played)};
  const Ranking ranking = RankMoves(rules, view, StyleFor({.level = level}), 0, extras, stop);

  ValuedMove best = ranking.best;
  ValuedMove reviewed = {played, best.value};
  if (keeps_turn) {
    // The best move is still there afterwards; only a win is a little better taken at once.
    reviewed.value = std::min(best.value, kAlmostWon);
  } else if (played != best.move) {
    reviewed = ranking.others.front();
  }

  if (reviewed.value >= best.value) {
    best = reviewed;
  } else if (best.value != kWon) {
    best.move = FreeExchange(rules, view).value_or(best.move);
  }
  const double loss = WinProbabilityOf(best.value) - WinProbabilityOf(reviewed.value);
  return {Rate(reviewed), Rate(best), loss, GradeFor(loss), ranking.stats};
}

}  // namespace sequence
