// The engine's values as a reply's messages, with cards and teams spelt as the caller spelt them.
#pragma once

#include <vector>

#include "engine/api/reading/read_move.h"
#include "engine/api/reading/reader.h"
#include "engine/gen/methods.h"
#include "engine/rules/moves.h"
#include "engine/search/rating.h"

namespace sequence::api {

// A move in the position that was read, with the card at `hand_index`, which is -1 for none.
msg::Move WriteMove(const Reading& reading, const Move& move, int hand_index);

// The same, rated and explained, with the card that the caller `played` where the hand has two that would do.
msg::RatedMove WriteRated(const Reading& reading, const RatedMove& rated, const Attempt& played = {});

msg::SearchStats WriteStats(const SearchStats& stats);

msg::Outcome WriteOutcome(const Rules& rules, const Position& position);

// `position`, which is the one that was read or follows from it, without a hand.
msg::Position WritePosition(const Reading& reading, const Position& position);

}  // namespace sequence::api
