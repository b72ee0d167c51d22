// Notices chips that the discards cannot have placed, which is the only sign that a board was misread.
#pragma once

#include <array>

#include "engine/api/reading/reader.h"

namespace sequence::api {

// `discards` counts each card that has been played or exchanged, and there must have been no shuffle since
// the first. A real game's discards, all of them or just the latest, never draw the warning.
void CheckChipsAgainstDiscards(const std::array<int, kCards>& discards, Reading& reading);

}  // namespace sequence::api
