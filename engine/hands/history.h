// The turns that led to a position, read back from its discards.
//
// The discards do not say who played a card, or where. But the teams take turns, and a chip lies on its card,
// so nearly all of that follows. Where it does not, the likeliest reading is taken.
#pragma once

#include "engine/rules/moves.h"
#include "engine/rules/static_vector.h"
#include "engine/rules/view.h"

namespace sequence {

struct PastTurn {
  Card card = kNoCard;
  // Where it placed or removed a chip, if that can be told.
  Cell cell = kNoCell;
  // Whether a dead card was exchanged.
  bool exchanged = false;
};

struct History {
  // Before the earliest turn that could be read. It has chips if the discards began after a shuffle, were not
  // all sent, or stop fitting the board.
  Position start;
  // The latest first.
  StaticVector<PastTurn, kMaxDeckSize> turns;
};

History HistoryOf(const Rules& rules, const View& view);

}  // namespace sequence
