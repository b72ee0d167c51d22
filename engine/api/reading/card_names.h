// Matches one name of a card at one place in a spelling. card_spelling.cc decides what may stand around it.
#pragma once

#include <optional>

#include "engine/api/reading/card_spelling.h"
#include "engine/api/reading/cursor.h"

namespace sequence::api {

// A suit with a number such as 1 or 12, which stands for different cards in different front ends.
inline constexpr Face kBareNumber = -2;

struct CardName {
  Face face;
  Cursor rest;
  // For a rank and a suit: where the second of them starts, which comes first, and whether they are set
  // apart.
  std::optional<Cursor> second_part;
  bool suit_first = false;
  bool apart = false;
};

// "5H", "hearts_5", "five of hearts", "0H".
std::optional<CardName> MatchRankAndSuit(const Cursor& start);

// That, or a jack by its job ("wild", "JH two-eyed", "J2"), or one of Unicode's playing cards.
std::optional<CardName> MatchCard(const Cursor& start);

// Whether the word that starts here is a rank or a suit by itself.
bool IsRankOrSuit(const Cursor& start);

}  // namespace sequence::api
