#pragma once

#include <vector>

#include "sequence/v1/game.pb.h"
#include "tools/table/random_rules.h"

namespace sequence::load {

// What the seat to move can see, as a front end would send it.
v1::Position PositionOf(const Table& table);

struct Turn {
  v1::Position position;
  v1::Move move;  // the one that was played
};

// From turns 10 to 40 of games between two MEDIUM players, one from each game. Always the same ones.
std::vector<Turn> MidGameTurns(int count);

}  // namespace sequence::load
