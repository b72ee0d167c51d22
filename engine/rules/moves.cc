#include "engine/rules/moves.h"

#include <algorithm>
#include <cassert>
#include <vector>

#include "engine/rules/sequences.h"

namespace sequence {

bool MayPass(const Rules& rules, const Position& position, const Cards& hand) {
  return std::ranges::all_of(hand.distinct(),
                             [&](Card card) { return TargetsOf(rules, position, card).empty(); });
}

Move PlayAt(const Rules& rules, const Position& position, Card card, Cell cell) {
  if (card == kRemovingJack) return {MoveKind::kRemove, card, cell};
  return {MoveKind::kPlace, card, cell, SequencesMadeAt(rules, position, cell)};
}

std::vector<Move> LegalMoves(const Rules& rules, const Position& position, const Cards& hand) {
  std::vector<Move> moves;
  for (const Card card : hand.distinct()) {
    for (const Cell cell : TargetsOf(rules, position, card))
      moves.push_back(PlayAt(rules, position, card, cell));
    if (IsDead(rules, position, card) && MayExchange(rules, position))
      moves.push_back({MoveKind::kExchange, card});
  }
  if (MayPass(rules, position, hand)) moves.push_back({MoveKind::kPass});
  return moves;
}

void MakeMove(const Rules& rules, Position& position, const Move& move) {
  if (move.kind == MoveKind::kPlace) {
    assert(EmptyCells(rules, position).Has(move.cell));
    position.chips[position.to_move].Add(move.cell);
    if (!move.sequences.empty()) Lock(rules, position, position.to_move, move.sequences);
  } else if (move.kind == MoveKind::kRemove) {
    const Team owner = position.OwnerOf(move.cell);
    assert(owner != kNoTeam && owner != position.to_move);
    assert(rules.breakable_sequences || !position.locked.Has(move.cell));
    position.chips[owner].Remove(move.cell);
    if (position.locked.Has(move.cell)) BreakSequencesAt(rules, position, owner, move.cell);
  }
  assert(position.Taken().Contains(position.locked));
  position.exchanged = KeepsTurn(rules, move);
  if (!position.exchanged) position.to_move = position.After(position.to_move);
}

}  // namespace sequence
