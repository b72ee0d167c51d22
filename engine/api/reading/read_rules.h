// Reads the house rules and their layout.
#pragma once

#include "engine/api/reading/reader.h"

namespace sequence::api {

// What has an error is left as in the printed game. If that is a board unlike the printed one, the reading's
// problems are closed.
void ReadRules(const msg::Rules& sent, const Field& field, Seating seating, Reading& reading);

}  // namespace sequence::api
