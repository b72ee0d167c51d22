// The dial: one player whose strength is a number. It rates its moves as well as it can, and then errs in
// choosing among them, as people do.
//
// In a turn it may overlook one of its cells, a direction of diagonals, or the rivals' lines. It misjudges
// close calls, and undervalues a jack in hand. However weak, it takes a win. Nor does an error ever lead it
// to a move with no purpose that an onlooker could see, or to spend a jack where a plain card does as much.
// A style is a taste that it errs towards, in place of some of those errors.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/rules/rules.h"
#include "engine/rules/view.h"
#include "engine/search/rating.h"

namespace sequence {

inline constexpr int kMinStrength = 1;
inline constexpr int kMaxStrength = 100;

// The index of the move that it plays. `moves` are as RateMoves returns them.
size_t PickAtStrength(const Rules& rules, const View& view, std::span<const RatedMove> moves, int strength,
                      std::optional<Style> style, int64_t seed);

// The moves that an error could lead it to, a bit for each. The first is always among them.
uint32_t SensibleMoves(const Rules& rules, const View& view, std::span<const RatedMove> moves);

// The rate at which it errs, in thousandths. `sequence-fit dial` fits it at strengths 0, 10 ... 100, with no
// style and with each.
inline constexpr int kDialPoints = 11;
int ErrorRateAt(int strength, std::optional<Style> style);

}  // namespace sequence
