// The tables and rules that the tools and the tests play under.
#pragma once

#include <array>

#include "engine/rules/random.h"
#include "engine/rules/table.h"

namespace sequence {

// Those of the printed rules.
inline constexpr std::array<Seating, 10> kSeatings = {
    {{2, 2}, {3, 3}, {4, 2}, {6, 2}, {6, 3}, {8, 2}, {9, 3}, {10, 2}, {12, 2}, {12, 3}}};

Rules PrintedRules(int teams);
Layout ShuffledLayout(Random& random);
// Every house rule that bears on play is drawn evenly. The layout is the printed one.
Rules RandomHouseRules(Random& random);

}  // namespace sequence
