// Reads `position.board`, which gives the chips by cell in place of each team's list.
#pragma once

#include "engine/api/reading/reader.h"

namespace sequence::api {

// Fills in the chips of `reading.view.position`, if the request has a board.
void ReadBoard(Reading& reading);

}  // namespace sequence::api
