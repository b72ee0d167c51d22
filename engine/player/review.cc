#include "engine/player/review.h"

#include <algorithm>
#include <cassert>

#include "engine/eval/learned_evaluator.h"
#include "engine/player/levels.h"
#include "engine/search/search.h"
#include "engine/search/state.h"

namespace sequence {
namespace {

constexpr GapShares kFittedLosses = {
#include "engine/fitted/losses.inc"
};

// What a gap has beyond this is a matter of tactics, which the network judges rightly.
constexpr double kDoubtedGap = 0.2;

Grade GradeFor(double loss) {
  if (loss <= 0) return Grade::kBest;
  if (loss < 0.03) return Grade::kGood;
  if (loss < 0.08) return Grade::kInaccuracy;
  return loss < 0.15 ? Grade::kMistake : Grade::kBlunder;
}

constexpr int kJackNodes = 2;

bool OnlyTheJackIsLost(const Rules& rules, const View& view, const Move& jack, const Move& better) {
  View spare = view;
  spare.hand.Add(jack.card);
  const HiddenHands hands = HiddenHands::OfOthers(rules, view);
  const Score kept = SearchState<LearnedEvaluator>(rules, spare, hands).StaticScore(jack);
  return kept >= SearchState<LearnedEvaluator>(rules, view, hands).StaticScore(better);
}

}  // namespace

const GapShares& FittedGapShares() { return kFittedLosses; }

double LossOfGap(double gap, const GapShares& shares, const Rules& rules, Seating seating) {
  const HouseRules printed;
  double share = shares.usual / 1000.0;
  const auto scale = [&](bool applies, int thousandths) { share *= applies ? thousandths / 1000.0 : 1; };
  scale(seating.players > seating.teams, shares.partners);
  scale(seating.teams > 2, shares.three_teams);
  scale(rules.sequences_to_win > PrintedSequencesToWin(seating.teams), shares.longer_game);
  scale(rules.sharing != printed.sharing || rules.corners != printed.corners ||
            rules.dead_cards != printed.dead_cards || rules.breakable_sequences,
        shares.other_house_rules);
  return gap - (1 - std::min(share, 1.0)) * std::min(gap, kDoubtedGap);
}

Review ReviewMove(const Rules& rules, const View& view, const Move& played, Level level,
                  const ShouldStop& stop) {
  const auto [moves, stats] =
      RateMoves(rules, view, SettingsFor({.level = level}), 0, {.move = played}, stop);
  assert(std::ranges::count(moves, played, &RatedMove::move) > 0);
  Review review = {.played = *std::ranges::find(moves, played, &RatedMove::move), .stats = stats};
  review.best = review.played.score == moves.front().score ? review.played : moves.front();
  if (KeepsTurn(rules, review.best.move)) review.then = moves[1];
  review.gap = review.best.win_probability - review.played.win_probability;
  if (level == Level::kHard && review.played.score > -1) {
    review.played.win_probability =
        review.best.win_probability -
        LossOfGap(review.gap, kFittedLosses, rules, {view.players, view.position.teams});
  }
  review.loss = review.best.win_probability - review.played.win_probability;
  assert(review.loss >= 0);
  review.grade = GradeFor(review.loss);
  const bool passes_up_win = review.best.score == 1 && review.played.score < 1 && !KeepsTurn(rules, played);
  if (passes_up_win) review.grade = std::max(review.grade, Grade::kMistake);
  if (const Move better = review.then.value_or(review.best).move;
      IsJack(played.card) && !IsJack(better.card)) {
    review.wastes_jack = OnlyTheJackIsLost(rules, view, played, better);
    review.stats.nodes += kJackNodes;
  }
  return review;
}

int64_t ReviewBudget(Level level) { return NodeBudget(SettingsFor({.level = level}), 1) + kJackNodes; }

}  // namespace sequence
