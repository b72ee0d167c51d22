// Reads a card however a front end spells it: "TS", "s10", "10♠", "Ten of Spades", "cards/spade_10.png",
// "10S_alt", "cardSpades10", or "wild" and "one-eyed" for a jack.
#pragma once

#include <string_view>

#include "engine/api/reading/problems.h"
#include "engine/rules/face.h"

namespace sequence::api {

// kNoFace if `text` names no card, or two side by side.
Face ReadCard(std::string_view text);

// The same, with an error that says what to send instead, or a warning if the text could be another card too.
Face ReadCard(std::string_view text, const Field& field, Problems& problems, const CellSet& cells = {});

// Whether `text` is a board card with no prefix. A corner's label, such as "logo_3D", may end like one.
bool StartsWithBoardCard(std::string_view text);

}  // namespace sequence::api
