// Reads `position.hand` and `position.discards`, and works out which cards are still unseen.
#pragma once

#include "engine/reading/reader.h"
#include "engine/reading/sent.h"

namespace sequence::reading {

// The rules, the chips and the number of players must have been read.
void ReadCards(const SentPosition& sent, Reading& reading);

}  // namespace sequence::reading
