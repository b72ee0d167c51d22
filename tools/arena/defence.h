// How often a player stops a rival who threatens to win.
#pragma once

#include <cstdint>

#include "engine/rules/table.h"

namespace sequence::arena {

// Of the turns in which the next team newly threatened to win, and the player could stop that but not win.
struct Defences {
  struct Count {
    int64_t turns = 0;
    int64_t stopped = 0;
  };
  Count with_plain_card;
  Count with_jack_alone;

  Defences& operator+=(const Defences& other);
};

// For one team in one game.
class DefenceCounter {
 public:
  // Before `played` is made.
  void Watch(const Table& table, const Move& played);

  const Defences& defences() const { return defences_; }

 private:
  Defences defences_;
  bool was_threatened_ = false;
};

}  // namespace sequence::arena
