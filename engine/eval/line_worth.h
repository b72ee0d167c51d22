// What a line is worth in the cell-value evaluation, before its cells' values scale it.
#pragma once

#include <array>
#include <vector>

#include "engine/eval/patterns.h"
#include "engine/eval/score.h"

namespace sequence {

// How the lines open to one side are valued. A line's progress is its chips, plus or minus a part of a chip
// for each empty cell by how likely the side is to fill it.
struct SideWeights {
  // The worth at a progress of 0 to 5 chips; straight between them.
  std::array<LogOdds, kLineLength + 1> curve;
  // In thousandths of a chip.
  int held;        // the player holds the cell's card
  int one_unseen;  // just one copy can turn up
  int gone;        // none can
  // In thousandths of the worth.
  int last_sequence;  // when one more sequence wins
  int blocked;        // when one chip that a jack could remove is in the way
};

struct Weights {
  SideWeights ours;
  SideWeights rivals;
  LogOdds sequence;
  LogOdds wild_jack;
  LogOdds removing_jack;
  // A chip on a cell of average value.
  LogOdds chip;
  // In thousandths: how far a line's worth follows the default values of its cells.
  int cell_value_share;
  // In thousandths: how much the lines of the team after next count beside the next team's.
  int third_team;
  // In thousandths: with three teams, how much the lines of a rival count while it needs more than one
  // sequence. A block helps the other rival as much as the player, and three who all block fill the board
  // with no winner.
  int distant_rival;
};

// As fitted by sequence-tune.
const Weights& TunedWeights();

class LineWorth {
 public:
  explicit LineWorth(const Weights& weights);
  static const LineWorth& Tuned();

  const Weights& weights() const { return weights_; }
  // By pattern, for the player's team. Bit p of `one_short` says that the team in place p needs one sequence.
  const LogOdds* Table(int teams, int one_short) const { return tables_[teams - 2][one_short].data(); }

 private:
  Weights weights_;
  std::array<std::vector<std::vector<LogOdds>>, kMaxTeams - 1> tables_;
};

}  // namespace sequence
