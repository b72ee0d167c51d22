// Reads a card however a front end spells it: "TS", "s10", "10♠", "Ten of Spades", "cards/spade_10.png",
// "10S_alt", "cardSpades10", or "wild" and "one-eyed" for a jack.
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

// kBoardRanks and the jack, so that faces and cards number alike.
inline constexpr std::string_view kRanks = "A23456789TQKJ";
constexpr Face FaceOf(int rank, int suit) { return 4 * rank + suit; }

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

// kNoFace if `text` names no card, or two side by side.
Face ReadCard(std::string_view text);

// The same, with an error that says what to send instead, or a warning if the text could be another card too.
Face ReadCard(std::string_view text, const Field& field, Problems& problems, const CellSet& cells = {});

// Whether `text` is a board card with no prefix. A corner's label, such as "logo_3D", may end like one.
bool StartsWithBoardCard(std::string_view text);

}  // namespace sequence::api
