// Reads `position.hand` and `position.discards`, and works out which cards are still unseen.
#pragma once

#include "engine/api/reading/reader.h"

namespace sequence::api {

// The rules, the chips and the number of players must have been read.
void ReadCards(Reading& reading);

}  // namespace sequence::api
