// The lines that a move bears on. A line is open to a team while no other team has a chip on it and the rules
// would count it as a sequence.
#pragma once

#include <array>

#include "engine/rules/moves.h"
#include "engine/rules/view.h"

namespace sequence {

struct OpenLine {
  Team team = kNoTeam;
  Line line = 0;
  // With a free corner, once there are two beside it. 0 stands for no line.
  int chips = 0;
};

// Each is the fullest of its kind, and has two chips or more. Of equally full lines it is one that the move
// locks, then one of the rival nearest to winning and next to move, then one with the fewest cells whose
// cards are all gone. None of that depends on the hand.
struct MoveLines {
  // The mover's, through the placed chip, after the move.
  OpenLine builds;
  // A rival's that the move closes or takes a chip from, before the move. It may be a sequence that breaks.
  OpenLine blocks;
};

// It refers to the rules and the view.
class OpenLines {
 public:
  OpenLines(const Rules& rules, const View& view);

  MoveLines Of(const Move& move) const;
  // The mover's fullest line through `cell` if it had the chips that it has and that cell were empty. It may
  // have no chip yet, so here only kNoTeam stands for no line.
  OpenLine OwnThrough(Cell cell) const { return Fullest(view_.position.to_move, cell); }
  // How many lines through an empty cell are open to some team.
  int CountThrough(Cell cell) const;

 private:
  bool IsOpenTo(Team team, Line line, Cell cell) const;
  OpenLine Fullest(Team team, Cell cell, int placed = 0) const;
  int GoneCells(Line line) const;

  const Rules& rules_;
  const View& view_;
  std::array<LineSet, kMaxTeams> barred_;
};

}  // namespace sequence
