#include "engine/search/quick_move.h"

namespace sequence {
namespace {

std::optional<Move> ExchangeOfDeadCard(const Rules& rules, const View& view) {
  for (const Card card : view.hand.distinct()) {
    if (IsDead(rules, view.position, card)) return Move{MoveKind::kExchange, card};
  }
  return std::nullopt;
}

// Most unseen cards must be live, and more of them than the other hands can hold. Then the deck is sure to
// have one, so the exchanges of a turn come to an end.
bool LiveCardIsLikely(const Rules& rules, const View& view) {
  int live = 0;
  for (const Card card : view.unseen.distinct()) {
    if (!IsDead(rules, view.position, card)) live += view.unseen.Count(card);
  }
  return 2 * live > view.unseen.size() && live > (view.players - 1) * view.hand.size();
}

}  // namespace

std::optional<Move> FreeExchange(const Rules& rules, const View& view) {
  if (rules.dead_cards == DeadCards::kEndsTurn || !MayExchange(rules, view.position)) return std::nullopt;
  if (view.position.exchanged && !LiveCardIsLikely(rules, view)) return std::nullopt;
  return ExchangeOfDeadCard(rules, view);
}

Move IdleMove(const Rules& rules, const View& view) {
  if (rules.dead_cards != DeadCards::kEndsTurn) return {};
  return ExchangeOfDeadCard(rules, view).value_or(Move{});
}

}  // namespace sequence
