#include "tools/arena/manner.h"

#include "engine/player/explain.h"

namespace sequence::arena {

Manner& Manner::operator+=(const Manner& other) {
  for (const auto count : {&Manner::moves, &Manner::blocks, &Manner::jacks, &Manner::jack_turns})
    this->*count += other.*count;
  return *this;
}

void MannerCounter::Watch(const Table& table, const Move& played) {
  if (played.cell == kNoCell) return;
  const View view = table.MoverView();
  const Reason reason =
      ReasonFor(table.rules(), view.position, played, OpenLines(table.rules(), view).Of(played));
  ++manner_.moves;
  manner_.blocks += reason == Reason::kBlocks || reason == Reason::kBreaksLine ? 1 : 0;
  const int held = view.hand.Count(kWildJack) + view.hand.Count(kRemovingJack);
  manner_.jacks += held - kept_[table.seat()];
  manner_.jack_turns += held;
  kept_[table.seat()] = held - (IsJack(played.card) ? 1 : 0);
}

}  // namespace sequence::arena
