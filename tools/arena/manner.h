// What shows of a player's style: how often it blocks, and how long it keeps a jack.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/table.h"

namespace sequence::arena {

struct Manner {
  int64_t moves = 0;  // on the board
  int64_t blocks = 0;
  int64_t jacks = 0;       // that it held at any of its turns
  int64_t jack_turns = 0;  // the turns that each began in the hand

  double BlockShare() const { return static_cast<double>(blocks) / static_cast<double>(moves); }
  double TurnsPerJack() const { return static_cast<double>(jack_turns) / static_cast<double>(jacks); }
  Manner& operator+=(const Manner& other);
};

// For one team in one game.
class MannerCounter {
 public:
  // Before `played` is made.
  void Watch(const Table& table, const Move& played);

  const Manner& manner() const { return manner_; }

 private:
  Manner manner_;
  std::array<int, kMaxPlayers> kept_{};  // jacks, after each seat's last turn
};

}  // namespace sequence::arena
