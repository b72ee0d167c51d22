// Which moves are legal, and what they do to the position.
#pragma once

#include <vector>

#include "engine/rules/board.h"
#include "engine/rules/card.h"
#include "engine/rules/cell.h"
#include "engine/rules/position.h"
#include "engine/rules/rules.h"

namespace sequence {

struct Move {
  MoveKind kind = MoveKind::kPass;
  Card card = kNoCard;  // none for a pass
  Cell cell = kNoCell;  // only for a placement or removal
  LineSet sequences;    // what a placement locks

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

// The cells on which the mover can play `card`: empty ones, or rivals' chips for a removing jack.
inline CellSet TargetsOf(const Rules& rules, const Position& position, Card card) {
  if (card == kWildJack) return EmptyCells(rules, position);
  if (card != kRemovingJack) return rules.layout.CellsOf(card) - position.Taken();
  const CellSet rivals = position.Taken() - position.chips[position.to_move];
  return rules.breakable_sequences ? rivals : rivals - position.locked;
}

inline bool IsDead(const Rules& rules, const Position& position, Card card) {
  return !IsJack(card) && position.Taken().Contains(rules.layout.CellsOf(card));
}

// Whether the mover may exchange a dead card now.
inline bool MayExchange(const Rules& rules, const Position& position) {
  return rules.dead_cards != DeadCards::kKept &&
         (rules.dead_cards != DeadCards::kOnePerTurn || !position.exchanged);
}

inline bool KeepsTurn(const Rules& rules, const Move& move) {
  return move.kind == MoveKind::kExchange && rules.dead_cards != DeadCards::kEndsTurn;
}

// Whether the move gives the mover its last sequence.
inline bool Wins(const Rules& rules, const Position& position, const Move& move) {
  return move.sequences.size() >= SequencesNeeded(rules, position, position.to_move);
}

// Whether no card of the hand can place or remove.
bool MayPass(const Rules& rules, const Position& position, const Cards& hand);

// Playing `card` on one of its targets. A placement locks the lowest sequences that it can.
Move PlayAt(const Rules& rules, const Position& position, Card card, Cell cell);

// One move for each card and cell, by card and then cell, then a pass if that is legal. The game must not be
// over.
std::vector<Move> LegalMoves(const Rules& rules, const Position& position, const Cards& hand);

// Makes a legal move and passes the turn on, unless an exchange keeps it.
void MakeMove(const Rules& rules, Position& position, const Move& move);

}  // namespace sequence
