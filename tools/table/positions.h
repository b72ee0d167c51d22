// Positions from real play, the same for the same arguments.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/rules/table.h"

namespace sequence {

// Plays games with `choose`, and keeps the table before every `stride`th move from turn `first_turn` on.
std::vector<Table> PositionsFromPlay(const Rules& rules, Seating seating, int count, int first_turn,
                                     int stride, uint64_t seed,
                                     absl::FunctionRef<Move(const Table&, Random&)> choose);

}  // namespace sequence
