// What is true of a move, for telling a player what it is for. sentences.h puts it into words.
#pragma once

#include "engine/player/open_lines.h"
#include "engine/player/review.h"
#include "engine/rules/static_vector.h"

namespace sequence {

struct Fact {
  FactKind kind;
  // That it concerns, if it has chips.
  OpenLine line;
};

// Whether a fact of this kind depends on the mover's hand.
bool IsSecret(FactKind kind);

// Most important first. No kind comes twice.
using Facts = StaticVector<Fact, EnumInfo<FactKind>::kValues.size()>;

struct Explanation {
  // A placement blocks if it closes a rival's line of three or more, or a line of two and builds no three.
  Reason reason = Reason::kBuilds;
  MoveLines lines;
  Facts facts;
};

Reason ReasonFor(const Rules& rules, const Position& position, const Move& move, const MoveLines& lines);

// For all of these the move must be legal.

// With no secret fact.
Explanation ExplainToTable(const Rules& rules, const View& view, const Move& move);
// `is_best` says that the search rates no move higher, so that what it gives up is no fault.
Explanation Explain(const Rules& rules, const View& view, const Move& move, bool is_best = false);
// The played move of a review, and what the best one does that it does not.
Explanation ExplainPlayed(const Rules& rules, const View& view, const Review& review);

}  // namespace sequence
