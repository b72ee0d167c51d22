// Reads a caller's move, and says what it is without judging it.
#pragma once

#include <optional>
#include <string_view>

#include "engine/api/reading/reader.h"
#include "engine/rules/moves.h"

namespace sequence::api {

struct Attempt {
  // With the sequences that the caller named, or else those that a legal placement makes.
  Move move;
  // The card as the caller spelt it.
  std::string_view spelling;
  Face face = kNoFace;
  // Where the hand has the card, or -1.
  int hand_index = -1;
  // The caller named something that is no line, or one line twice.
  bool bad_sequence = false;
};

// Adds to `reading.problems` if the move cannot be read. The result holds only if they are still ok().
Attempt ReadMove(const msg::Move& sent, const Field& field, Reading& reading);
Attempt ReadMove(const std::optional<msg::Move>& given, const Field& field, Reading& reading);

}  // namespace sequence::api
