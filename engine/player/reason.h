// What to tell a player that a move is for.
#pragma once

#include "engine/player/opponent.h"
#include "engine/rules/moves.h"

namespace sequence {

// A placement blocks if it spoils a rival's line of three or more, or a line of two that is longer than any
// of the mover's own through the cell. Free corners count as chips.
Reason ReasonFor(const Rules& rules, const Position& position, const Move& move);

}  // namespace sequence
