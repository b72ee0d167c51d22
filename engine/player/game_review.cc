#include "engine/player/game_review.h"

#include <algorithm>

#include "engine/player/luck.h"

namespace sequence {

GameReview ReviewGame(const Rules& rules, std::span<const GameStep> steps, Level level,
                      const ShouldStop& stop) {
  GameReview game = {.steps = std::vector<StepReview>(steps.size())};
  SearchStats& stats = game.stats;
  // Luck comes first, as a grade has a quick form to fall back on and luck has none.
  for (size_t i = 0; i < steps.size() && !(stats.cut_short = stop()); ++i) {
    const Luck luck = LuckOf(rules, steps[i].view, steps[i].drawn);
    game.steps[i].luck = luck.gain;
    stats.nodes += luck.nodes;
  }

  for (size_t i = 0; i < steps.size(); ++i) {
    auto& [review, luck] = game.steps[i];
    review = ReviewMove(rules, steps[i].view, steps[i].move, stats.cut_short ? Level::kHard : level, stop);
    review.stats.cut_short |= stats.cut_short && level != Level::kHard;
    stats = {i == 0 ? review.stats.depth : std::min(stats.depth, review.stats.depth),
             stats.nodes + review.stats.nodes, stats.cut_short || review.stats.cut_short};
    TeamReview& team = game.teams[steps[i].view.position.to_move];
    ++team.steps;
    team.loss += review.loss;
    team.luck = team.luck && luck ? std::optional(*team.luck + *luck) : std::nullopt;
  }
  return game;
}

int64_t ReviewBudget(std::span<const GameStep> steps, Level level) {
  int64_t nodes = 0;
  for (const GameStep& step : steps) nodes += LuckBudget(step.drawn) + ReviewBudget(level);
  return nodes;
}

}  // namespace sequence
