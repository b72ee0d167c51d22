// Cards as the game sees them: up to 48 that the board shows, and the jacks by their job. Which suits of jack
// do which job, and what custom cards are called, is settled when a caller's position is read.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/rules/bit_set.h"

namespace sequence {

using Card = int;

inline constexpr std::string_view kBoardRanks = "A23456789TQK";
inline constexpr std::string_view kSuits = "SHDC";

inline constexpr int kBoardCards = 48;
inline constexpr Card kWildJack = 48;
inline constexpr Card kRemovingJack = 49;
inline constexpr int kCards = 50;
inline constexpr Card kNoCard = -1;
inline constexpr int kMaxJacks = 4;  // of each job
// With a custom card on each of a hundred cells.
inline constexpr int kMaxDeckSize = 100 + 2 * kMaxJacks;

using CardSet = BitSet<kCards>;

// The card of a letter of kBoardRanks and a letter of kSuits.
constexpr Card BoardCard(char rank, char suit) {
  return static_cast<Card>(kBoardRanks.find(rank) * kSuits.size() + kSuits.find(suit));
}
constexpr bool IsJack(Card card) { return card >= kBoardCards; }

// "TS", "wild" or "remove".
inline std::string NameOf(Card card) {
  if (IsJack(card)) return card == kWildJack ? "wild" : "remove";
  return {kBoardRanks[card / kSuits.size()], kSuits[card % kSuits.size()]};
}

// Some cards in no order, such as a hand.
class Cards {
 public:
  static constexpr Cards BothDecks() {
    Cards cards;
    for (Card card = 0; card < kCards; ++card) cards.Add(card, IsJack(card) ? kMaxJacks : 2);
    return cards;
  }

  constexpr void Add(Card card, int copies = 1) {
    counts_[card] += copies;
    size_ += copies;
    if (copies > 0) distinct_.Add(card);
  }
  constexpr void Add(const Cards& cards) {
    for (const Card card : cards.distinct()) Add(card, cards.Count(card));
  }
  constexpr void Remove(Card card) {
    assert(Has(card));
    --size_;
    if (--counts_[card] == 0) distinct_.Remove(card);
  }
  constexpr void Remove(const Cards& cards) {
    for (const Card card : cards.distinct()) {
      for (int copy = 0; copy < cards.Count(card); ++copy) Remove(card);
    }
  }

  constexpr int Count(Card card) const { return counts_[card]; }
  constexpr bool Has(Card card) const { return counts_[card] != 0; }
  constexpr CardSet distinct() const { return distinct_; }
  constexpr int size() const { return size_; }

  friend constexpr bool operator==(const Cards&, const Cards&) = default;

 private:
  std::array<uint8_t, kCards> counts_{};
  int size_ = 0;
  CardSet distinct_;
};

}  // namespace sequence
