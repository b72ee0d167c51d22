#include "engine/player/game_review.h"

#include <algorithm>
#include <utility>

#include "engine/player/luck.h"

namespace sequence {

GameReviewer::GameReviewer(const Rules& rules, std::vector<GameStep> steps, Level level)
    : rules_(rules), steps_(std::move(steps)), level_(level), reviews_(steps_.size()) {}

int64_t GameReviewer::budget() const {
  const int64_t grading =
      SkillBudget() + ReviewBudget(Level::kHard) + (level_ == Level::kHard ? 0 : ReviewBudget(level_));
  int64_t nodes = 0;
  for (const GameStep& step : steps_) nodes += LuckBudget(step.drawn) + grading;
  return nodes;
}

bool GameReviewer::Advance(const ShouldStop& stop) {
  if (steps_.empty()) return false;
  const auto pass = static_cast<Pass>(done_ / steps_.size());
  if (pass > (level_ == Level::kHard ? Pass::kLuck : Pass::kDeepGrades)) return false;
  if (pass != Pass::kQuickGrades && stop()) {
    cut_short_ = true;
    return false;
  }
  const size_t index = done_++ % steps_.size();
  const auto& [view, move, drawn] = steps_[index];
  Review& review = reviews_[index].review;
  if (pass == Pass::kLuck) {
    const Luck luck = LuckOf(rules_, view, drawn);
    reviews_[index].luck = luck.gain;
    nodes_ += luck.nodes;
    return true;
  }
  const Level level = pass == Pass::kQuickGrades ? Level::kHard : level_;
  review = ReviewMove(rules_, view, move, level, pass == Pass::kQuickGrades ? NeverStop : stop);
  if (pass == Pass::kQuickGrades) skills_[view.position.to_move] += SkillOf(rules_, view, move, nodes_);
  review.stats.cut_short |= level != level_;
  nodes_ += review.stats.nodes;
  return true;
}

GameReview GameReviewer::Finish() {
  GameReview game = {.steps = std::move(reviews_), .stats = {.nodes = nodes_, .cut_short = cut_short_}};
  for (size_t i = 0; i < steps_.size(); ++i) {
    const auto& [review, luck] = game.steps[i];
    game.stats.depth = i == 0 ? review.stats.depth : std::min(game.stats.depth, review.stats.depth);
    game.stats.cut_short |= review.stats.cut_short;
    TeamReview& team = game.teams[steps_[i].view.position.to_move];
    ++team.steps;
    team.loss += review.loss;
    team.luck = team.luck && luck ? std::optional(*team.luck + *luck) : std::nullopt;
  }
  for (Team team = 0; team < kMaxTeams; ++team) game.teams[team].skill = skills_[team];
  return game;
}

std::optional<DecidedBy> WhatDecided(const GameReview& game, Team winner) {
  const auto graded =
      std::ranges::count_if(game.teams, [](const TeamReview& team) { return team.steps > 0; });
  const auto rivals = static_cast<double>(graded - (game.teams[winner].steps > 0 ? 1 : 0));
  // What the winner gained on the mean of its rivals.
  double by_luck = 0;
  double by_play = 0;
  for (Team team = 0; team < kMaxTeams; ++team) {
    const TeamReview& review = game.teams[team];
    if (!review.luck || graded == 0) return std::nullopt;
    if (review.steps == 0) continue;
    const double weight = team == winner ? 1 : -1 / rivals;
    by_luck += weight * *review.luck;
    by_play -= weight * review.loss;
  }
  if (by_play <= 0 || by_luck >= 2 * by_play) return DecidedBy::kLuck;
  return by_play >= 2 * by_luck ? DecidedBy::kPlay : DecidedBy::kBoth;
}

}  // namespace sequence
