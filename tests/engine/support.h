// Positions for the engine's tests: written out, or reached by seeded random play.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "engine/rules/view.h"
#include "tools/table/random_rules.h"

namespace sequence {

inline constexpr auto kEveryLevel = [] {
  std::array<Level, EnumInfo<Level>::kValues.size()> levels{};
  std::ranges::transform(EnumInfo<Level>::kValues, levels.begin(), &EnumValue<Level>::value);
  return levels;
}();

// Rows from the top, which may stop short. X, O and Z are the teams' chips; anything else is empty. X is to
// move, and complete lines are sequences, lowest first.
Position FromDiagram(std::string_view diagram, int teams = 2);

// Cards by name, as in "5H wild". All others are unseen.
View Holding(const Position& position, std::string_view hand);
// With these cards, oldest first, as its discards.
View Discarded(View view, std::string_view cards);

// Cell 25 is 5D, cell 35 is 3C.
inline constexpr std::string_view kRace = R"(
    * X X X X . . . . *
    . . . . . . . . . .
    O X X X X . . . . .
    X O O O O . . . . .
    . . . . . . . . . .
    . . . . . O O O O O)";

// The same, with no line of X near its end.
inline constexpr std::string_view kUnderThreat = R"(
    * X X X X . . . . *
    . . . . . . . . X .
    . . . . . . . . . .
    X O O O O . . . . .
    . . . . . . . . . .
    . . . . . O O O O O
    . . . . . . . . . .
    . X . . . . X . . X)";

// With any way to lock.
bool IsLegal(const Table& table, Move move);
bool CanWin(const Table& table);

Line LineFrom(Cell first, Cell last);

// Visits every position before the end of `games` games, whose seatings, boards, layouts and house rules
// vary. The players are greedy half of the time, so that lines get finished, and random otherwise.
void ForRandomPositions(int games, uint64_t seed, absl::FunctionRef<void(const Table&)> visit);

}  // namespace sequence
