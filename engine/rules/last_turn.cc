#include "engine/rules/last_turn.h"

#include "engine/rules/sequences.h"

namespace sequence {
namespace {

CellSet CellsThatMakeSequences(const Rules& rules, const Position& position) {
  CellSet cells;
  for (const Cell cell : CellsThatCompleteLines(rules, position)) {
    if (!SequencesMadeAt(rules, position, cell).empty()) cells.Add(cell);
  }
  return cells;
}

}  // namespace

LastTurn LastTurnOf(const Rules& rules, const View& view) {
  LastTurn turn{.not_blocked = CellsThatMakeSequences(rules, view.position)};
  if (view.last_card == kNoCard) return turn;
  Position before = view.position;
  before.to_move = (before.to_move + before.teams - 1) % before.teams;
  turn.placed = rules.layout.CellsOf(view.last_card) & before.chips[before.to_move];
  if (turn.placed.empty()) return turn;
  before.chips[before.to_move] -= turn.placed;
  turn.not_completed = CellsThatMakeSequences(rules, before) - turn.placed;
  return turn;
}

}  // namespace sequence
