// Keeps a list of alternatives from being one jack on many cells.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "engine/rules/moves.h"

namespace sequence {

// Brings to the front, in their order, up to `wanted` moves of which no card has more than two, not counting
// those that make a sequence. Returns how many it brought.
template <typename Rated>
size_t PutRepeatsLast(std::span<Rated> moves, size_t wanted) {
  Cards listed;
  size_t varied = 0;
  for (auto each = moves.begin(); each != moves.end() && varied < wanted; ++each) {
    const Move& move = each->move;
    if (move.cell != kNoCell) {
      if (listed.Count(move.card) >= 2 && move.sequences.empty()) continue;
      listed.Add(move.card);
    }
    std::rotate(moves.begin() + static_cast<ptrdiff_t>(varied++), each, each + 1);
  }
  return varied;
}

}  // namespace sequence
