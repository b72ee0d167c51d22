// All that the player to move knows, and all that the opponent is given. The type has no room for another
// hand or for the order of the deck, so the opponent cannot cheat.
#pragma once

#include <algorithm>

#include "engine/rules/card.h"
#include "engine/rules/position.h"
#include "engine/rules/random.h"
#include "engine/rules/seating.h"
#include "engine/rules/static_vector.h"

namespace sequence {

inline constexpr int kMaxHandSize = 32;

struct View {
  Position position;
  // At least one for each team, seated as Seating says.
  int players = 2;
  // Up to kMaxHandSize cards. The other players are taken to hold as many, if the unseen cards allow.
  Cards hand;
  // The deck and the other hands together: no more of a card than the layout's deck has.
  Cards unseen;
  // Since the last shuffle, oldest first, as far as they are known.
  StaticVector<int8_t, kMaxDeckSize> discards;

  friend bool operator==(const View&, const View&) = default;
};

// Who plays `plies` turns from now, counting the seats from 0 for the mover.
inline int SeatAfter(const View& view, int plies) {
  const Team mover = view.position.to_move;
  const int seat = Seating{view.players, view.position.teams}.SeatAt(mover + plies);
  return (seat - mover + view.players) % view.players;
}

// How many turns from now the mover plays again.
inline int PliesPerRound(const View& view) {
  return view.position.teams * Seating{view.players, view.position.teams}.PlayersOf(view.position.to_move);
}

// How many cards each other player is taken to hold.
inline int OtherHandSize(const View& view) {
  return std::min(view.hand.size(), view.unseen.size() / (view.players - 1));
}

// The same table as someone sees it who does not see the hand.
inline View WithoutHand(View view) {
  view.unseen.Add(view.hand);
  view.hand = {};
  return view;
}

// Adds a card that has left the hand or the unseen cards to the discards.
inline void Discard(Card card, View& view) {
  // A caller's hand may have more copies of a card than the decks do.
  if (view.discards.size() == kMaxDeckSize) view.discards.clear();
  view.discards.push_back(static_cast<int8_t>(card));
}

// A seed that differs from turn to turn, so that a caller need not vary its own.
inline uint64_t MixWithView(uint64_t seed, const View& view) {
  uint64_t hash = Mix(seed, view.hand.distinct().words()[0]);
  const auto& chips = view.position.chips;
  for (const CellSet& cells : {chips[0], chips[1], chips[2] | chips[3]}) {
    for (const uint64_t word : cells.words()) hash = Mix(hash, word);
  }
  return hash;
}

}  // namespace sequence
