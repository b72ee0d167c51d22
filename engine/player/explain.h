// What to tell a player that a move is for. All of it can be checked on the board and in the hand.
#pragma once

#include <string>

#include "engine/player/open_lines.h"

namespace sequence {

struct Explanation {
  // A placement blocks if it closes a rival's line of three or more, or a line of two and builds no three.
  Reason reason = Reason::kBuilds;
  MoveLines lines;
  // One sentence, with no coordinates.
  std::string text;
};

// `move` must be legal.
Explanation Explain(const Rules& rules, const View& view, const Move& move);

}  // namespace sequence
