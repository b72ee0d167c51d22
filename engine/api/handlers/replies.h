// The engine's values as a reply's messages, with cards and teams spelt as the caller spelt them.
#pragma once

#include <string>
#include <vector>

#include "engine/api/reading/read_move.h"
#include "engine/api/reading/reader.h"
#include "engine/gen/methods.h"
#include "engine/player/explain.h"
#include "engine/rules/moves.h"
#include "engine/search/rating.h"

namespace sequence::api {

// A move in the position that was read, with the card at `hand_index`, which is -1 for none.
msg::Move WriteMove(const Reading& reading, const Move& move, int hand_index);

// The same, rated and explained, with the card that the caller `played` where the hand has two that would do.
msg::RatedMove WriteRated(const Reading& reading, const RatedMove& rated, const Explanation& explanation,
                          const Attempt& played = {});

// With no advice.
msg::Explanation WriteExplanation(const Rules& rules, const Explanation& explanation);

// Of the hand that was read, in its order.
std::vector<msg::Move> WriteLegalMoves(const Reading& reading);
std::vector<std::string> WriteDeadCards(const Reading& reading);

std::vector<std::string> ListLayout(const Layout& layout, const CardLabels& labels);

msg::SearchStats WriteStats(const SearchStats& stats);

msg::Outcome WriteOutcome(const Rules& rules, const Position& position);
msg::Outcome WriteOutcome(const Table& table);

// `position`, which is the one that was read or follows from it, without any cards.
msg::Position WriteBoard(const Reading& reading, const Position& position);
// The same, with the discards that were sent.
msg::Position WritePosition(const Reading& reading, const Position& position);

}  // namespace sequence::api
