// The weights of the cell-value evaluation, and what they make a line worth before its cells' values scale
// it.
#pragma once

#include <array>
#include <vector>

#include "engine/eval/patterns.h"
#include "engine/eval/score.h"

namespace sequence {

// For two teams, or for more. `sequence-fit cells` fits them. Factors and shares are in thousandths.
struct Weights {
  // For the player's team, and then for a rival.
  using BySide = std::array<int, 2>;
  // While the team in question needs more sequences, and then once it needs only its last.
  using ByStake = std::array<int, 2>;
  static constexpr int kMostHeld = 2;

  // An open line, by its chips; one of ours also by how many of its cards are in the hand.
  std::array<LogOdds, kMaxLineLength*(kMostHeld + 1)> our_lines;
  std::array<LogOdds, kMaxLineLength*(kMostHeld + 1)> our_last_lines;
  std::array<LogOdds, kMaxLineLength> rival_lines;
  std::array<LogOdds, kMaxLineLength> rival_last_lines;
  // Factors on that: for each cell whose card has one copy that can turn up, or none;
  BySide one_unseen;
  BySide gone;
  // for each cell of a rival's line that the hand could block;
  int blockable;
  // for a chip in the way that a jack could remove, and for one of its own that no jack can;
  BySide blocked;
  BySide anchored;
  // and for the lines of the team after next.
  ByStake third_team;

  // A chip on a cell of average value.
  LogOdds chip;
  BySide sequence;
  BySide one_short;
  // By the place of the team to move.
  std::array<LogOdds, kPlaces> turn;

  // In the hand, by our stake for a wild jack and by the nearest rival's for the other.
  ByStake wild_jack;
  ByStake removing_jack;
  // The share of that for each jack after the first.
  int spare_jack;
  // A wild jack that is sure to be in another hand.
  BySide hidden_wild_jack;

  // A four that its team is sure to be able to finish, if that does not win: ours when we are to move and
  // when not, and then a rival's.
  std::array<LogOdds, 4> four;
  // Where it does win, the share of the game that it then decides, by how many turns away the team is.
  std::array<int, kPlaces> our_win;
  std::array<int, kPlaces> rival_win;
  // Factors on that: ours with two such cells, and a rival's that the hand can stop first.
  int two_ways_to_win;
  int can_stop_win;
};

const Weights& FittedWeights(int teams);

class LineWorth {
 public:
  LineWorth(const Weights& weights, int places);
  static const LineWorth& Fitted(int teams);

  const Weights& weights() const { return weights_; }
  // By pattern, for the player's team. Bit p of `one_short` says that a team in weighed place p needs one
  // sequence.
  const LogOdds* Table(int one_short) const { return &tables_[one_short * kPatterns]; }

 private:
  Weights weights_;
  std::vector<LogOdds> tables_;
};

}  // namespace sequence
