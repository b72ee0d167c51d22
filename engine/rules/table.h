// A whole game with its hidden cards: the one dealer. A player is given ViewFrom its seat, and never this.
//
// Stored games depend on the order of the pack, on each use of the random numbers and on who moves when, so
// none of these may change. docs/games.md states them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/rules/face.h"
#include "engine/rules/moves.h"
#include "engine/rules/random.h"
#include "engine/rules/seating.h"
#include "engine/rules/view.h"

namespace sequence {

// A game that lasts this long is drawn. The second limit ends a turn that is nothing but exchanges.
inline constexpr int kMaxTurns = 300;
inline constexpr int kMaxMoves = 2000;

using Faces = StaticVector<Face, kMaxHandSize>;

// Where the hand has `card`, or -1. Of two jacks with one job it picks by suit, so that the order of the hand
// does not change which is played; of two copies it picks the first.
int HandIndexOf(const Rules& rules, const Faces& hand, Card card);

class Table {
 public:
  // The deck must hold enough for the hands. `stacked` are the cards that come first, in order.
  Table(const Rules& rules, Seating seating, uint64_t seed, int first_seat = 0,
        std::vector<Face> stacked = {});

  // Makes a legal move for the seat whose turn it is. The card drawn takes the place of the one played.
  void Play(const Move& move, int hand_index);
  void Play(const Move& move) { Play(move, HandIndexOf(rules_, faces_[seat()], move.card)); }

  // What that seat knows.
  View ViewFrom(int seat) const;
  View MoverView() const { return ViewFrom(seat()); }

  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }
  int players() const { return seating_.players; }
  // Who moves that many turns from now.
  int SeatIn(int turns) const { return seating_.SeatAt(first_seat_ + turns_ + turns); }
  int seat() const { return SeatIn(0); }
  int turns() const { return turns_; }
  const Cards& hand() const { return hands_[seat()]; }
  const Faces& FacesOf(int seat) const { return faces_[seat]; }
  const Cards& deck() const { return deck_; }
  // The next card, if the deck has one and none is stacked.
  Card top() const { return CardOf(pile_.back(), rules_.removing_jacks); }
  // Since the last shuffle, oldest first.
  std::span<const int8_t> discards() const { return discards_; }
  bool reshuffled() const { return reshuffled_; }
  // The first of the stacked cards that the deck lacked when its time came. The rest were then ignored.
  std::optional<int> missing_from_deck() const { return missing_; }

  std::optional<Team> winner() const { return Winner(rules_, position_); }
  bool at_limit() const { return turns_ >= kMaxTurns || moves_ >= kMaxMoves; }
  bool over() const { return winner() || at_limit() || hopeless_ || IsFrozen(); }
  // Of a game that is over. A draw is shared equally.
  double ShareOf(Team team) const {
    return winner() ? static_cast<double>(winner() == team) : 1.0 / position_.teams;
  }

 private:
  using Pile = StaticVector<int8_t, kMaxDeckSize>;

  void StackPack();
  void Shuffle();
  void PutStackedCardOnTop();
  // Into the seat's hand, which has made room for it.
  Face Draw(int seat);
  // Whether every seat can only pass.
  bool IsFrozen() const;

  Rules rules_;
  Seating seating_;
  Random random_;
  int first_seat_;
  std::vector<Face> stacked_;
  int drawn_ = 0;
  std::optional<int> missing_;

  Position position_;
  std::array<Faces, kMaxPlayers> faces_;
  Pile pile_;  // the top card is the last
  Pile discards_;
  // The same cards as the engine counts them.
  std::array<Cards, kMaxPlayers> hands_;
  Cards deck_;
  Cards in_play_;  // the deck and all hands

  int turns_ = 0;
  int moves_ = 0;
  bool reshuffled_ = false;
  bool hopeless_ = false;  // no team has room for the sequences that it needs
};

}  // namespace sequence
