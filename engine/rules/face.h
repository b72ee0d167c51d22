// A card as a person knows it, with the jacks still told apart. Below kBoardCards a Face is a Card. The two
// special cards of a custom deck are the jacks without a suit.
#pragma once

#include <string>
#include <string_view>

#include "engine/include/sequence/gen/enums.h"
#include "engine/rules/card.h"

namespace sequence {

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

// A jack without a suit stands for either jack of its job.
constexpr bool MayBeSameCard(Face a, Face b, RemovingJacks removing) {
  return a == b || ((a >= kSuitlessWild || b >= kSuitlessWild) && CardOf(a, removing) == CardOf(b, removing));
}

// "TS", "JH", "wild" or "remove".
inline std::string NameOfFace(Face face) {
  if (face >= kSuitlessWild) return NameOf(face == kSuitlessWild ? kWildJack : kRemovingJack);
  return {kRanks[face / 4], kSuits[face % 4]};
}

}  // namespace sequence
