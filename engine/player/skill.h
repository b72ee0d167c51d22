// How well someone has played, by measures that do not shrink as a game is won or lost.
#pragma once

#include <cstdint>

#include "engine/rules/moves.h"
#include "engine/rules/view.h"

namespace sequence {

// Sums over moves.
struct Skill {
  // The moves in which there was something to choose.
  int choices = 0;
  // For each, its share of what the best move gains over the mean plain one, in log-odds, from 0 to 1.
  double shares = 0;
  // Going down a turn's sensible moves from the best: those that were passed over, and the one that was not.
  int passed_over = 0;
  int taken = 0;

  Skill& operator+=(const Skill& other);
};

// Of one legal move, by HARD's ratings. It adds to `nodes`, SkillBudget at most.
Skill SkillOf(const Rules& rules, const View& view, const Move& move, int64_t& nodes);
int64_t SkillBudget();

// From 0 to 100.
double AccuracyOf(const Skill& skill);
// The same, of the sensible moves that were not passed over.
double AlertnessOf(const Skill& skill);

// The point on the dial whose player is as alert. `sequence-fit skill` measures that at 1, 10, 20 ... 100.
int StrengthOf(const Skill& skill);

}  // namespace sequence
