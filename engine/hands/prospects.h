// What a chip on each cell would do for each team, as the whole table sees it: the sum over the cell's lines
// that are open to the team, each by its chips.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/position.h"
#include "engine/rules/rules.h"

namespace sequence {

class Prospects {
 public:
  Prospects(const Rules& rules, const Position& position);

  // Follows a chip that is placed (1) or removed (-1).
  void Change(Team team, Cell cell, int chips);
  // Follows a new sequence, after which its team has no use for these lines.
  void Bar(Team team, const LineSet& lines);

  int Of(Team team, Cell cell) const { return static_cast<uint16_t>(sums_[cell] >> (16 * team)); }
  int OfAll(Cell cell) const { return static_cast<uint16_t>(sums_[cell] * 0x0001000100010001 >> 48); }

 private:
  uint64_t WorthOf(Line line) const;
  void Spread(Line line, uint64_t change);

  const Board* board_;
  // These hold a field for each team, so that one addition serves them all.
  std::array<uint64_t, kPaddedCells> sums_{};
  std::array<uint8_t, kMaxLines> open_;  // a bit for each team to which the rules leave the line
  std::array<uint16_t, kMaxLines> chips_;
};

// The same measure for a chip that is on the board: what it adds to its team's lines, and takes from others'.
int WorthOfChip(const Rules& rules, const Position& position, Cell cell);

}  // namespace sequence
