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
// With the ordinary cards if the board has a cell or two for each, and else with pairs of custom ones.
Layout ShuffledLayout(Random& random, const Board& board = Board::Printed());
// With the printed layout if it fits, and else with a shuffled one. The house rules decide the corners.
Rules RulesOn(Shape shape, const HouseRules& house_rules, int teams = 2);
// The children's edition.
Rules ChildrensRules(int teams = 2);

// Every house rule that bears on play is drawn evenly. The layout is the printed one.
Rules RandomHouseRules(Random& random);
// Those rules on a board of any shape, but for hands and a target that it has no room for.
Rules OnRandomBoard(HouseRules house_rules, int players, Random& random);

}  // namespace sequence
