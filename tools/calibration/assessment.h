// Holds what AssessPosition says against what happens when HARD plays every seat.
#pragma once

#include <vector>

#include "engine/rules/seating.h"
#include "tools/calibration/row.h"

namespace sequence::calibration {

// Of one game: a team's win probability and a threat's chance, in rows by the tenth of their range.
std::vector<Case> AssessedCases(const Rules& rules, Seating seating, Random random);

}  // namespace sequence::calibration
