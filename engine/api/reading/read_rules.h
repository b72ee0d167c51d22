// Reads the house rules and their layout.
#pragma once

#include "engine/api/reading/problems.h"
#include "engine/rules/rules.h"
#include "engine/rules/seating.h"

namespace sequence::api {

// What has an error is left as in the printed game.
Rules ReadRules(const msg::Rules& sent, const Field& field, Seating seating, Problems& problems);

}  // namespace sequence::api
