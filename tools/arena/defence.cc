#include "tools/arena/defence.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "engine/rules/sequences.h"

namespace sequence::arena {

Defences& Defences::operator+=(const Defences& other) {
  for (const auto count : {&Defences::with_plain_card, &Defences::with_jack_alone}) {
    (this->*count).turns += (other.*count).turns;
    (this->*count).stopped += (other.*count).stopped;
  }
  return *this;
}

void DefenceCounter::Watch(const Table& table, const Move& played) {
  const Rules& rules = table.rules();
  const Position& position = table.position();
  const Team next = position.After(position.to_move);
  if (KeepsTurn(rules, played) || SequencesNeeded(rules, position, next) > 1) return;
  const bool is_threatened = !CellsThatMakeSequences(rules, position, next).empty();
  // A threat that its owner has let go by is a small one, and often best ignored.
  if (std::exchange(was_threatened_, is_threatened) || !is_threatened || Wins(rules, position, played))
    return;

  const auto stops = [&](const Move& move) {
    Position after = position;
    MakeMove(rules, after, move);
    return CellsThatMakeSequences(rules, after, next).empty();
  };
  std::vector<Move> moves = LegalMoves(rules, position, table.hand());
  std::erase_if(moves, std::not_fn(stops));
  if (moves.empty()) return;
  Defences::Count& count =
      std::ranges::all_of(moves, IsJack, &Move::card) ? defences_.with_jack_alone : defences_.with_plain_card;
  ++count.turns;
  count.stopped += stops(played) ? 1 : 0;
}

}  // namespace sequence::arena
