// A board with a card on each cell, and the deck that goes with it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/rules/board.h"
#include "engine/rules/card.h"

namespace sequence {

// How many of each jack a deck of custom cards has.
struct Jacks {
  int wild = 0;
  int removing = 0;
};

class Layout {
 public:
  // The printed board.
  static const Layout& Classic();

  // Every cell but the corners needs a board card, which may appear any number of times. The deck is two
  // ordinary ones, or with `custom` a card for each cell and those jacks.
  Layout(const Board& board, const std::array<Card, kCells>& cards, std::optional<Jacks> custom = {});
  // The same cards, for sequences of that length.
  Layout WithLineLength(int line_length) const;

  const Board& board() const { return *board_; }
  // kNoCard for a corner.
  Card CardAt(Cell cell) const { return card_at_[cell]; }
  // None for a jack.
  const CellSet& CellsOf(Card card) const { return cells_of_[card]; }
  const Cards& deck() const { return deck_; }
  bool has_custom_cards() const { return has_custom_cards_; }

 private:
  const Board* board_;
  std::array<int16_t, kCells> card_at_{};
  std::array<CellSet, kCards> cells_of_{};
  Cards deck_;
  bool has_custom_cards_;
};

}  // namespace sequence
