// What a level pays attention to in the cell-value evaluation, and what it misses.
#pragma once

#include <cstdint>

#include "engine/eval/cell_value_evaluator.h"
#include "engine/eval/line_worth.h"
#include "engine/search/style.h"

namespace sequence {

// The tuned worths, with the rivals' lines counting `percent` of what they should.
LineWorth WorthWithRivalAttention(int percent);

const LineWorth& LineWorthFor(const Style& style);

// `seed` decides whether a diagonal is overlooked in this turn, and which.
Emphasis EmphasisFor(const Style& style, const LineWorth& worth, uint64_t seed);

}  // namespace sequence
