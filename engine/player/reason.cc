#include "engine/player/reason.h"

#include <algorithm>

#include "engine/rules/sequences.h"

namespace sequence {
namespace {

// The length of the longest line through `cell` that `team` has begun and could still make a sequence.
int LongestOpenLine(const Rules& rules, const Position& position, Team team, Cell cell) {
  const CellSet& chips = position.chips[team];
  const CellSet in_the_way = position.Taken() - chips;
  int longest = 0;
  for (const Line line : LineSetThrough(cell) - LinesBarredTo(rules, position, team)) {
    const CellSet& cells = CellSetOf(line);
    if (cells.Intersects(chips) && !cells.Intersects(in_the_way))
      longest = std::max(longest, (cells & (chips | FreeCells(rules))).size());
  }
  return longest;
}

}  // namespace

Reason ReasonFor(const Rules& rules, const Position& position, const Move& move) {
  const Team mover = position.to_move;
  if (!move.sequences.empty()) {
    return move.sequences.size() >= SequencesNeeded(rules, position, mover) ? Reason::kWins
                                                                            : Reason::kMakesSequence;
  }
  if (move.kind == MoveKind::kExchange) return Reason::kDeadCard;
  if (move.kind == MoveKind::kPass) return Reason::kNoMove;
  if (move.kind == MoveKind::kRemove) return Reason::kBreaksLine;

  int spoiled = 0;
  for (Team rival = position.After(mover); rival != mover; rival = position.After(rival)) {
    spoiled = std::max(spoiled, LongestOpenLine(rules, position, rival, move.cell));
  }
  const bool blocks =
      spoiled >= 3 || (spoiled == 2 && LongestOpenLine(rules, position, mover, move.cell) < 2);
  return blocks ? Reason::kBlocks : Reason::kBuilds;
}

}  // namespace sequence
