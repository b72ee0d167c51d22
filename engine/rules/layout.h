// Which card each cell shows.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/card.h"
#include "engine/rules/cell.h"

namespace sequence {

class Layout {
 public:
  // The printed board.
  static const Layout& Classic();

  // Every cell but the corners needs a board card. A card may appear any number of times.
  constexpr explicit Layout(const std::array<Card, kCells>& cards) {
    card_at_.fill(kNoCard);
    for (const Cell cell : kCardCells) {
      card_at_[cell] = static_cast<int16_t>(cards[cell]);
      cells_of_[cards[cell]].Add(cell);
    }
  }

  // kNoCard for a corner.
  constexpr Card CardAt(Cell cell) const { return card_at_[cell]; }
  // None for a jack.
  constexpr const CellSet& CellsOf(Card card) const { return cells_of_[card]; }

 private:
  std::array<int16_t, kCells> card_at_{};
  std::array<CellSet, kCards> cells_of_{};
};

}  // namespace sequence
