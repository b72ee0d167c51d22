// A review of a whole game, which tells what each side gave away from what the cards gave it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/player/review.h"
#include "engine/player/skill.h"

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
  // Always by HARD's ratings.
  Skill skill;
};

struct GameReview {
  std::vector<StepReview> steps;
  std::array<TeamReview, kMaxTeams> teams;
  SearchStats stats;
};

// Unset if no step was graded, or if some luck was not measured.
std::optional<DecidedBy> WhatDecided(const GameReview& game, Team winner);

// Reviews a game a piece at a time, so that a host can do other work between the pieces.
class GameReviewer {
 public:
  // `rules` must outlive it.
  GameReviewer(const Rules& rules, std::vector<GameStep> steps, Level level);

  // The most nodes that it visits.
  int64_t budget() const;
  const std::vector<GameStep>& steps() const { return steps_; }

  // Does the next piece, or returns false if none is left. Whatever `stop` says, every step is graded at
  // HARD.
  bool Advance(const ShouldStop& stop = NeverStop);
  // Once, after that.
  GameReview Finish();

 private:
  // Each goes over all the steps. What cannot be left out comes first, so a stop leaves nothing to catch up
  // on.
  enum class Pass : uint8_t { kQuickGrades, kLuck, kDeepGrades };

  const Rules& rules_;
  std::vector<GameStep> steps_;
  Level level_;
  std::vector<StepReview> reviews_;
  std::array<Skill, kMaxTeams> skills_;
  size_t done_ = 0;  // pieces
  int64_t nodes_ = 0;
  bool cut_short_ = false;
};

}  // namespace sequence
