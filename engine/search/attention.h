// What a level pays attention to in the cell-value evaluation, and what it misses.
#pragma once

#include <cstdint>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/line_worth.h"
#include "engine/search/style.h"

namespace sequence {

// The tuned worths, as a player of that style sees them.
const LineWorth& LineWorthFor(const Style& style);

// `seed` decides which diagonals are overlooked in this turn.
LineWeights LineWeightsFor(const Style& style, const LineWorth& worth, uint64_t seed);

}  // namespace sequence
