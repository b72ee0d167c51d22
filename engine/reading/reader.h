// The one way from a caller's rules and position to the engine's.
//
// A request is refused only when the right move cannot be known. What is odd but playable is mended, with a
// warning, so that a front end's quirk does not stall a live game.
#pragma once

#include <cstdint>
#include <string>

#include "absl/container/inlined_vector.h"
#include "engine/reading/card_spelling.h"
#include "engine/reading/problems.h"
#include "engine/reading/sent.h"
#include "engine/rules/rules.h"
#include "engine/rules/view.h"

namespace sequence::reading {

inline constexpr int kMaxDiscards = 1000;

// What the caller wants of the position.
enum class Purpose : uint8_t {
  kValidate,   // to know how it stands: only here may undeclared sequences win
  kApplyMove,  // to try a move: a won game or an empty hand makes the move illegal, not the request
  kFindMove,   // to choose, list or review moves: the game must be on, and the mover must hold a card
};

struct Reading {
  // All but this are meaningful only if `problems.ok()`.
  Problems problems;
  Rules rules;
  View view;
  RemovingJacks removing_jacks = RemovingJacks::kOneEyed;
  // In the caller's order.
  absl::InlinedVector<Face, kMaxHandSize> hand;
  // How many of the oldest discards had to go for the cards to add up.
  int dropped_discards = 0;

  Card CardAt(int hand_index) const { return CardOf(hand[hand_index], removing_jacks); }
  // Where the caller's hand has `card`, or -1. Of two jacks with one job it picks by suit, so that the order
  // of the hand does not change which is played; of two copies it picks the first.
  int HandIndexOf(Card card) const;
};

Reading Read(const SentRules& rules, const SentPosition& position, Purpose purpose);

// For messages: `team 1`, or `team 1 ("Blue")` if the caller named it.
std::string NameTeam(const SentPosition& position, Team team);

}  // namespace sequence::reading
