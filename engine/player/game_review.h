// A review of a whole game, which tells what each side gave away from what the cards gave it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/player/review.h"

namespace sequence {

// A legal move, with what its player knew.
struct GameStep {
  View view;
  Move move;
  // The cards of the hand that came since that player's last step: at its first, all of them.
  Cards drawn;
};

struct StepReview {
  Review review;
  std::optional<double> luck;
};

struct TeamReview {
  int steps = 0;
  double loss = 0;
  // None if a step has none.
  std::optional<double> luck = 0;

  // From 0 to 100. A mean loss of four points halves it. There must be a step.
  double Accuracy() const { return 100 / (1 + 25 * loss / steps); }
};

struct GameReview {
  std::vector<StepReview> steps;
  std::array<TeamReview, kMaxTeams> teams;
  SearchStats stats;
};

// The most nodes that ReviewGame visits.
int64_t ReviewBudget(std::span<const GameStep> steps, Level level);

// Every step is graded, but after `stop` only at one ply, and no more luck is measured.
GameReview ReviewGame(const Rules& rules, std::span<const GameStep> steps, Level level,
                      const ShouldStop& stop = NeverStop);

}  // namespace sequence
