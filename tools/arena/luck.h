// The luck of a draw, for taking out of a match's score. Unlike the engine's luck, which works from a
// player's view, it knows the deck, and so has a mean of exactly 0.
#pragma once

#include "engine/rules/moves.h"
#include "engine/rules/table.h"

namespace sequence::arena {

// The mover's win probability by the network with the card that it will draw after `move`, less the mean over
// the deck. That averages nothing however wrong the network is, and whoever plays. It is 0 for a move that
// draws no card, ends the game or needs a reshuffle.
double LuckOfDraw(const Table& table, const Move& move);

}  // namespace sequence::arena
