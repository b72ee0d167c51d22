// The one way from a caller's rules and position to the engine's.
//
// A request is refused only when the right move cannot be known. What is odd but playable is mended, with a
// warning, so that a front end's quirk does not stall a live game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/api/reading/card_labels.h"
#include "engine/api/reading/problems.h"
#include "engine/rules/rules.h"
#include "engine/rules/table.h"
#include "engine/rules/view.h"

namespace sequence::api {

inline constexpr int kMaxDiscards = 1000;

// What the caller wants of the position.
enum class Purpose : uint8_t {
  kValidate,   // to know how it stands: only here and in kAssess may undeclared sequences win
  kAssess,     // the same for an onlooker: the hand is ignored
  kApplyMove,  // to try a move: a won game or an empty hand makes the move illegal, not the request
  kFindMove,   // to choose, list or review moves: the game must be on, and the mover must hold a card
  kReplay,     // to start a game's record: the hand is ignored, as the steps bring their own
};

// The mover's cards, in the caller's order.
struct Hand {
  std::span<const std::string> spellings;  // none if the engine dealt them
  Faces faces;
};

// A request's rules and position, as the engine takes them.
struct Reading {
  Problems problems;
  // The caller's own rules and position, for its spellings. A game's record has no position.
  const msg::Rules* sent_rules = nullptr;
  const msg::Position* sent = nullptr;
  std::array<std::string_view, kMaxTeams> team_names;

  // The rest is whole only if `problems.ok()`.
  Rules rules;
  CardLabels labels;
  View view;
  Hand hand;
  // Oldest first.
  std::vector<int8_t> discards;
  // How many of the oldest discards had to go for the cards to add up.
  int dropped_discards = 0;

  const Board& board() const { return rules.board(); }
  Card CardAt(int hand_index) const { return CardOf(hand.faces[hand_index], rules.removing_jacks); }
  std::string SpellingAt(int hand_index) const {
    return hand.spellings.empty() ? labels.NameOf(hand.faces[hand_index]) : hand.spellings[hand_index];
  }
  int HandIndexOf(Card card) const { return sequence::HandIndexOf(rules, hand.faces, card); }
  // For messages: `team 1`, or `team 1 ("Blue")` if the caller named it.
  std::string NameTeam(Team team) const;
};

// Fills an empty `reading`, which then refers to `rules` and `position`.
void Read(const msg::Rules& rules, const msg::Position& position, Purpose purpose, Reading& reading);

}  // namespace sequence::api
