#include "engine/player/review.h"

#include <algorithm>

#include "engine/player/levels.h"
#include "engine/search/search.h"

namespace sequence {
namespace {

// The moves that look worst to the network are partly those that it misjudges. Played out, a gap that it sees
// at one ply costs about this share of itself; sequence-calibrate checks that.
constexpr double kShareOfGap = 0.8;

Grade GradeFor(double loss) {
  if (loss <= 0) return Grade::kBest;
  if (loss < 0.03) return Grade::kGood;
  if (loss < 0.08) return Grade::kInaccuracy;
  return loss < 0.15 ? Grade::kMistake : Grade::kBlunder;
}

}  // namespace

Review ReviewMove(const Rules& rules, const View& view, const Move& played, Level level,
                  const ShouldStop& stop) {
  const auto [moves, stats] =
      RateMoves(rules, view, SettingsFor({.level = level}), 0, {.move = played}, stop);
  Review review = {.played = *std::ranges::find(moves, played, &RatedMove::move), .stats = stats};
  review.best = review.played.score == moves.front().score ? review.played : moves.front();
  if (KeepsTurn(rules, review.best.move)) review.then = moves[1];
  if (level == Level::kHard && review.played.score > -1) {
    review.played.win_probability +=
        (1 - kShareOfGap) * (review.best.win_probability - review.played.win_probability);
  }
  review.loss = review.best.win_probability - review.played.win_probability;
  review.grade = GradeFor(review.loss);
  const bool passes_up_win = review.best.score == 1 && review.played.score < 1 && !KeepsTurn(rules, played);
  if (passes_up_win) review.grade = std::max(review.grade, Grade::kMistake);
  return review;
}

int64_t ReviewBudget(Level level) { return NodeBudget(SettingsFor({.level = level}), 1); }

}  // namespace sequence
