// The engine's values as a reply's messages, with cards and teams spelt as the caller spelt them.
#pragma once

#include <vector>

#include "engine/api/reading/reader.h"
#include "engine/gen/messages.h"
#include "engine/rules/moves.h"

namespace sequence::api {

// A move in the position that was read, with the card at `hand_index`, which is -1 for none.
msg::Move WriteMove(const Reading& reading, const Move& move, int hand_index);

// `position`, which is the one that was read or follows from it, without a hand.
msg::Position WritePosition(const Reading& reading, const Position& position);

}  // namespace sequence::api
