// The rules that a request and the engine hold in the same form.
// Written by scripts/generate from proto/. Do not edit.
#pragma once

#include <cstdint>
#include "engine/gen/enums.h"

namespace sequence {

struct HouseRules {
  // Which two jacks take a chip off the board. The other two are wild.
  sequence::RemovingJacks removing_jacks = sequence::RemovingJacks::kOneEyed;
  // From 1 to 4. Default: 2 with two teams, 1 with three.
  int32_t sequences_to_win{};
  // What a player may do with a card that has no empty cell left.
  sequence::DeadCards dead_cards = sequence::DeadCards::kOnePerTurn;
  // What two sequences of one team may have in common.
  sequence::Sharing sharing = sequence::Sharing::kOneCell;
  // Lets a removing jack take a locked chip. Every sequence through that chip ends, and a complete line that
  // then fits becomes a sequence at once.
  bool breakable_sequences{};
  // Whether the four corners count as everybody's chips.
  sequence::Corners corners = sequence::Corners::kFree;
};

}  // namespace sequence
