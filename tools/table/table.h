// A whole game with its hidden cards, for the tools and the tests. The engine never sees one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/rules/moves.h"
#include "engine/rules/random.h"
#include "engine/rules/seating.h"
#include "engine/rules/view.h"

namespace sequence {

// A game that lasts this long is called a draw.
inline constexpr int kMaxTurns = 300;

// Those of the printed rules.
inline constexpr std::array<Seating, 10> kSeatings = {
    {{2, 2}, {3, 3}, {4, 2}, {6, 2}, {6, 3}, {8, 2}, {9, 3}, {10, 2}, {12, 2}, {12, 3}}};

Rules PrintedRules(int teams);
Layout ShuffledLayout(Random& random);
// Every house rule that bears on play is drawn evenly. The layout is the printed one.
Rules RandomHouseRules(Random& random);

// Seat 0 starts.
class Table {
 public:
  Table(const Rules& rules, Seating seating, uint64_t seed);

  // Makes a legal move for the seat whose turn it is, and draws its card.
  void Play(const Move& move);

  // What that seat knows.
  View MoverView() const { return ViewFrom(seat()); }
  View ViewFrom(int seat) const;

  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }
  int players() const { return seating_.players; }
  int seat() const { return seating_.SeatAt(turns_); }
  int turns() const { return turns_; }
  const Cards& hand() const { return hands_[seat()]; }
  // The top card is the last.
  const std::vector<Card>& deck() const { return deck_; }
  // Since the last shuffle, oldest first.
  const std::vector<Card>& discards() const { return discards_; }
  bool reshuffled() const { return reshuffled_; }
  std::optional<Team> winner() const { return Winner(rules_, position_); }
  // Of a game that is over. A draw is shared equally.
  double ShareOf(Team team) const {
    return winner() ? static_cast<double>(winner() == team) : 1.0 / position_.teams;
  }
  bool over() const { return turns_ >= kMaxTurns || winner().has_value(); }

 private:
  Card Draw();

  Rules rules_;
  Seating seating_;
  Random random_;
  Position position_;
  std::array<Cards, kMaxPlayers> hands_;
  std::vector<Card> deck_;
  std::vector<Card> discards_;
  Cards in_play_ = Cards::BothDecks();  // the deck and all hands
  int turns_ = 0;
  bool reshuffled_ = false;
};

}  // namespace sequence
