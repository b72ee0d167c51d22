// Reads a card however a front end spells it: "TS", "s10", "10♠", "Ten of Spades", "cards/spade_10.png",
// "10S_alt", or "wild" and "one-eyed" for a jack.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/api/reading/problems.h"
#include "engine/rules/card.h"

namespace sequence::api {

// A card as a caller knows it, with the jacks still told apart. Below kBoardCards a Face is a Card.
using Face = int;

inline constexpr Face kJackOfSpades = kBoardCards;  // followed by the other suits, as in kSuits
inline constexpr Face kSuitlessWild = kJackOfSpades + 4;
inline constexpr Face kSuitlessRemover = kSuitlessWild + 1;
inline constexpr int kFaces = kSuitlessRemover + 1;
inline constexpr Face kNoFace = -1;

constexpr Card CardOf(Face face, RemovingJacks removing) {
  if (face < kBoardCards) return face;
  if (face >= kSuitlessWild) return face == kSuitlessWild ? kWildJack : kRemovingJack;
  const char suit = kSuits[face - kJackOfSpades];
  const bool removes = removing == RemovingJacks::kOneEyed
                           ? suit == 'S' || suit == 'H'
                           : (suit == 'H' || suit == 'D') == (removing == RemovingJacks::kRed);
  return removes ? kRemovingJack : kWildJack;
}

// "TS", "JH", "wild" or "remove".
std::string NameOfFace(Face face);

// kNoFace unless `text` names exactly one card.
Face ReadCard(std::string_view text);

// Adds the error for a string that ReadCard refused, saying what to send instead.
void ReportUnreadableCard(std::string_view text, const Field& field, Problems& problems,
                          const CellSet& cells = {});

}  // namespace sequence::api
